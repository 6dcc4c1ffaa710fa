#pragma once

#include "testgen/Tour.h"

namespace atlas {

/// A suite that is being written.
class Draft {
public:
    Draft(const Knowledge& knowledge, const QString& goal);

    const Knowledge& knowledge() const { return m_machine.knowledge(); }
    Machine& machine() { return m_machine; }
    Suite& suite() { return m_suite; }

    struct Plan {
        std::vector<Walk> walks;
        std::vector<int> impossible; ///< Errands.
        int lowerBound = 0;
    };

    /// Errands that need a risky step get walks of their own, so that skipping those loses nothing else.
    Plan planTogether(const std::vector<Errand>& errands);

    /// The shortest walk for the errand, free of risk if one is.
    std::optional<Walk> planAlone(const Errand& errand);

    /// Carries the walk on to do the errand, free of risk if it can be. False, and no change, if there is no way.
    bool extend(Walk& walk, const Errand& errand, bool mayBeRisky = false);

    /// An errand that takes the transition; nothing, and a line in `leftOut`, if there is none.
    std::optional<Errand> errandFor(TransitionRef transition);

    /// Covers the transitions, and returns how many it could.
    int cover(const std::vector<TransitionRef>& transitions);

    std::vector<TestStep> stepsOf(const Walk& walk) const;
    TestCase& add(std::vector<TestStep> steps, const QString& subject, const QString& purpose);

    /// "Register: Tap Register → Home".
    QString nameOf(TransitionRef transition) const;
    void leaveOut(const QString& what, const QString& because);

private:
    Machine m_machine;
    Suite m_suite;
};

} // namespace atlas

#pragma once

#include "testgen/Machine.h"

namespace atlas {

/// One of two sessions, and what corresponds to its parts in the other.
class DiffSide {
public:
    explicit DiffSide(const Knowledge& sessionKnowledge);

    /// Call it once, for the two sides together.
    static void pair(DiffSide& first, DiffSide& second);

    // Each is -1 where the other session has no such thing.
    int screenThere(int screen) const { return screen < 0 ? -1 : m_screensThere[screen]; }
    int actionThere(int screen, int action) const;
    InputRef inputThere(InputRef input) const;
    int transitionThere(TransitionRef transition) const;

    /// The widgets that the screen opens with here, and never has there.
    QStringList widgetsOnlyHere(int screen) const;

    enum class Proof { None, ByGuard, BySameRow };

    /// How the other session shows that the transition does not happen there when it would here.
    Proof disproof(TransitionRef transition) const;

    const Knowledge& knowledge;

private:
    void matchByLooks();
    void matchTheRest();
    bool opensWith(int screen, int action) const;
    int classHere(InputRef input, int stepThere) const;
    Proof proofFrom(TransitionRef transition, int stepThere) const;

    const DiffSide* m_other = nullptr;
    std::vector<SuiteScreen> m_screens;
    std::vector<Trail> m_trails;
    std::vector<int> m_screensThere;
    std::vector<std::vector<int>> m_inputsThere;
    std::vector<std::vector<int>> m_actionsThere;
};

} // namespace atlas

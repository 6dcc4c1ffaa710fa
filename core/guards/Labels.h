#pragma once

#include "guards/Points.h"

namespace atlas::guards {

/// What each point is believed to do, once its repeats are weighed. A label is an outcome, which also stands for the
/// outcomes tangled with it: those that the same rows give so often that the inputs cannot be what decides.
class Labels {
public:
    explicit Labels(const Points& points);

    /// Gives up telling the outcomes apart. Silence is never merged: the others become flaky instead.
    void tangle(const std::vector<int>& outcomes);

    int count() const { return static_cast<int>(m_labelOf.size()); }
    int silent() const { return m_points.evidence().silentOutcome; }
    int ofOutcome(int outcome) const { return m_labelOf[outcome]; }
    int ofPoint(int point) const { return m_verdicts[point].label; }
    const Bits& points(int label) const { return m_labelled[label]; }

    /// It so often does nothing that silence says little against it.
    bool flaky(int label) const { return m_flaky.has(label); }
    bool erratic(int label) const { return m_merged.has(label) || flaky(label); }

    /// Some tap has been seen to be lost, so one silence proves little.
    bool lossy() const { return m_lossy; }

    /// Its trials disagree, and one more could settle them.
    bool wantsRepeat(int point) const { return m_verdicts[point].wantsRepeat; }
    /// Its trials disagree, and no outcome clearly leads.
    bool disputed(int point) const { return m_verdicts[point].disputed; }
    /// It has been run often enough that a guard may no longer write it off as noise.
    bool certain(int point) const;

    /// What it costs, in bits, to give the point to a rule with another label.
    double errorBits(int point, int ruleLabel) const;

private:
    struct Verdict {
        int label = 0;
        bool wantsRepeat = false;
        bool disputed = false;
        bool lostTap = false;
    };

    std::vector<int> tally(const Point& point) const;
    Verdict weigh(const Point& point) const;
    void join(int a, int b);
    void joinFrequentRivals();
    void labelPoints();

    const Points& m_points;
    std::vector<int> m_labelOf;
    Bits m_merged;
    Bits m_flaky;
    std::vector<Verdict> m_verdicts;
    std::vector<Bits> m_labelled;
    bool m_lossy = false;
};

} // namespace atlas::guards

#pragma once

#include "guards/Learner.h"
#include "guards/Needs.h"

namespace atlas::guards {

/// Makes rows that each meet as many needs as they can.
class RowPacker {
public:
    /// Every row takes on what it can of the `probes`, and fills its other factors to cover `combinations`.
    RowPacker(const Theory& theory, std::vector<Need> probes, std::vector<Need> combinations, Random& random);

    /// One row for each rule that has a probe.
    std::vector<Question> onePerRule();
    /// Probes first.
    std::vector<Question> upTo(int most);

private:
    Question ask(const Need& need, Question::Purpose purpose);
    bool narrow(Cells& cells, const Box& box, int rule) const;
    void stayNearSupport(Cells& cells, int rule);
    void fill(Cells& cells, int rule);

    const Theory& m_theory;
    const Grid& m_grid;
    std::vector<Need> m_probes;
    std::vector<Need> m_combinations;
    Random& m_random;
};

} // namespace atlas::guards

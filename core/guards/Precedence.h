#pragma once

#include "guards/Bits.h"

#include <vector>

namespace atlas::guards {

/// Which rules come before which, closed under transitivity.
class Precedence {
public:
    explicit Precedence(qsizetype rules = 0) : m_before(rules, Bits(rules)) {}

    void add(int earlier, int later)
    {
        if (holds(earlier, later)) {
            return;
        }
        Bits added = m_before[earlier];
        added.add(earlier);
        for (Bits& before : m_before) {
            if (before.has(later)) {
                before |= added;
            }
        }
        m_before[later] |= added;
    }

    bool holds(int earlier, int later) const { return m_before[later].has(earlier); }
    const Bits& before(int rule) const { return m_before[rule]; }

    /// How many rules come before it, less how many come after.
    int height(int rule) const
    {
        const auto after = std::ranges::count_if(m_before, [&](const Bits& before) { return before.has(rule); });
        return m_before[rule].count() - static_cast<int>(after);
    }

    bool circular() const
    {
        int rule = 0;
        return std::ranges::any_of(m_before, [&](const Bits& before) { return before.has(rule++); });
    }

private:
    std::vector<Bits> m_before;
};

} // namespace atlas::guards

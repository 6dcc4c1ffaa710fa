#pragma once

#include "base/Random.h"
#include "sampling/SearchBudget.h"
#include "sampling/TupleTable.h"

#include <algorithm>

namespace atlas {

/// A search for a few values from which algebra unfolds most of an array. Such searches are far smaller than the
/// search for a whole array, and find most of the best known sizes.
class Pattern {
public:
    virtual ~Pattern() = default;

    /// About how many rows the whole array would have.
    virtual int promise() const = 0;

    /// Carries on searching, until it succeeds or the budget is spent.
    virtual void search(Random& random, SearchBudget budget) = 0;

    /// How many faults the best attempt has: 0 after success.
    int faults() const { return m_fewestFaults; }

    /// What the best attempt unfolds into. The rows may have open columns, and may leave tuples uncovered.
    virtual std::vector<Row> rows() const = 0;

protected:
    /// Whether an attempt with this many faults is the best so far.
    bool isRecord(int faults) { return faults < std::exchange(m_fewestFaults, std::min(faults, m_fewestFaults)); }

    /// Annealing at a fixed temperature: each unit of `harm` has a small chance of being let through.
    static bool accepts(int harm, Random& random)
    {
        constexpr double chance = 0.02;
        for (; harm > 0; --harm) {
            if (!random.chance(chance)) {
                return false;
            }
        }
        return true;
    }

private:
    int m_fewestFaults = std::numeric_limits<int>::max();
};

using Patterns = std::vector<std::unique_ptr<Pattern>>;

// In both, `table` holds every set of its strength, and outlives the patterns.

/// Starter rows that a group of column rotations and value permutations multiplies. None unless all sizes are equal.
Patterns starterPatterns(const TupleTable& table, int rowsToBeat);

/// Stacked linear arrays, such that each set of columns is independent in one of them (a covering perfect hash family
/// of permutation vectors). At strength 2 this is the product of orthogonal arrays.
Patterns layerPatterns(const TupleTable& table, int rowsToBeat);

} // namespace atlas

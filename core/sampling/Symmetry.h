#pragma once

#include "sampling/TupleTable.h"

namespace atlas {

/// A group that acts on rows whose columns all have one size: it rotates columns, and permutes values.
struct Symmetry {
    using Permutation = std::vector<int>;

    /// The groups worth trying.
    static std::vector<Symmetry> allFor(int columns, int size);

    /// Numbers the orbits of the table's tuples from 1. Orbit 0 stands for all the tuples that are left to other rows:
    /// those of fixed values only, and the constant ones if `leavesConstants`.
    std::vector<int> orbitsOf(const TupleTable& table) const;

    /// Every image of the rows, once.
    std::vector<Row> images(std::span<const Row> rows) const;

    /// About how many rows orbit 0 needs.
    int leftoverRows(int strength) const;

    Permutation rotation;
    std::vector<Permutation> valueGenerators;
    int order = 1;
    int fixedValues = 0; ///< The values below this never move.
    bool leavesConstants = false;
};

} // namespace atlas

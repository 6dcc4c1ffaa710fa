#pragma once

#include "sampling/RowCompleter.h"
#include "sampling/TupleTable.h"

#include <cstdint>

namespace atlas {

/// Tuples to cover under constraints, with no invalid values. Columns come by descending size.
struct Problem {
    /// Needs every tuple that some allowed row holds. `constraints` must allow a row.
    Problem(TupleTable tuples, RowCompleter constraints);

    /// How many needed tuples `row` holds.
    std::int64_t gain(const Row& row) const;

    /// Its tuples are needed no more.
    void cover(const Row& row);

    std::int64_t neededCount() const;

    /// Whether it needs every tuple of every set of its strength, and allows every row.
    bool isPlain() const;

    /// A row holds one tuple of each set, so no array is smaller than the set that needs the most.
    int lowerBound() const;

    TupleTable table;
    RowCompleter completer;
    std::vector<std::uint8_t> needed; ///< By tuple.
};

} // namespace atlas

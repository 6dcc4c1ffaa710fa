#pragma once

#include "sampling/Space.h"

#include <span>

namespace atlas {

/// Numbers the tuples of some sets of columns. A set's tuples are consecutive, and its last column counts fastest.
class TupleTable {
public:
    struct Digit {
        int column = 0;
        int stride = 0;
    };

    explicit TupleTable(std::vector<int> sizes) : m_sizes(std::move(sizes)) {}

    /// `columns` are ascending.
    void addSet(std::span<const int> columns);

    const std::vector<int>& sizes() const { return m_sizes; }
    int columnCount() const { return static_cast<int>(m_sizes.size()); }
    int setCount() const { return static_cast<int>(m_firstTuple.size()) - 1; }
    int tupleCount() const { return m_firstTuple.back(); }

    /// The size of the largest set.
    int strength() const { return m_strength; }

    int firstTuple(int set) const { return m_firstTuple[set]; }
    int endTuple(int set) const { return m_firstTuple[set + 1]; }

    std::span<const Digit> digits(int set) const
    {
        return {m_digits.data() + m_firstDigit[set], m_digits.data() + m_firstDigit[set + 1]};
    }

    /// The tuple that `row` has in `set`, or noValue if one of its columns is open.
    int tupleIn(int set, const Row& row) const
    {
        int tuple = m_firstTuple[set];
        for (const Digit& digit : digits(set)) {
            if (row[digit.column] == noValue) {
                return noValue;
            }
            tuple += row[digit.column] * digit.stride;
        }
        return tuple;
    }

    /// The same for a row with no open column.
    int tupleInWhole(int set, const Row& row) const
    {
        int tuple = m_firstTuple[set];
        for (const Digit& digit : digits(set)) {
            tuple += row[digit.column] * digit.stride;
        }
        return tuple;
    }

    int valueOf(int set, int tuple, const Digit& digit) const
    {
        return (tuple - m_firstTuple[set]) / digit.stride % m_sizes[digit.column];
    }

    /// Sets the tuple's columns in `row`.
    void write(int set, int tuple, Row& row) const;

    struct Membership {
        int set = 0;
        int stride = 0;
    };

    /// For each column, the sets that it is in.
    std::vector<std::vector<Membership>> memberships() const;

private:
    std::vector<int> m_sizes;
    std::vector<int> m_firstTuple{0};
    std::vector<int> m_firstDigit{0};
    std::vector<Digit> m_digits;
    int m_strength = 0;
};

} // namespace atlas

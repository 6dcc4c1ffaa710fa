#pragma once

#include "sampling/Problem.h"

#include <array>

namespace atlas {

/// Rows under change. It keeps up to date which needed tuples they miss, and what changing each cell would lose.
class TupleTally {
public:
    static constexpr int strengthLimit = 6;

    struct Setting {
        int column = 0;
        int value = 0;

        bool operator==(const Setting&) const = default;
    };

    struct Missed {
        int tuple = 0;
        int length = 0;
        std::array<Setting, strengthLimit> storage;

        std::span<const Setting> settings() const { return std::span(storage).first(length); }
    };

    /// Whether the strength and the number of rows are within what a TupleTally can count.
    static bool canHold(const Problem& problem, std::span<const Row> rows);

    /// `rows` are whole, and cover the problem.
    TupleTally(const Problem& problem, std::vector<Row> rows);

    /// A removed row keeps its place, and is empty.
    const std::vector<Row>& rows() const { return m_rows; }

    const std::vector<Missed>& missed() const { return m_missed; }

    /// How many tuples with this column only this row covers.
    int loss(int row, int column) const { return m_loss[row * m_table.columnCount() + column]; }

    int setsWith(int column) const { return static_cast<int>(m_memberships[column].size()); }

    void change(int row, Setting setting);
    void remove(int row);

private:
    /// A tuple that is not needed starts with this many, so that it is never missed and no row owns it.
    static constexpr int phantomRows = 2;

    struct Count {
        std::uint16_t rows = 0;
        std::uint16_t owners = 0; ///< The XOR of the rows' numbers, which names the row when there is one.
    };

    void enter(int row, int set, int tuple);
    void leave(int row, int set, int tuple);
    void charge(int row, int set, int amount);

    const TupleTable& m_table;
    std::vector<std::vector<TupleTable::Membership>> m_memberships;
    std::vector<Row> m_rows;
    std::vector<Count> m_counts;
    std::vector<int> m_loss;
    std::vector<Missed> m_missed;
    std::vector<int> m_tuples;
};

} // namespace atlas

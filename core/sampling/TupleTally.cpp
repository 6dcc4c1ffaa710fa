#include "sampling/TupleTally.h"

#include <algorithm>
#include <limits>

namespace atlas {

bool TupleTally::canHold(const Problem& problem, std::span<const Row> rows)
{
    return problem.table.strength() <= strengthLimit &&
           rows.size() + phantomRows <= std::numeric_limits<std::uint16_t>::max();
}

TupleTally::TupleTally(const Problem& problem, std::vector<Row> rows)
    : m_table(problem.table),
      m_memberships(m_table.memberships()),
      m_rows(std::move(rows)),
      m_counts(m_table.tupleCount()),
      m_loss(m_rows.size() * m_table.columnCount())
{
    for (int set = 0; set < m_table.setCount(); ++set) {
        for (int row = 0; row < std::ssize(m_rows); ++row) {
            Count& count = m_counts[m_table.tupleInWhole(set, m_rows[row])];
            ++count.rows;
            count.owners ^= row;
        }
        for (int tuple = m_table.firstTuple(set); tuple < m_table.endTuple(set); ++tuple) {
            Count& count = m_counts[tuple];
            count.rows += problem.needed[tuple] != 0 ? 0 : phantomRows;
            if (count.rows == 1) {
                charge(count.owners, set, 1);
            }
        }
    }
}

inline void TupleTally::charge(int row, int set, int amount)
{
    int* loss = m_loss.data() + row * m_table.columnCount();
    for (const auto& digit : m_table.digits(set)) {
        loss[digit.column] += amount;
    }
}

inline void TupleTally::enter(int row, int set, int tuple)
{
    Count& count = m_counts[tuple];
    if (count.rows == 1) {
        charge(count.owners, set, -1);
    } else if (count.rows == 0) {
        *std::ranges::find(m_missed, tuple, &Missed::tuple) = m_missed.back();
        m_missed.pop_back();
        charge(row, set, 1);
    }
    ++count.rows;
    count.owners ^= row;
}

inline void TupleTally::leave(int row, int set, int tuple)
{
    Count& count = m_counts[tuple];
    --count.rows;
    count.owners ^= row;
    if (count.rows == 1) {
        charge(count.owners, set, 1);
    } else if (count.rows == 0) {
        charge(row, set, -1);
        Missed& missed = m_missed.emplace_back(Missed{tuple});
        for (const auto& digit : m_table.digits(set)) {
            missed.storage[missed.length++] = {digit.column, m_rows[row][digit.column]};
        }
    }
}

void TupleTally::change(int row, Setting setting)
{
    const auto& memberships = m_memberships[setting.column];
    const int shift = setting.value - m_rows[row][setting.column];
    // The counts of a large problem lie outside the cache. A first pass without branches lets the fetches overlap.
    m_tuples.resize(memberships.size());
    for (std::size_t index = 0; index < memberships.size(); ++index) {
        const int tuple = m_table.tupleInWhole(memberships[index].set, m_rows[row]);
        m_tuples[index] = tuple;
#ifdef __GNUC__
        __builtin_prefetch(&m_counts[tuple]);
        __builtin_prefetch(&m_counts[tuple + shift * memberships[index].stride]);
#endif
    }
    for (std::size_t index = 0; index < memberships.size(); ++index) {
        const auto [set, stride] = memberships[index];
        enter(row, set, m_tuples[index] + shift * stride);
        leave(row, set, m_tuples[index]);
    }
    m_rows[row][setting.column] = setting.value;
}

void TupleTally::remove(int row)
{
    for (int set = 0; set < m_table.setCount(); ++set) {
        leave(row, set, m_table.tupleInWhole(set, m_rows[row]));
    }
    m_rows[row].clear();
}

} // namespace atlas

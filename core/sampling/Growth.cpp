#include "sampling/Growth.h"

#include "base/Clock.h"

#include <algorithm>

namespace atlas {
namespace {

class Growth {
public:
    Growth(Problem& problem, std::vector<Row> rows, Random& random, std::stop_token stop)
        : m_table(problem.table),
          m_completer(problem.completer),
          m_missing(problem.needed),
          m_rows(std::move(rows)),
          m_random(random),
          m_stop(std::move(stop))
    {
    }

    std::vector<Row> run()
    {
        std::vector<std::vector<int>> setsEndingAt(m_table.columnCount());
        for (int set = 0; set < m_table.setCount(); ++set) {
            if (const auto digits = m_table.digits(set); !digits.empty()) {
                setsEndingAt[digits.back().column].push_back(set);
            }
        }
        for (int column = 0; column < m_table.columnCount(); ++column) {
            m_sets = std::move(setsEndingAt[column]);
            widen(column);
            lengthen(column);
        }
        // The empty set ends at no column, and any row covers it.
        if (m_rows.empty() && std::ranges::count(m_missing, 1) > 0) {
            m_rows.emplace_back(m_table.columnCount(), noValue);
        }
        for (Row& row : m_rows) {
            fill(row);
        }
        return std::move(m_rows);
    }

private:
    /// Gives each row the value of `column` that covers the most, and leaves it open if none covers anything.
    void widen(int column)
    {
        for (const Row& row : m_rows) {
            if (row[column] != noValue) {
                markCovered(row);
            }
        }
        std::vector<int> gains(m_table.sizes()[column]);
        std::vector<int> firstTuples;
        for (Row& row : m_rows) {
            throwIfStopped(m_stop);
            if (row[column] != noValue) {
                continue;
            }
            std::ranges::fill(gains, 0);
            firstTuples.clear();
            row[column] = 0;
            for (const int set : m_sets) {
                if (const int first = m_table.tupleIn(set, row); first != noValue) {
                    firstTuples.push_back(first);
                    std::transform(gains.begin(), gains.end(), &m_missing[first], gains.begin(), std::plus{});
                }
            }
            if (chooseValue(row, column, gains)) {
                for (const int first : firstTuples) {
                    m_missing[first + row[column]] = 0;
                }
            }
        }
    }

    bool chooseValue(Row& row, int column, std::vector<int>& gains)
    {
        const int size = m_table.sizes()[column];
        for (;;) {
            // Ties rotate, so that the values are used evenly.
            int best = ++m_turn % size;
            for (int step = 1, start = best; step < size; ++step) {
                const int value = (start + step) % size;
                best = gains[value] > gains[best] ? value : best;
            }
            if (gains[best] == 0) {
                row[column] = noValue;
                return false;
            }
            row[column] = best;
            if (!m_completer.isConstrained(column) || m_completer.canComplete(row)) {
                return true;
            }
            gains[best] = 0;
        }
    }

    /// Puts each tuple that is still missing into the open cells of a row, or into a new row.
    void lengthen(int column)
    {
        const auto isFull = [&](int row) {
            return std::count(m_rows[row].begin(), m_rows[row].begin() + column + 1, noValue) == 0;
        };
        std::vector<int> open;
        for (int row = 0; row < std::ssize(m_rows); ++row) {
            if (!isFull(row)) {
                open.push_back(row);
            }
        }
        Row wanted;
        for (const int set : m_sets) {
            for (int tuple = m_table.firstTuple(set); tuple < m_table.endTuple(set); ++tuple) {
                if (m_missing[tuple] == 0) {
                    continue;
                }
                throwIfStopped(m_stop);
                wanted.assign(m_table.columnCount(), noValue);
                m_table.write(set, tuple, wanted);
                auto host = std::ranges::find_if(open, [&](int row) { return merge(set, wanted, m_rows[row]); });
                if (host == open.end()) {
                    host = open.insert(host, static_cast<int>(m_rows.size()));
                    m_rows.push_back(wanted);
                }
                markCovered(m_rows[*host]);
                if (isFull(*host)) {
                    open.erase(host);
                }
            }
        }
    }

    bool merge(int set, const Row& wanted, Row& row)
    {
        bool isConstrained = false;
        for (const auto& [column, stride] : m_table.digits(set)) {
            if (row[column] != noValue && row[column] != wanted[column]) {
                return false;
            }
            isConstrained = isConstrained || (row[column] == noValue && m_completer.isConstrained(column));
        }
        m_trial = row;
        for (const auto& [column, stride] : m_table.digits(set)) {
            m_trial[column] = wanted[column];
        }
        if (isConstrained && !m_completer.canComplete(m_trial)) {
            return false;
        }
        row.swap(m_trial);
        return true;
    }

    void markCovered(const Row& row)
    {
        for (const int set : m_sets) {
            if (const int tuple = m_table.tupleIn(set, row); tuple != noValue) {
                m_missing[tuple] = 0;
            }
        }
    }

    void fill(Row& row)
    {
        if (std::ranges::count(row, noValue) > 0) {
            m_trial.resize(row.size());
            std::ranges::transform(m_table.sizes(), m_trial.begin(), [&](int size) { return m_random.below(size); });
            row = m_completer.complete(row, m_trial).value();
        }
    }

    const TupleTable& m_table;
    RowCompleter& m_completer;
    std::vector<std::uint8_t> m_missing;
    std::vector<Row> m_rows;
    Random& m_random;
    std::stop_token m_stop;
    std::vector<int> m_sets; ///< Those that end at the current column.
    Row m_trial;
    int m_turn = 0;
};

} // namespace

std::vector<Row> growArray(Problem& problem, std::vector<Row> rows, Random& random, const std::stop_token& stop)
{
    return Growth(problem, std::move(rows), random, stop).run();
}

} // namespace atlas

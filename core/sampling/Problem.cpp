#include "sampling/Problem.h"

#include <algorithm>
#include <map>

namespace atlas {
namespace {

/// Finds the tuples that no allowed row holds. Only columns of one component restrict each other, so it asks about
/// each such part of a set, and remembers the answer for the many sets that share it.
class Exclusions {
public:
    explicit Exclusions(Problem& problem) : m_problem(problem), m_row(problem.table.columnCount(), noValue) {}

    void exclude(int set)
    {
        const auto digits = m_problem.table.digits(set);
        for (auto leader = digits.begin(); leader != digits.end(); ++leader) {
            const int component = componentOf(*leader);
            const auto isMate = [&](const TupleTable::Digit& digit) { return componentOf(digit) == component; };
            if (component < 0 || std::any_of(digits.begin(), leader, isMate)) {
                continue;
            }
            m_columns.clear();
            for (const auto& digit : digits) {
                if (isMate(digit)) {
                    m_columns.push_back(digit.column);
                }
            }
            if (m_columns.size() == digits.size()) {
                clear(set, findImpossible());
            } else {
                const auto known = m_impossible.find(m_columns);
                clear(set, known != m_impossible.end() ? known->second : m_impossible[m_columns] = findImpossible());
            }
        }
    }

private:
    /// By tuple of `m_columns`; empty when all are possible.
    using Impossible = std::vector<bool>;

    int componentOf(const TupleTable::Digit& digit) const { return m_problem.completer.component(digit.column); }

    Impossible findImpossible()
    {
        TupleTable part(m_problem.table.sizes());
        part.addSet(m_columns);
        Impossible impossible;
        for (int tuple = 0; tuple < part.tupleCount(); ++tuple) {
            part.write(0, tuple, m_row);
            if (!m_problem.completer.canComplete(m_row)) {
                impossible.resize(part.tupleCount());
                impossible[tuple] = true;
            }
        }
        std::ranges::fill(m_row, noValue);
        return impossible;
    }

    void clear(int set, const Impossible& impossible)
    {
        if (impossible.empty()) {
            return;
        }
        const TupleTable& table = m_problem.table;
        for (int tuple = table.firstTuple(set); tuple < table.endTuple(set); ++tuple) {
            table.write(set, tuple, m_row);
            int partTuple = 0;
            for (const int column : m_columns) {
                partTuple = partTuple * table.sizes()[column] + m_row[column];
            }
            if (impossible[partTuple]) {
                m_problem.needed[tuple] = 0;
            }
        }
        std::ranges::fill(m_row, noValue);
    }

    Problem& m_problem;
    Row m_row;
    std::vector<int> m_columns;
    std::map<std::vector<int>, Impossible> m_impossible;
};

} // namespace

Problem::Problem(TupleTable tuples, RowCompleter constraints)
    : table(std::move(tuples)), completer(std::move(constraints)), needed(table.tupleCount(), 1)
{
    Exclusions exclusions(*this);
    for (int set = 0; set < table.setCount(); ++set) {
        exclusions.exclude(set);
    }
}

std::int64_t Problem::gain(const Row& row) const
{
    std::int64_t count = 0;
    for (int set = 0; set < table.setCount(); ++set) {
        const int tuple = table.tupleIn(set, row);
        count += tuple == noValue ? 0 : needed[tuple];
    }
    return count;
}

void Problem::cover(const Row& row)
{
    for (int set = 0; set < table.setCount(); ++set) {
        if (const int tuple = table.tupleIn(set, row); tuple != noValue) {
            needed[tuple] = 0;
        }
    }
}

std::int64_t Problem::neededCount() const
{
    return std::ranges::count(needed, 1);
}

bool Problem::isPlain() const
{
    for (int column = 0; column < table.columnCount(); ++column) {
        if (completer.isConstrained(column)) {
            return false;
        }
    }
    for (int set = 0; set < table.setCount(); ++set) {
        if (std::ssize(table.digits(set)) != table.strength()) {
            return false;
        }
    }
    double sets = 1;
    for (int chosen = 0; chosen < table.strength(); ++chosen) {
        sets = sets * (table.columnCount() - chosen) / (chosen + 1);
    }
    return sets == table.setCount() && neededCount() == table.tupleCount();
}

int Problem::lowerBound() const
{
    std::ptrdiff_t most = 0;
    for (int set = 0; set < table.setCount(); ++set) {
        most =
            std::max(most, std::count(needed.begin() + table.firstTuple(set), needed.begin() + table.endTuple(set), 1));
    }
    return static_cast<int>(most);
}

} // namespace atlas

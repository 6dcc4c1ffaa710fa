#include "sampling/TupleTable.h"

#include <algorithm>

namespace atlas {

void TupleTable::addSet(std::span<const int> columns)
{
    int tuples = 1;
    for (const int column : columns) {
        tuples *= m_sizes[column];
    }
    m_firstTuple.push_back(tupleCount() + tuples);
    for (const int column : columns) {
        tuples /= m_sizes[column];
        m_digits.push_back({column, tuples});
    }
    m_firstDigit.push_back(static_cast<int>(m_digits.size()));
    m_strength = std::max(m_strength, static_cast<int>(columns.size()));
}

void TupleTable::write(int set, int tuple, Row& row) const
{
    for (const Digit& digit : digits(set)) {
        row[digit.column] = valueOf(set, tuple, digit);
    }
}

std::vector<std::vector<TupleTable::Membership>> TupleTable::memberships() const
{
    std::vector<std::vector<Membership>> byColumn(m_sizes.size());
    for (int set = 0; set < setCount(); ++set) {
        for (const Digit& digit : digits(set)) {
            byColumn[digit.column].push_back({set, digit.stride});
        }
    }
    return byColumn;
}

} // namespace atlas

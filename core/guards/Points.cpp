#include "guards/Points.h"

#include <map>

namespace atlas::guards {

Points::Points(const Evidence& evidence, const Grid& grid) : m_evidence(evidence), m_grid(grid)
{
    std::map<Row, int> known;
    for (int trial = 0; trial < std::ssize(evidence.trials); ++trial) {
        const Row& row = evidence.trials[trial].row;
        const auto [entry, isNew] = known.try_emplace(row, count());
        if (isNew) {
            m_points.push_back({row});
        }
        m_points[entry->second].trials.push_back(trial);
    }

    m_all = m_repeated = m_invalid = m_twiceInvalid = none();
    m_having.assign(grid.cellCount(), none());
    m_lacking.assign(grid.factors(), none());
    for (int point = 0; point < count(); ++point) {
        m_all.add(point);
        if (m_points[point].runs() > 1) {
            m_repeated.add(point);
        }
        for (int factor = 0; factor < grid.factors(); ++factor) {
            const int value = m_points[point].row[factor];
            (value == noValue ? m_lacking[factor] : m_having[grid.cell(factor, value)]).add(point);
        }
    }
    for (int factor = 0; factor < grid.factors(); ++factor) {
        m_hiding.push_back(findHiding(factor));
    }
    for (const int cell : grid.invalid()) {
        m_twiceInvalid |= m_invalid & having(cell);
        m_invalid |= having(cell);
    }
    for (const int cell : grid.all()) {
        m_allowing.push_back(having(cell) | lacking(grid.factorOf(cell)));
    }
}

Bits Points::findHiding(int factor) const
{
    // While few rows have had the factor at all, many values have yet to meet it by mere chance.
    Bits found = none();
    if (const int lack = lacking(factor).count(); lack == 0 || 5 * lack > 4 * count()) {
        return found;
    }
    for (const Bits& withCell : m_having) {
        if (withCell.within(lacking(factor)) && withCell.count() + withCell.countIn(m_repeated) > 2) {
            found |= withCell;
        }
    }
    return found;
}

Bits Points::havingAny(const Cells& cells) const
{
    Bits found = none();
    for (const int cell : cells) {
        found |= having(cell);
    }
    return found;
}

Bits Points::surelyIn(const Box& box) const
{
    Bits inside = possiblyIn(box);
    for (const int factor : box.factors) {
        inside -= lacking(factor);
    }
    return inside;
}

Bits Points::possiblyIn(const Box& box) const
{
    return m_all - havingAny(m_grid.all() - box.cells);
}

Cells Points::hull(const Bits& points) const
{
    Cells cells(m_grid.cellCount());
    for (const int cell : m_grid.all()) {
        if (points.meets(having(cell))) {
            cells.add(cell);
        }
    }
    return cells;
}

} // namespace atlas::guards

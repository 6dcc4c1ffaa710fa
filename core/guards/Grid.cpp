#include "guards/Grid.h"

namespace atlas::guards {

Grid::Grid(const Space& space) : m_space(space)
{
    for (const Factor& factor : space.factors) {
        m_firstCell.push_back(cellCount());
        m_factorOf.insert(m_factorOf.end(), factor.size, static_cast<int>(m_firstCell.size()) - 1);
    }
    m_all = m_invalid = Cells(cellCount());
    m_cellsOf.assign(space.factors.size(), m_all);
    for (int cell = 0; cell < cellCount(); ++cell) {
        m_all.add(cell);
        m_cellsOf[factorOf(cell)].add(cell);
    }
    for (int factor = 0; factor < factors(); ++factor) {
        // A factor with no valid value would use up every row's one invalid value.
        if (const auto& values = space.factors[factor].invalid; std::ssize(values) < size(factor)) {
            for (const int value : values) {
                m_invalid.add(cell(factor, value));
            }
        }
    }
    for (const Term& term : space.forbidden) {
        Cells allowed = m_all;
        for (const Literal& literal : term) {
            allowed -= cellsOf(literal.factor);
            for (const int value : literal.values) {
                allowed.add(cell(literal.factor, value));
            }
        }
        m_forbidden.push_back(box(allowed));
    }
}

Box Grid::box(Cells cells) const
{
    Box box{std::move(cells)};
    for (int factor = 0; factor < factors(); ++factor) {
        if (!cellsOf(factor).within(box.cells)) {
            box.factors.push_back(factor);
        }
    }
    return box;
}

Cells Grid::cells(const Row& row) const
{
    Cells cells = m_all;
    for (int factor = 0; factor < factors(); ++factor) {
        if (row[factor] != noValue) {
            cells -= cellsOf(factor);
            cells.add(cell(factor, row[factor]));
        }
    }
    return cells;
}

Term Grid::term(const Cells& cells) const
{
    Term term;
    for (const int factor : box(cells).factors) {
        term.push_back({factor});
        for (const int cell : cells& cellsOf(factor)) {
            term.back().values.push_back(cell - m_firstCell[factor]);
        }
    }
    return term;
}

Cells Grid::with(Cells cells, int cell) const
{
    cells -= cellsOf(factorOf(cell));
    cells.add(cell);
    return cells;
}

Cells Grid::narrowed(const Cells& cells, int factor, const Cells& allowed) const
{
    return cells - (cellsOf(factor) - allowed);
}

bool Grid::overlaps(const Cells& cells, const Box& box) const
{
    return std::ranges::all_of(box.factors, [&](int factor) { return cells.meets(box.cells, cellsOf(factor)); });
}

std::optional<Cells> Grid::mostlyValid(const Cells& cells, int mostInvalid) const
{
    Cells kept = cells - m_invalid;
    for (const Cells& ofFactor : m_cellsOf) {
        if (!kept.meets(ofFactor) && cells.meets(ofFactor)) {
            kept |= cells & ofFactor;
            --mostInvalid;
        }
    }
    return mostInvalid < 0 ? std::nullopt : std::optional(kept);
}

std::optional<Cells> Grid::avoiding(Cells cells, std::span<const Box> boxes) const
{
    // Branch on the box with the fewest ways out of it, so that forced choices come first.
    const Box* tightest = nullptr;
    std::ptrdiff_t fewest = factors() + 1;
    for (const std::span<const Box> list : {boxes, std::span<const Box>(m_forbidden)}) {
        for (const Box& box : list) {
            if (!overlaps(cells, box)) {
                continue;
            }
            const Cells outside = cells - box.cells;
            const auto ways = std::ranges::count_if(box.factors, [&](int f) { return outside.meets(cellsOf(f)); });
            if (ways == 0) {
                return std::nullopt;
            }
            if (ways < fewest) {
                fewest = ways;
                tightest = &box;
            }
        }
    }
    if (!tightest) {
        return cells;
    }
    const Cells outside = cells - tightest->cells;
    for (const int factor : tightest->factors) {
        if (outside.meets(cellsOf(factor))) {
            if (auto found = avoiding(narrowed(cells, factor, outside), boxes)) {
                return found;
            }
            cells = narrowed(cells, factor, tightest->cells);
        }
    }
    return std::nullopt;
}

Row Grid::anyRow(const Cells& cells, Random& random) const
{
    Row row(factors(), noValue);
    std::vector<int> choices(factors());
    for (const int cell : cells) {
        if (const int factor = factorOf(cell); random.below(++choices[factor]) == 0) {
            row[factor] = cell - m_firstCell[factor];
        }
    }
    return row;
}

} // namespace atlas::guards

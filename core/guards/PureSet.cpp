#include "guards/PureSet.h"

#include <cmath>

namespace atlas::guards {

namespace {

class PureSetSearch {
public:
    PureSetSearch(const Points& points, const Bits& wanted, const Bits& remaining)
        : m_grid(points.grid()), m_wanted(wanted), m_remaining(remaining)
    {
        // A literal on a hidden input neither takes a point in nor keeps it out.
        for (const int cell : m_grid.all()) {
            m_admitted.push_back(remaining & (points.having(cell) | (points.hiding(m_grid.factorOf(cell)) - wanted)));
        }
    }

    /// The cells, by how much nearer each brings `inside` to holding only wanted points (FOIL's information gain).
    std::vector<int> promising(const Cells& cells, const Bits& inside, std::size_t most) const
    {
        const int before = inside.count();
        const double share = double(inside.countIn(m_wanted)) / before;
        std::vector<std::pair<double, int>> gains;
        for (const int cell : cells) {
            const int hits = inside.countIn(m_wanted, m_admitted[cell]);
            // One that gains nothing may still be the first half of an exclusive OR.
            if (const int kept = inside.countIn(m_admitted[cell]); hits > 0 && kept < before) {
                gains.emplace_back(-hits * std::log2(hits / (kept * share)), cell);
            }
        }
        std::ranges::sort(gains);
        std::vector<int> best(std::min(most, gains.size()));
        std::ranges::transform(std::span(gains).first(best.size()), best.begin(), &std::pair<double, int>::second);
        return best;
    }

    /// Fixes more factors until only wanted points are left, and then lets in every value that keeps it so.
    std::optional<Bits> from(int firstCell) const
    {
        Cells cells = m_grid.with(m_grid.all(), firstCell);
        Bits inside = m_admitted[firstCell];
        while (!inside.within(m_wanted)) {
            const std::vector<int> next = promising(cells, inside, 1);
            if (next.empty()) {
                return {};
            }
            cells = m_grid.with(cells, next.front());
            inside &= m_admitted[next.front()];
        }
        for (const int factor : m_grid.box(cells).factors) {
            const Bits others = admitted(m_grid.box(cells | m_grid.cellsOf(factor)));
            for (const int cell : m_grid.cellsOf(factor)) {
                if (const Bits added = others & m_admitted[cell]; added.any() && added.within(m_wanted)) {
                    cells.add(cell);
                    inside |= added;
                }
            }
        }
        return inside;
    }

private:
    Bits admitted(const Box& box) const
    {
        Bits inside = m_remaining;
        for (const int factor : box.factors) {
            Bits left = inside;
            for (const int cell : box.cells & m_grid.cellsOf(factor)) {
                left -= m_admitted[cell];
            }
            inside -= left;
        }
        return inside;
    }

    const Grid& m_grid;
    const Bits& m_wanted;
    const Bits& m_remaining;
    std::vector<Bits> m_admitted;
};

} // namespace

Bits largePureSet(const Points& points, const Bits& wanted, const Bits& remaining)
{
    constexpr std::size_t mostStarts = 5;
    const PureSetSearch search(points, wanted, remaining);
    Bits best = points.none();
    for (const int cell : search.promising(points.grid().all(), remaining, mostStarts)) {
        if (auto found = search.from(cell); found && found->count() > best.count()) {
            best = std::move(*found);
        }
    }
    return best;
}

} // namespace atlas::guards

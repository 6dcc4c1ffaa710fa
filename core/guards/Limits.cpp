#include "guards/Limits.h"

#include <cmath>
#include <numeric>

namespace atlas::guards {

namespace {

/// Roughly how many rows cover the factors at a strength.
double arrayRows(const Space& space, const std::vector<int>& factors, int strength)
{
    std::vector<double> sizes;
    double invalid = 0;
    for (const int index : factors) {
        const Factor& factor = space.factors[index];
        sizes.push_back(std::max<int>(1, factor.size - factor.invalid.size()));
        invalid += factor.invalid.size();
    }
    std::ranges::sort(sizes, std::greater());
    const auto rowsAt = [&](int depth) {
        const int t = std::clamp<int>(depth, 0, sizes.size());
        const double slack = 1 + 0.2 * std::max(0, t - 1) * std::log2(1.0 + sizes.size() - t);
        return std::accumulate(sizes.begin(), sizes.begin() + t, slack, std::multiplies());
    };
    return rowsAt(strength) + invalid * rowsAt(strength - 1);
}

} // namespace

bool mayAskMore(const Points& points, int arrays)
{
    const Space& space = points.grid().space();
    std::vector<int> factors(space.factors.size());
    std::iota(factors.begin(), factors.end(), 0);
    double rows = arrayRows(space, factors, space.strength);
    for (const Group& group : space.groups) {
        rows += arrayRows(space, group.factors, group.strength);
    }

    // A row that navigation takes again and again should not use the allowance up.
    constexpr int fullPriceRuns = 5;
    double spent = 0;
    for (const int point : points.all()) {
        const int runs = points[point].runs();
        spent += std::min(runs, fullPriceRuns) + 0.25 * std::max(0, runs - fullPriceRuns);
    }
    return spent < arrays * (rows + points.grid().cellCount());
}

bool wornOut(const Points& points, const Row& row)
{
    constexpr int mostRuns = 8;
    for (const int point : points.possiblyIn(points.grid().box(points.grid().cells(row)))) {
        if (points[point].runs() >= mostRuns) {
            return true;
        }
    }
    return false;
}

std::vector<Term> untaken(const Points& points)
{
    const Grid& grid = points.grid();
    std::vector<Term> terms;
    for (const int cell : grid.all()) {
        const Cells chosen = grid.with(grid.all(), cell);
        if (!points.allowing(cell).any()) {
            terms.push_back(grid.term(chosen));
            continue;
        }
        for (int factor = grid.factorOf(cell) + 1; grid.space().strength > 1 && factor < grid.factors(); ++factor) {
            Cells apart = chosen;
            for (const int other : grid.cellsOf(factor)) {
                const bool required = !grid.invalid().has(cell) || !grid.invalid().has(other);
                if (!required || points.allowing(cell).meets(points.allowing(other))) {
                    apart.remove(other);
                }
            }
            if (apart.meets(grid.cellsOf(factor))) {
                terms.push_back(grid.term(apart));
            }
        }
    }
    return terms;
}

} // namespace atlas::guards

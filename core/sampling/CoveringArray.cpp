#include "sampling/CoveringArray.h"

#include "sampling/Constructions.h"
#include "sampling/Growth.h"
#include "sampling/Pattern.h"
#include "sampling/Requirements.h"
#include "sampling/Shrinker.h"
#include "sampling/TupleTally.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <ranges>

namespace atlas {
namespace {

/// The smallest array found so far for one problem.
class ArraySearch {
public:
    /// Finds a first array.
    ArraySearch(Problem& problem, Random& random, std::stop_token stop)
        : m_problem(problem),
          m_random(random),
          m_stop(std::move(stop)),
          m_lowerBound(problem.lowerBound()),
          m_rows(grow({}))
    {
        if (!isOptimal()) {
            std::vector<Row> start = constructedRows(problem.table.sizes(), problem.table.strength(), size());
            std::erase_if(start, [&](const Row& row) { return !problem.completer.canComplete(row); });
            if (!start.empty()) {
                offer(grow(std::move(start)));
            }
            // Kleitman and Spencer proved that nothing beats their array.
            if (problem.table.strength() == 2 && problem.table.sizes().front() == 2 &&
                problem.table.sizes().back() == 2 && problem.isPlain()) {
                m_lowerBound = size();
            }
        }
    }

    const std::vector<Row>& rows() const { return m_rows; }

    /// The measure by which problems share a budget.
    double claim() const { return isOptimal() ? 0 : m_problem.table.tupleCount(); }

    void improve(const SearchBudget& budget)
    {
        if (budget.isLeft() && suitsPatterns()) {
            shrink(budget.share(0.1));
            searchPatterns(budget.share(0.75));
        }
        shrink(budget);
    }

    /// Draws by weight the value of each cell that coverage does not depend on.
    void applyWeights(std::span<const std::vector<int>> weights)
    {
        if (std::ranges::all_of(weights, &std::vector<int>::empty) || !TupleTally::canHold(m_problem, m_rows)) {
            return;
        }
        TupleTally tally(m_problem, m_rows);
        for (int row = 0; row < size(); ++row) {
            for (int column = 0; column < std::ssize(weights); ++column) {
                if (!weights[column].empty() && tally.loss(row, column) == 0) {
                    m_rows[row][column] = draw(weights[column]);
                    if (m_problem.completer.violation(m_rows[row], column) == nullptr) {
                        tally.change(row, {column, m_rows[row][column]});
                    }
                    m_rows[row][column] = tally.rows()[row][column];
                }
            }
        }
    }

private:
    static constexpr std::size_t finalists = 3;

    int size() const { return static_cast<int>(m_rows.size()); }
    bool isOptimal() const { return size() <= m_lowerBound; }
    std::vector<Row> grow(std::vector<Row> start) { return growArray(m_problem, std::move(start), m_random, m_stop); }
    void shrink(const SearchBudget& budget) { m_rows = shrinkArray(m_problem, std::move(m_rows), m_random, budget); }

    void offer(std::vector<Row> rows)
    {
        if (rows.size() < m_rows.size()) {
            m_rows = std::move(rows);
        }
    }

    /// Patterns know nothing of constraints, groups or rows already run. They are for problems that need every tuple
    /// of every set, and whose largest columns are alike.
    bool suitsPatterns() const
    {
        const TupleTable& table = m_problem.table;
        if (isOptimal() || table.strength() < 2 || !TupleTally::canHold(m_problem, m_rows)) {
            return false;
        }
        return m_problem.isPlain() && table.sizes()[table.columnCount() / 2] == table.sizes().front();
    }

    /// Nothing tells beforehand which patterns can succeed, so they race, and after each lap the furthest drop out.
    void searchPatterns(const SearchBudget& budget)
    {
        constexpr std::int64_t firstLap = 1'000'000;
        if (isOptimal()) {
            return;
        }
        Patterns patterns = layerPatterns(m_problem.table, size());
        std::ranges::move(starterPatterns(m_problem.table, size()), std::back_inserter(patterns));
        const SearchBudget race = budget.share(0.8);
        for (std::int64_t lap = firstLap; !patterns.empty() && race.isLeft(); lap += lap / 4) {
            const std::int64_t turn =
                std::max<std::int64_t>(lap / std::ssize(patterns), 100 * m_problem.table.setCount());
            for (const auto& pattern : patterns) {
                if (pattern->promise() < size() && race.isLeft()) {
                    pattern->search(m_random, race.atMost(turn));
                    if (pattern->faults() == 0) {
                        offer(finish(pattern->rows(), race.share(0.2).atMost(lap)));
                    }
                }
            }
            patterns = nearest(std::move(patterns));
        }
        // A near miss, with a few rows added, often beats the best array too.
        for (auto left = std::min(finalists, patterns.size()); left > 0 && budget.isLeft(); --left) {
            const SearchBudget share = budget.share(1.0 / static_cast<double>(left));
            if (std::vector<Row> rows = patterns[left - 1]->rows(); !rows.empty()) {
                offer(shrinkArray(m_problem, finish(std::move(rows), share.share(0.5)), m_random, share));
            }
        }
    }

    /// Of the patterns that may yet help, the three quarters with the fewest faults, the best first.
    Patterns nearest(Patterns patterns) const
    {
        std::multimap<int, std::unique_ptr<Pattern>> byFaults;
        for (auto& pattern : patterns) {
            if (const int faults = pattern->faults(); faults > 0 && pattern->promise() < size()) {
                byFaults.emplace(faults, std::move(pattern));
            }
        }
        Patterns kept;
        for (auto& [faults, pattern] : byFaults) {
            if (kept.size() < std::max(finalists, byFaults.size() * 3 / 4)) {
                kept.push_back(std::move(pattern));
            }
        }
        return kept;
    }

    /// Adds rows for the tuples that a pattern left out.
    std::vector<Row> finish(std::vector<Row> rows, const SearchBudget& budget)
    {
        Problem rest(m_problem.table, RowCompleter(m_problem.table.sizes(), {}));
        for (Row& row : rows) {
            row = rest.completer.complete(row).value();
            rest.cover(row);
        }
        std::ranges::move(shrinkArray(rest, growArray(rest, {}, m_random, m_stop), m_random, budget),
                          std::back_inserter(rows));
        return rows;
    }

    int draw(std::span<const int> weights)
    {
        double ticket = m_random.fraction() * std::accumulate(weights.begin(), weights.end(), 0.0);
        int value = 0;
        for (; value + 1 < std::ssize(weights) && ticket >= weights[value]; ++value) {
            ticket -= weights[value];
        }
        return value;
    }

    Problem& m_problem;
    Random& m_random;
    std::stop_token m_stop;
    int m_lowerBound;
    std::vector<Row> m_rows;
};

} // namespace

std::vector<Row> coveringArray(const Space& space, const Effort& effort, std::span<const Row> done)
{
    SearchBudget budget(effort);
    Requirements requirements(space);
    for (const Row& row : done) {
        requirements.cover(row);
    }
    Random random(effort.seed);
    std::vector<ArraySearch> searches;
    double claims = 0;
    for (auto& part : requirements.parts()) {
        claims += searches.emplace_back(part.problem, random, effort.stop).claim();
    }
    if (!effort.time) {
        // A small problem stops improving long before it has used work that was meant for a large one.
        constexpr int stepsPerTupleAndWorkUnit = 200;
        budget = budget.atMost(static_cast<std::int64_t>(claims) * effort.work * stepsPerTupleAndWorkUnit);
    }
    // The valid rows are the hardest to shrink. They go last, to inherit what the others did not need.
    for (ArraySearch& search : std::views::reverse(searches)) {
        if (const double claim = search.claim(); claim > 0) {
            search.improve(budget.share(claim / claims));
            claims -= claim;
        }
    }
    std::vector<Row> rows;
    for (std::size_t index = 0; index < searches.size(); ++index) {
        const Slice& slice = requirements.parts()[index].slice;
        searches[index].applyWeights(slice.weights(space.factors));
        for (const Row& row : searches[index].rows()) {
            rows.push_back(slice.toFactors(row));
        }
    }
    return rows;
}

} // namespace atlas

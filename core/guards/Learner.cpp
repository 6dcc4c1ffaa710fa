#include "guards/Learner.h"

#include "guards/Adaptive.h"
#include "guards/DecisionTree.h"

#include <cmath>
#include <numeric>

namespace atlas {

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

/// Allows about as many rows as would fill so many arrays. Every trial counts towards the limit, so questions end
/// whatever the app does.
bool mayAskMore(const guards::Points& points, int arrays)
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

/// It has been run so often that once more can teach nothing.
bool wornOut(const guards::Points& points, const Row& row)
{
    constexpr int mostRuns = 8;
    for (const int point : points.possiblyIn(points.grid().box(points.grid().cells(row)))) {
        if (points[point].runs() >= mostRuns) {
            return true;
        }
    }
    return false;
}

/// The values, and pairs of values, that no row has had although the space is said to be covered. The app does not
/// take them, as when one field resets another, so asking for them would never be answered.
std::vector<Term> untaken(const guards::Points& points)
{
    const guards::Grid& grid = points.grid();
    std::vector<Term> terms;
    for (const int cell : grid.all()) {
        const guards::Cells chosen = grid.with(grid.all(), cell);
        if (!points.allowing(cell).any()) {
            terms.push_back(grid.term(chosen));
            continue;
        }
        for (int factor = grid.factorOf(cell) + 1; grid.space().strength > 1 && factor < grid.factors(); ++factor) {
            guards::Cells apart = chosen;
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

/// The trials outside one fold, with their outcomes numbered anew because some may be missing.
Evidence withoutFold(const Evidence& evidence, const std::vector<int>& foldOf, int fold, std::vector<int>& renumbered)
{
    Evidence rest{.space = evidence.space, .seed = evidence.seed};
    renumbered.assign(evidence.outcomes, -1);
    for (std::size_t trial = 0; trial < evidence.trials.size(); ++trial) {
        if (foldOf[trial] != fold) {
            int& outcome = renumbered[evidence.trials[trial].outcome];
            outcome = outcome < 0 ? rest.outcomes++ : outcome;
            rest.trials.push_back({evidence.trials[trial].row, outcome});
        }
    }
    rest.silentOutcome = evidence.silentOutcome < 0 ? -1 : renumbered[evidence.silentOutcome];
    return rest;
}

} // namespace

Lesson learn(const Evidence& evidence, Learner learner, bool covered)
{
    if (evidence.trials.empty()) {
        return {std::vector<Guard>(evidence.outcomes)};
    }
    const guards::Grid grid(evidence.space);
    const guards::Points points(evidence, grid);
    if (learner == Learner::DecisionTree) {
        return guards::learnByTrees(points, covered && mayAskMore(points, 2));
    }
    const bool ask = covered && mayAskMore(points, 5);
    const std::vector<Term> refused = ask ? untaken(points) : std::vector<Term>();
    Lesson lesson = guards::learnAdaptively(points, ask && refused.empty());
    if (!refused.empty()) {
        Space practical = evidence.space;
        practical.forbidden.insert(practical.forbidden.end(), refused.begin(), refused.end());
        const guards::Grid narrower(practical);
        lesson.questions = guards::learnAdaptively(guards::Points(evidence, narrower), true).questions;
    }
    std::erase_if(lesson.questions, [&](const Question& question) { return wornOut(points, question.row); });
    return lesson;
}

std::vector<double> crossValidate(const Evidence& evidence, Learner learner)
{
    const int trials = static_cast<int>(evidence.trials.size());
    std::vector<double> accuracy(evidence.outcomes);
    if (trials < 2) {
        return accuracy;
    }
    // The thesis takes 3 to 5 folds, by the number of trials. They are stratified, as scikit-learn's are.
    const int folds = std::min(trials, std::clamp(trials / 5, 3, 5));
    std::vector<int> order(trials);
    std::iota(order.begin(), order.end(), 0);
    Random(evidence.seed).shuffle(order);
    std::ranges::stable_sort(order, {}, [&](int trial) { return evidence.trials[trial].outcome; });
    std::vector<int> foldOf(trials);
    for (int i = 0; i < trials; ++i) {
        foldOf[order[i]] = i % folds;
    }

    for (int fold = 0; fold < folds; ++fold) {
        std::vector<int> renumbered;
        const Lesson lesson = learn(withoutFold(evidence, foldOf, fold, renumbered), learner, false);
        for (int i = fold; i < trials; i += folds) {
            const Trial& trial = evidence.trials[order[i]];
            const auto holds = [&](const Term& term) { return satisfies(trial.row, term); };
            for (int outcome = 0; outcome < evidence.outcomes; ++outcome) {
                const int known = renumbered[outcome];
                const bool predicted = known >= 0 && std::ranges::any_of(lesson.guards[known].anyOf, holds);
                accuracy[outcome] += predicted == (trial.outcome == outcome) ? 1 : 0;
            }
        }
    }
    for (double& share : accuracy) {
        share /= trials;
    }
    return accuracy;
}

std::vector<std::pair<int, int>> contradictions(const Evidence& evidence)
{
    const guards::Grid grid(evidence.space);
    const guards::Points points(evidence, grid);
    std::vector<std::pair<int, int>> pairs;
    for (const int point : points.repeated()) {
        const std::vector<int>& trials = points[point].trials;
        for (auto later = trials.begin(); later != trials.end(); ++later) {
            for (auto earlier = trials.begin(); earlier != later; ++earlier) {
                if (points.outcomeOf(*earlier) != points.outcomeOf(*later)) {
                    pairs.emplace_back(*earlier, *later);
                }
            }
        }
    }
    std::ranges::sort(pairs);
    return pairs;
}

} // namespace atlas

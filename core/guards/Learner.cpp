#include "guards/Learner.h"

#include "guards/Adaptive.h"
#include "guards/DecisionTree.h"
#include "guards/Limits.h"

#include <numeric>

namespace atlas {

namespace {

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
        return guards::learnByTrees(points, covered && guards::mayAskMore(points, 2));
    }
    const bool ask = covered && guards::mayAskMore(points, 5);
    const std::vector<Term> refused = ask ? guards::untaken(points) : std::vector<Term>();
    Lesson lesson = guards::learnAdaptively(points, ask && refused.empty());
    if (!refused.empty()) {
        Space practical = evidence.space;
        practical.forbidden.insert(practical.forbidden.end(), refused.begin(), refused.end());
        const guards::Grid narrower(practical);
        lesson.questions = guards::learnAdaptively(guards::Points(evidence, narrower), true).questions;
    }
    std::erase_if(lesson.questions, [&](const Question& question) { return guards::wornOut(points, question.row); });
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
    std::ranges::sort(order, {}, [&](int trial) {
        return std::tuple(evidence.trials[trial].outcome, Random(evidence.seed + trial).next());
    });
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

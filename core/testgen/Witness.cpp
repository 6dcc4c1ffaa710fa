#include "testgen/Witness.h"

#include <algorithm>

namespace atlas {
namespace {

constexpr std::size_t longestWitness = 80;

/// Rows that a form refused leave nothing behind once the next has been entered.
std::vector<int> withoutRefusals(const Model& model, const std::vector<int>& steps)
{
    std::vector<int> kept;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const int step = steps[index];
        const Passage& passage = model.passage(step);
        const bool retried = index + 1 < steps.size() && passage.attempt >= 0 && passage.to == passage.from &&
                             model.attempt(step).noticeInput >= 0 &&
                             model.steps()[steps[index + 1]].action == model.steps()[step].action;
        if (!retried && !model.steps()[step].crash) {
            kept.push_back(step);
        }
    }
    return kept;
}

QStringList deedsOf(const Model& model, const std::vector<int>& steps)
{
    QStringList deeds;
    for (const int step : steps) {
        deeds << model.steps()[step].action;
        for (const Setting& setting : model.steps()[step].settings) {
            deeds << setting.className;
        }
    }
    return deeds;
}

/// Whether a plain control's first use on arriving has both had the outcome and been ignored. A pager's button, which
/// leads on only at its last use, does not.
bool isSometimesIgnored(const Model& model, const Form& form, int outcome)
{
    std::set<int> onArrival;
    for (std::size_t trial = 0; trial < form.trialSteps.size(); ++trial) {
        const int step = form.trialSteps[trial];
        const int previous = model.passage(step).previous;
        if (previous < 0 || model.passage(previous).from != model.passage(step).from) {
            onArrival.insert(form.evidence.trials[trial].outcome);
        }
    }
    return form.ownFactors == 0 && outcome != form.evidence.silentOutcome && onArrival.contains(outcome) &&
           onArrival.contains(form.evidence.silentOutcome);
}

} // namespace

Witness findWitness(const Knowledge& knowledge, int screen, int action, int outcome)
{
    const Model& model = knowledge.model;
    const Form& form = model.screen(screen).forms[action];
    std::map<QStringList, std::vector<std::vector<int>>> runsByDeeds;
    std::set<QStringList> endedOtherwise;
    for (std::size_t trial = 0; trial < form.trialSteps.size(); ++trial) {
        const std::vector<int> run = withoutRefusals(model, historyUpTo(model, form.trialSteps[trial]));
        if (run.empty() || run.size() > longestWitness) {
            continue;
        }
        if (form.evidence.trials[trial].outcome != outcome) {
            endedOtherwise.insert(deedsOf(model, run));
        } else if (std::ranges::all_of(run, [&](int step) { return isRepeatable(knowledge, step); })) {
            runsByDeeds[deedsOf(model, run)].push_back(run);
        }
    }
    const std::size_t timesNeeded = isSometimesIgnored(model, form, outcome) ? 2 : 1;
    Witness witness;
    for (const auto& [deeds, runs] : runsByDeeds) {
        if (endedOtherwise.contains(deeds)) {
            return {.erratic = true};
        }
        if (runs.size() >= timesNeeded && (witness.run.empty() || runs.front().size() < witness.run.size())) {
            witness.run = runs.front();
        }
    }
    return witness;
}

} // namespace atlas

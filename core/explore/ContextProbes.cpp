#include "explore/ContextProbes.h"

#include "explore/Probes.h"
#include "model/Context.h"

#include <algorithm>

namespace atlas {
namespace {

/// The classes of another screen's input that can be brought about.
std::set<int> attainableClasses(const Model& model, InputRef input)
{
    constexpr std::size_t most = 4;
    std::set<int> classes;
    // Of text, what should have been refused but was saved is the likeliest to matter later.
    const bool isText = model.input(input).widget.kind == InputKind::Text;
    if (isText && !model.returnsWhenDone(input.screen)) {
        return classes;
    }
    const bool leadsOn =
        model.screen(input.screen).branches > 0 && model.input(input).widget.control != Control::Switch;
    for (const int commit : model.commits(input)) {
        const bool wasRefused = leadsOn && !model.screen(input.screen)
                                                .actions[model.attempt(commit).action]
                                                .targets.contains(model.passage(commit).to);
        const int value = wasRefused ? noValue : model.attempt(commit).classes[input.input];
        if (value != noValue && classes.size() < most && model.input(input).classes[value].valid != isText) {
            classes.insert(value);
        }
    }
    return classes;
}

/// The trials that are worth repeating under another setting: the best one, and for a setting of the whole app, enough
/// of those that ended like it to have each of their choices once.
std::vector<int> trialsToRepeat(const Model& model, const Form& form, int best, bool everyChoice)
{
    const auto& trials = form.evidence.trials;
    std::vector<int> chosen{best};
    for (int trial = 0; everyChoice && trial < std::ssize(trials); ++trial) {
        for (int factor = 0; trials[trial].outcome == trials[best].outcome && factor < form.ownFactors; ++factor) {
            const auto hasIt = [&](int other) { return trials[other].row[factor] == trials[trial].row[factor]; };
            if (model.input(form.factors[factor]).widget.kind != InputKind::Text &&
                std::ranges::none_of(chosen, hasIt)) {
                chosen.push_back(trial);
            }
        }
    }
    return chosen;
}

/// The classes of `input` under which a trial's choices have not been run.
std::set<int> unseenClasses(const Model& model, const Form& form, int trial, InputRef input)
{
    const auto& trials = form.evidence.trials;
    std::set<int> unseen = attainableClasses(model, input);
    for (std::size_t other = 0; other < trials.size() && !unseen.empty(); ++other) {
        bool sameChoices = true;
        bool sameRow = true;
        for (int factor = 0; factor < form.ownFactors; ++factor) {
            const bool same = trials[other].row[factor] == trials[trial].row[factor];
            sameRow &= same;
            sameChoices &= same || model.input(form.factors[factor]).widget.kind == InputKind::Text;
        }
        if (sameRow || (sameChoices && trials[other].outcome == trials[trial].outcome)) {
            unseen.erase(model.classAfter(form.trialSteps[other], input));
        }
    }
    return unseen;
}

} // namespace

std::vector<Work> contextProbesOf(const Model& model, const ScreenRecord& record, int now)
{
    std::vector<Work> probes;
    // A form that branches this much is ruled by its own inputs.
    const std::vector<InputRef> candidates =
        record.branches > 2 ? std::vector<InputRef>() : contextCandidates(model, record);
    const auto isSwitch = [&](InputRef input) { return model.input(input).widget.control == Control::Switch; };
    for (int action = 0; !candidates.empty() && action < std::ssize(record.forms); ++action) {
        const Form& form = record.forms[action];
        const Action& widget = record.screen.actions[action].widget;
        const int best = bestTrial(model, record, action);
        if (!record.planned(action) || widget.kind != ActionKind::Tap || best < 0 || form.gone() ||
            onlyGoesBack(record, action)) {
            continue;
        }
        for (const int trial : trialsToRepeat(model, form, best, std::ranges::any_of(candidates, isSwitch))) {
            Work probe = repeatOf(model, form.trialSteps[trial]);
            for (const InputRef input : candidates) {
                const bool opensIt =
                    std::ranges::find(form.outcomes, input.screen, &Outcome::to) != form.outcomes.end();
                const std::set<int> unseen = !opensIt && (trial == best || isSwitch(input))
                                                 ? unseenClasses(model, form, trial, input)
                                                 : std::set<int>();
                // All settings are changed at once, and kept as they are while they are new to some action.
                if (!unseen.empty()) {
                    const int current = model.classAfter(now, input);
                    probe.needs[input] = unseen.contains(current) ? current : *unseen.begin();
                }
            }
            if (!probe.needs.empty()) {
                probe.gain = 0.1;
                probes.push_back(std::move(probe));
            }
        }
    }
    return probes;
}

std::vector<Work> contextChecksOf(const Model& model, const Form& form)
{
    if (form.ownFactors == std::ssize(form.factors) || (!form.contextUnproven && form.rivalCauses.empty())) {
        return {};
    }
    // Go back to the setting under which the row last did something else, while the rival causes stay as they are.
    const auto& trials = form.evidence.trials;
    for (int later = static_cast<int>(trials.size()) - 1; later > 0; --later) {
        for (int earlier = later - 1; earlier >= 0; --earlier) {
            if (trials[earlier].outcome != trials[later].outcome && trials[earlier].row.back() != noValue &&
                std::equal(trials[later].row.begin(), trials[later].row.end() - 1, trials[earlier].row.begin())) {
                Work check = repeatOf(model, form.trialSteps[earlier]);
                for (const InputRef rival : form.rivalCauses) {
                    const int value = model.classAfter(form.trialSteps[later], rival);
                    if (value != noValue && model.input(rival).widget.kind != InputKind::Text) {
                        check.needs[rival] = value;
                    }
                }
                check.needs[form.factors.back()] = trials[earlier].row.back();
                check.gain = 0.3;
                return {check};
            }
        }
    }
    return {};
}

} // namespace atlas

#include "explore/Probes.h"

#include "domains/Values.h"
#include "model/Classes.h"
#include "model/FormBuilder.h"
#include "model/Splits.h"

#include <algorithm>
#include <cmath>

namespace atlas {
namespace {

bool leadsOn(const Model& model, const ScreenRecord& record, const Outcome& outcome)
{
    return outcome.to != record.index && model.screen(outcome.to).screen.kind != ScreenKind::Crash;
}

bool isAllValid(const Form& form, const Row& row)
{
    for (int factor = 0; factor < form.ownFactors; ++factor) {
        const std::vector<int>& invalid = form.evidence.space.factors[factor].invalid;
        if (std::ranges::find(invalid, row[factor]) != invalid.end()) {
            return false;
        }
    }
    return true;
}

/// Validation mostly goes down the form, so a complaint about a later input means that the earlier ones passed.
auto progressOf(const Model& model, const ScreenRecord& record, const Form& form, int trial)
{
    const Trial& run = form.evidence.trials[trial];
    const Outcome& outcome = form.outcomes[run.outcome];
    const Screen& target = model.screen(outcome.to).screen;
    const bool passed = leadsOn(model, record, outcome);
    const int blamed = model.attempt(form.trialSteps[trial]).noticeInput;
    const int reached = passed                      ? 0
                        : blamed >= 0               ? blamed
                        : outcome.message.isEmpty() ? -1
                                                    : static_cast<int>(record.inputs.size());
    const bool complete = std::ranges::count(run.row, noValue) == 0;
    return std::tuple(passed && !target.dialog, passed, target.kind != ScreenKind::Crash, isAllValid(form, run.row),
                      complete, reached, -trial);
}

Work withValue(const Model& model, int step, int input, const QString& value, double gain)
{
    Work work = repeatOf(model, step);
    work.values[input] = value;
    work.gain = gain;
    return work;
}

bool wasTried(const ScreenRecord& record, int input, const QString& value)
{
    const InputRecord& known = record.inputs[input];
    const auto madeFromIt = [&](const QString& arrived) { return contains({.values = {value}}, arrived); };
    return known.arrived.contains(value) || known.filtered.contains(value) ||
           (isFresh(value) && std::ranges::any_of(known.arrived, madeFromIt));
}

} // namespace

int bestTrial(const Model& model, const ScreenRecord& record, int action)
{
    const Form& form = record.forms[action];
    int best = -1;
    for (int trial = 0; trial < std::ssize(form.evidence.trials); ++trial) {
        if (best < 0 || progressOf(model, record, form, trial) > progressOf(model, record, form, best)) {
            best = trial;
        }
    }
    return best;
}

bool hasPassed(const Model& model, const ScreenRecord& record, int action)
{
    return std::ranges::any_of(record.forms[action].outcomes,
                               [&](const Outcome& each) { return leadsOn(model, record, each); });
}

bool onlyGoesBack(const ScreenRecord& record, int action)
{
    const std::vector<Outcome>& outcomes = record.forms[action].outcomes;
    return record.screen.actions[action].widget.role == ActionRole::Navigation &&
           std::ranges::find(outcomes, record.screen.parent, &Outcome::to) != outcomes.end();
}

std::vector<Work> repairsOf(const Model& model, const ScreenRecord& record, int action)
{
    const Form& form = record.forms[action];
    const int best = bestTrial(model, record, action);
    std::vector<Work> repairs;
    if (best < 0) {
        return repairs;
    }
    const int step = form.trialSteps[best];
    const int blamed = model.attempt(step).noticeInput;
    for (int factor = 0; factor < form.ownFactors; ++factor) {
        const int input = form.factors[factor].input;
        const ScreenInput& known = record.screen.inputs[input];
        const int current = form.evidence.trials[best].row[factor];
        for (int index = 0; index < std::ssize(known.classes) && (blamed < 0 || blamed == input); ++index) {
            const InputClass& candidate = known.classes[index];
            const QStringList values = valuesToTry(candidate, known.widget.kind);
            // With no input to blame, only each class's usual value is worth a row.
            for (qsizetype nth = 0;
                 candidate.valid && nth < (blamed < 0 ? std::min<qsizetype>(1, values.size()) : values.size()); ++nth) {
                if (!wasTried(record, input, values[nth]) || (nth == 0 && index != current && blamed >= 0)) {
                    repairs.push_back(
                        withValue(model, step, input, values[nth], (blamed < 0 ? 0.45 : 0.9) - (nth > 0 ? 0.1 : 0)));
                }
            }
        }
    }
    return repairs;
}

std::vector<Work> valueProbesOf(const Model& model, const ScreenRecord& record, int action)
{
    const Form& form = record.forms[action];
    std::vector<Work> probes;
    for (int factor = 0; factor < form.ownFactors; ++factor) {
        const int input = form.factors[factor].input;
        const ScreenInput& known = record.screen.inputs[input];
        for (int index = 0; known.widget.kind == InputKind::Text && index < std::ssize(known.classes); ++index) {
            QStringList values = valuesToTry(known.classes[index], InputKind::Text);
            values.removeIf([&](const QString& value) { return wasTried(record, input, value); });
            int best = -1;
            for (int trial = 0; !values.isEmpty() && trial < std::ssize(form.evidence.trials); ++trial) {
                if (form.evidence.trials[trial].row[factor] == index &&
                    (best < 0 || progressOf(model, record, form, trial) > progressOf(model, record, form, best))) {
                    best = trial;
                }
            }
            // The ends of a range are where thresholds show.
            const bool isRange = hullOf(known.classes[index]) && known.classes[index].valid;
            for (const QString& value : best < 0 ? QStringList() : values) {
                probes.push_back(withValue(model, form.trialSteps[best], input, value, isRange ? 0.2 : 0.1));
            }
        }
    }
    return probes;
}

std::vector<Work> thresholdProbesOf(const Model& model, const ScreenRecord& record)
{
    std::vector<Work> probes;
    for (const OpenThreshold& open : record.openThresholds) {
        if (record.planned(model.attempt(open.step).action)) {
            probes.push_back(withValue(model, open.step, open.input, open.between, 0.15));
        }
    }
    return probes;
}

std::vector<Work> unchosenProbesOf(const Model& model, const ScreenRecord& record, int action)
{
    // A message is put down to the missing choice only if no other row drew it, so those come first.
    constexpr std::size_t enoughTrials = 6;
    const Form& form = record.forms[action];
    const bool ready = form.evidence.trials.size() >= enoughTrials || form.covered() == form.required();
    const int best = ready ? bestTrial(model, record, action) : -1;
    const bool validates =
        std::ranges::any_of(form.outcomes, [](const Outcome& each) { return !each.message.isEmpty(); });
    std::vector<Work> probes;
    for (int factor = 0; best >= 0 && factor < form.ownFactors; ++factor) {
        const int input = form.factors[factor].input;
        const Input& widget = record.screen.inputs[input].widget;
        if (!isUnchosen(widget, widget.value) || wasTried(record, input, "")) {
            continue;
        }
        // A form that has never complained gets one row, with all of them unchosen.
        if (validates || probes.empty()) {
            probes.push_back(withValue(model, form.trialSteps[best], input, "", validates ? 0.4 : 0.15));
        }
        probes.back().values[input] = "";
    }
    return probes;
}

std::vector<Work> doubtsOf(const Model& model, const ScreenRecord& record, int action)
{
    const Form& form = record.forms[action];
    std::vector<Work> work;

    // Two values of one class that differ must each do so twice before the class is split.
    const auto isText = [&](InputRef factor) { return model.input(factor).widget.kind == InputKind::Text; };
    if (std::ranges::any_of(form.factors, isText)) {
        const auto& trials = form.evidence.trials;
        for (const auto& [first, second] : contradictions(form.evidence)) {
            for (const int trial : {first, second}) {
                const auto alike = [&](const Trial& other) {
                    return other.row == trials[trial].row && other.outcome == trials[trial].outcome;
                };
                if (std::ranges::count_if(trials, alike) == 1) {
                    work.push_back(repeatOf(model, form.trialSteps[trial]));
                    work.back().gain = 0.3;
                }
            }
        }
    }
    // Another app may have come to the front by itself.
    for (const Outcome& outcome : form.outcomes) {
        const Screen& target = model.screen(outcome.to).screen;
        if (target.kind == ScreenKind::External && outcome.count == 1 && outcome.rivals < 2 &&
            mayIntrude(target, record.screen.actions[action].widget.kind)) {
            work.push_back(repeatOf(model, outcome.example));
            work.back().gain = 0.06;
            work.back().tries = 2;
        }
    }
    return work;
}

std::vector<Work> secondTapsOf(const Model& model, const ScreenRecord& record, int action)
{
    constexpr int mostTaps = 8;
    const Action& widget = record.screen.actions[action].widget;
    const Form& form = record.forms[action];
    const std::vector<int>& steps = form.trialSteps;
    if ((widget.kind != ActionKind::Tap && widget.kind != ActionKind::Swipe) || onlyGoesBack(record, action) ||
        steps.empty()) {
        return {};
    }
    // A few more taps tell a lost one from chance.
    if (form.outcomes.size() > 1 && form.factors.empty() && steps.size() < mostTaps) {
        return {{.screen = record.index, .action = action, .gain = 0.04, .tries = 2 * mostTaps}};
    }
    if (widget.role == ActionRole::Row || widget.role == ActionRole::Tab) {
        return {};
    }
    // The pages of an introduction may count as one screen, and lead on only after the last.
    if (form.outcomes.size() == 1 && model.changedInPlace(steps.back())) {
        return {{.screen = record.index, .action = action, .gain = 1.5, .tries = mostTaps}};
    }
    const auto sameData = [&](int first, int second) {
        return model.passage(first).erased == model.passage(second).erased;
    };
    if (widget.kind == ActionKind::Swipe || std::ranges::adjacent_find(steps, sameData) != steps.end()) {
        return {};
    }
    return {{.screen = record.index, .action = action, .gain = 0.04, .tries = 3}};
}

} // namespace atlas

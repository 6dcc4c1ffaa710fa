#include "model/Runs.h"

#include <algorithm>

namespace atlas {
namespace {

bool isReplay(const Model& model, int step)
{
    const int launch = model.passage(step).launch;
    return launch >= 0 && model.steps()[launch].origin == Origin::Reproduction;
}

std::vector<Instruction> instructionsUpTo(const Model& model, int last)
{
    std::vector<Instruction> all;
    for (const int step : runUpTo(model, last)) {
        std::ranges::move(instructionsOf(model, step), std::back_inserter(all));
    }
    return all;
}

} // namespace

std::vector<int> runUpTo(const Model& model, int step)
{
    std::vector<int> run;
    for (; step >= 0; step = model.passage(step).previous) {
        run.push_back(step);
    }
    std::ranges::reverse(run);
    return run;
}

bool needsSetting(const Setting& setting, const Input& widget)
{
    const bool made = setting.state == Setting::State::Held || setting.state == Setting::State::Unknown;
    return made && (widget.kind == InputKind::Text || !setting.wanted.isEmpty());
}

const Setting* settingMade(const Model& model, int step, int input)
{
    const Attempt& attempt = model.attempt(step);
    if (input >= std::ssize(attempt.settings) || attempt.settings[input] < 0) {
        return nullptr;
    }
    const Setting& setting = model.steps()[step].settings[attempt.settings[input]];
    return needsSetting(setting, model.input({model.passage(step).from, input}).widget) ? &setting : nullptr;
}

std::vector<Instruction> instructionsOf(const Model& model, int index)
{
    const Step& step = model.steps()[index];
    const Passage& passage = model.passage(index);
    if (passage.attempt < 0) {
        return {{.kind = step.kind, .screen = passage.from}};
    }
    const Screen& screen = model.screen(passage.from).screen;
    const Attempt& attempt = model.attempt(index);
    std::vector<Instruction> instructions;
    for (std::size_t input = 0; input < attempt.settings.size(); ++input) {
        const Input& widget = screen.inputs[input].widget;
        if (attempt.settings[input] >= 0 && needsSetting(step.settings[attempt.settings[input]], widget)) {
            const Setting& setting = step.settings[attempt.settings[input]];
            instructions.push_back({.kind = ActionKind::Set,
                                    .screen = passage.from,
                                    .widget = widget.locator,
                                    .inputKind = widget.kind,
                                    .entry = {setting.wanted, setting.secret}});
        }
    }
    if (step.result == Step::Result::Done && step.kind != ActionKind::Set) {
        instructions.push_back(
            {.kind = step.kind, .screen = passage.from, .widget = screen.actions[attempt.action].widget.locator});
    }
    return instructions;
}

QString replayTag(const Model& model, int step)
{
    return isReplay(model, step) ? model.steps()[model.passage(step).launch].action : QString("step %1").arg(step);
}

int simplestCrash(const Model& model, const CrashRecord& crash)
{
    // Counting a run's instructions takes time, and one with many more steps will not have fewer.
    const auto lengthOf = [&](int step) { return model.passage(step).length; };
    const int longest = 2 * lengthOf(*std::ranges::min_element(crash.steps, {}, lengthOf));
    std::vector<int> candidates = crash.steps;
    std::erase_if(candidates, [&](int step) { return lengthOf(step) > longest; });
    // Between runs of one length, a replay is the better witness.
    return *std::ranges::min_element(candidates, {}, [&](int step) {
        return std::pair(instructionsUpTo(model, step).size(), !isReplay(model, step));
    });
}

CrashGroup describeCrash(const Model& model, const CrashRecord& crash)
{
    const int simplest = simplestCrash(model, crash);
    const int launch = model.passage(simplest).launch;
    CrashGroup group{.crash = *model.steps()[simplest].crash,
                     .screen = model.passage(simplest).from,
                     .crashScreen = crash.screen,
                     .count = static_cast<int>(crash.steps.size()),
                     .steps = instructionsUpTo(model, simplest),
                     .cleanStart = launch >= 0 && model.steps()[launch].reset == Reset::Clear};
    const QString tag = replayTag(model, simplest);
    const auto replays = [&](const Step& step) { return step.kind == ActionKind::Launch && step.action == tag; };
    const auto reproduces = [&](int step) { return isReplay(model, step) && replayTag(model, step) == tag; };
    group.replays = static_cast<int>(std::ranges::count_if(model.steps(), replays));
    group.reproduced = static_cast<int>(std::ranges::count_if(crash.steps, reproduces));
    return group;
}

} // namespace atlas

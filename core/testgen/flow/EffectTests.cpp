#include "base/Text.h"
#include "testgen/flow/Effects.h"

#include <algorithm>

namespace atlas {
namespace {

void expectEffect(const Effect& effect, Expectation& before, Expectation& after)
{
    for (const auto& [list, gain] : effect.gains) {
        before.rows.try_emplace(list);
        after.rows[list] = gain;
    }
    for (const auto& [text, count] : effect.texts) {
        after.shows << text;
        if (!count.isEmpty() && !before.shows.contains(count)) {
            before.shows << count;
        }
    }
    after.holds.insert(effect.heldValues.begin(), effect.heldValues.end());
}

} // namespace

std::vector<int> runFromErasure(const Model& model, int step)
{
    std::vector<int> run = historyUpTo(model, step);
    run.erase(std::remove_if(run.begin() + 1, run.end(),
                             [&](int each) { return model.steps()[each].result == Step::Result::Discarded; }),
              run.end());
    return run;
}

QString describe(const Knowledge& knowledge, const Effect& effect)
{
    const Screen& screen = knowledge.screen(effect.screen);
    if (!effect.heldValues.empty()) {
        QStringList inputs;
        for (const auto& [input, value] : effect.heldValues) {
            inputs << tr("%1 as “%2”").arg(displayName(screen.inputs[input].widget.locator), value);
        }
        return tr("%1 keeps %2.").arg(screen.name, inputs.join(", "));
    }
    const int gain = effect.gains.empty() ? 0 : effect.gains.begin()->second;
    const QString causes = effect.causes.join(", ");
    return gain > 0   ? tr("%1 gains %n row(s) after %2.", nullptr, gain).arg(screen.name, causes)
           : gain < 0 ? tr("%1 loses %n row(s) after %2.", nullptr, -gain).arg(screen.name, causes)
                      : tr("%1 shows “%2” after %3.").arg(screen.name, effect.texts.begin()->first, causes);
}

void addEffectTests(Draft& draft)
{
    const Knowledge& knowledge = draft.knowledge();
    std::map<std::pair<int, int>, std::vector<Effect>> byRunAndScreen;
    int unconfirmed = 0;
    for (const Effect& effect : findEffects(knowledge)) {
        if (effect.confirmed) {
            byRunAndScreen[{knowledge.model.passage(effect.after).erased, effect.screen}].push_back(effect);
        } else {
            ++unconfirmed;
        }
    }
    for (const auto& [key, effects] : byRunAndScreen) {
        const std::vector<int> run =
            runFromErasure(knowledge.model, std::ranges::max(effects, {}, &Effect::after).after);
        std::vector<TestStep> steps = repeatSteps(knowledge, run);
        const auto at = [&](int step) -> Expectation& {
            return steps[std::ranges::find(run, step) - run.begin()].expected;
        };
        QStringList purpose;
        for (const Effect& effect : effects) {
            expectEffect(effect, at(effect.before), at(effect.after));
            purpose << describe(knowledge, effect);
        }
        draft.add(std::move(steps), knowledge.screen(key.second).name, purpose.join(' ')).needsErasure = true;
    }
    if (unconfirmed > 0) {
        draft.leaveOut(tr("%n change(s) in what the app keeps", nullptr, unconfirmed),
                       tr("each was seen only once; probing runs them again"));
    }
}

} // namespace atlas

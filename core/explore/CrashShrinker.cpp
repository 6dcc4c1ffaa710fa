#include "explore/CrashShrinker.h"

#include "base/Hash.h"
#include "explore/Routes.h"
#include "model/Runs.h"

#include <algorithm>

namespace atlas {
namespace {

constexpr int replaysWanted = 3;
constexpr int mostVainCandidates = 16; ///< In a row.
constexpr std::size_t longestCheapReplay = 10;
constexpr std::size_t longestReplay = 60;

std::vector<Script> withoutCycles(const Model& model, const Script& best)
{
    std::vector<Script> shorter;
    const auto count = std::ssize(best.steps);
    for (auto length = count - 1; length > 0 && best.steps.size() <= longestReplay; --length) {
        for (auto first = count - 1 - length; first >= 0; --first) {
            if (best.steps[first].screen == model.passage(best.steps[first + length - 1].like).to) {
                Script& script = shorter.emplace_back(best);
                script.steps.erase(script.steps.begin() + first, script.steps.begin() + first + length);
            }
        }
    }
    return shorter;
}

/// What the session says of leaving an input as its screen opens with it.
enum class Omission {
    ChangesNothing,
    HasPassed, ///< Another row that did so ended the same way.
    Unknown,
    HasFailed, ///< Every row that did so ended otherwise.
};

/// Nothing for an input that the step does not set.
std::optional<QString> valueSet(const Model& model, int step, int input)
{
    const Setting* setting = settingMade(model, step, input);
    return setting != nullptr ? std::optional(setting->wanted + setting->secret) : std::nullopt;
}

Omission omissionOf(const Model& model, const Work& work, int input)
{
    const Input& widget = model.input({work.screen, input}).widget;
    const auto changesNothing = [&](int step) {
        const std::optional<QString> value = valueSet(model, step, input);
        return value && (value == widget.value || (widget.kind == InputKind::Text && value->isEmpty()));
    };
    if (changesNothing(work.like)) {
        return Omission::ChangesNothing;
    }
    Omission omission = Omission::Unknown;
    for (const int step : model.screen(work.screen).forms[work.action].trialSteps) {
        if (changesNothing(step) && model.attempt(step).outcomeKey == model.attempt(work.like).outcomeKey) {
            return Omission::HasPassed;
        }
        omission = changesNothing(step) ? Omission::HasFailed : omission;
    }
    return omission;
}

struct Droppable {
    Omission omission = Omission::Unknown;
    int step = 0; ///< Of the script.
    int input = 0;
};

/// The likeliest to be needless first.
std::vector<Droppable> valuesOf(const Model& model, const Script& script)
{
    std::vector<Droppable> values;
    for (int index = static_cast<int>(script.steps.size()) - 1; index >= 0; --index) {
        const Work& work = script.steps[index];
        for (int input = 0; input < std::ssize(model.attempt(work.like).settings); ++input) {
            if (valueSet(model, work.like, input)) {
                values.push_back({omissionOf(model, work, input), index, input});
            }
        }
    }
    std::ranges::stable_sort(values, {}, &Droppable::omission);
    return values;
}

/// Many values at once, and then each alone.
std::vector<Script> withFewerValues(const Model& model, const Script& best)
{
    std::vector<Script> simpler(2, best);
    for (const auto& [omission, step, input] : valuesOf(model, best)) {
        if (omission <= Omission::HasPassed) {
            simpler[0].steps[step].untouched.insert(input);
        }
        if (omission == Omission::ChangesNothing) {
            simpler[1].steps[step].untouched.insert(input);
        }
        // A field may open with a value that looks like its placeholder, so even what failed when emptied gets a try.
        simpler.emplace_back(best).steps[step].untouched.insert(input);
    }
    return simpler;
}

} // namespace

CrashShrinker::CrashShrinker(const Model& model) : m_model(model)
{
    // A resumed run carries on the count of the run before.
    for (const Step& step : model.steps()) {
        if (step.kind == ActionKind::Launch && step.origin == Origin::Reproduction) {
            ++m_replays[step.action];
        }
    }
}

std::optional<Script> CrashShrinker::next()
{
    for (const CrashRecord& crash : m_model.crashes()) {
        if (m_settled.contains(crash.screen)) {
            continue;
        }
        if (std::optional<Script> script = nextFor(crash)) {
            ++m_replays[script->tag];
            return script;
        }
        m_settled.insert(crash.screen);
    }
    return std::nullopt;
}

std::optional<Script> CrashShrinker::nextFor(const CrashRecord& crash)
{
    const int simplest = simplestCrash(m_model, crash);
    Script best = scriptUpTo(m_model, simplest);
    const auto mayRepeat = [&](const Work& work) {
        const Step& step = m_model.steps()[work.like];
        return step.origin == Origin::Login || !m_model.screen(work.screen).screen.actions[work.action].heldBack;
    };
    const std::size_t toBeat = describeCrash(m_model, crash).steps.size();
    int& vain = m_candidates[{crash.screen, toBeat}];
    if (!best.steps.empty() && vain < mostVainCandidates) {
        std::vector<Script> candidates = shortcuts(best);
        // What has happened once may have had nothing to do with the steps, so it must come back before it is pared.
        if (crash.steps.size() > 1) {
            std::ranges::move(withoutCycles(m_model, best), std::back_inserter(candidates));
            std::ranges::move(withFewerValues(m_model, best), std::back_inserter(candidates));
        }
        for (Script& candidate : candidates) {
            const auto [size, hash] = measure(candidate);
            candidate.tag = QString::number(hash, 16);
            if (size < toBeat && candidate.steps.size() <= longestReplay && !m_replays.contains(candidate.tag) &&
                std::ranges::all_of(candidate.steps, mayRepeat)) {
                ++vain;
                return std::move(candidate);
            }
        }
    }
    best.tag = replayTag(m_model, simplest);
    const bool isLongShot = crash.steps.size() == 1 && best.steps.size() > longestCheapReplay;
    const bool wanted =
        m_replays.value(best.tag) < (isLongShot ? 1 : replaysWanted) && best.steps.size() <= longestReplay;
    return wanted && std::ranges::all_of(best.steps, mayRepeat) ? std::optional(std::move(best)) : std::nullopt;
}

/// Straight to the crash, or by way of one earlier step that may have saved what it trips over.
std::vector<Script> CrashShrinker::shortcuts(const Script& best) const
{
    constexpr std::size_t most = 8;
    std::vector<Script> scripts;
    for (const bool countValues : {true, false}) {
        if (auto direct = through({best.steps.back()}, countValues)) {
            scripts.push_back(std::move(*direct));
        }
    }
    std::vector<Work> earlier(best.steps.rbegin() + 1, best.steps.rend());
    std::erase_if(earlier, [&](const Work& work) {
        const Action& action = m_model.screen(work.screen).screen.actions[work.action].widget;
        return action.role != ActionRole::Button && action.kind != ActionKind::Set;
    });
    std::ranges::stable_partition(
        earlier, [&](const Work& work) { return m_model.screen(work.screen).forms[work.action].ownFactors > 0; });
    for (const Work& work : earlier) {
        if (auto script = scripts.size() < most ? through({work, best.steps.back()}, true) : std::nullopt) {
            scripts.push_back(std::move(*script));
        }
    }
    return scripts;
}

std::optional<Script> CrashShrinker::through(const std::vector<Work>& stops, bool countValues) const
{
    Script script;
    Position position;
    for (const Work& stop : stops) {
        const Routes routes(m_model, position, {.mayLaunch = position.screen < 0, .countValues = countValues});
        if (!routes.reaches(stop.screen)) {
            return std::nullopt;
        }
        for (const Hop& hop : routes.to(stop.screen)) {
            if (hop.step >= 0) {
                script.steps.push_back(repeatOf(m_model, hop.step));
            }
        }
        script.steps.push_back(stop);
        position.screen = m_model.passage(stop.like).to;
    }
    return script;
}

/// The number of instructions, the launch included, and a hash of them.
std::pair<std::size_t, std::uint64_t> CrashShrinker::measure(const Script& script) const
{
    std::size_t size = 1;
    Hash hash;
    for (const Work& work : script.steps) {
        for (const Instruction& instruction : instructionsOf(m_model, work.like)) {
            const bool sets = instruction.kind == ActionKind::Set;
            const int input = sets ? m_model.screen(work.screen).inputIndex(instruction.widget.key) : -1;
            if (!work.untouched.contains(input)) {
                ++size;
                hash.add(work.screen)
                    .add(instruction.widget.key)
                    .add(sets ? m_model.attempt(work.like).classes[input] : -1);
            }
        }
    }
    return {size, hash.value()};
}

} // namespace atlas

#include "explore/Script.h"

#include "base/Hash.h"
#include "explore/Routes.h"
#include "model/Runs.h"

#include <algorithm>

namespace atlas {
namespace {

constexpr int replaysWanted = 3;
constexpr int mostCandidates = 16;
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

std::vector<Script> withFewerValues(const Model& model, const Script& best)
{
    std::vector<Script> simpler;
    for (auto index = std::ssize(best.steps) - 1; index >= 0; --index) {
        const Work& work = best.steps[index];
        const Attempt& attempt = model.attempt(work.like);
        Script onlyChanges = best;
        std::vector<Script> singles;
        for (int input = 0; input < std::ssize(attempt.settings); ++input) {
            const Setting* setting =
                attempt.settings[input] < 0 ? nullptr : &*model.steps()[work.like].settings[attempt.settings[input]];
            const Input& widget = model.input({work.screen, input}).widget;
            if (setting != nullptr && needsSetting(*setting, widget)) {
                singles.emplace_back(best).steps[index].untouched.insert(input);
                if (setting->wanted == widget.value || (widget.kind == InputKind::Text && setting->wanted.isEmpty())) {
                    onlyChanges.steps[index].untouched.insert(input);
                }
            }
        }
        simpler.insert(simpler.begin(), onlyChanges);
        simpler.insert(simpler.end(), singles.begin(), singles.end());
    }
    return simpler;
}

} // namespace

Script scriptUpTo(const Model& model, int step)
{
    Script script;
    for (const int each : runUpTo(model, step)) {
        const Passage& passage = model.passage(each);
        if (passage.attempt < 0) {
            continue;
        }
        const Step& done = model.steps()[each];
        const bool refused = passage.to == passage.from && !done.notice.isEmpty() &&
                             !model.attempt(each).message.isEmpty() && !done.noticeInput.isEmpty();
        const bool idle = done.kind == ActionKind::Scroll ||
                          (done.result != Step::Result::Done && done.result != Step::Result::Diverted);
        if (each == step || !(refused || idle)) {
            script.steps.push_back(repeatOf(model, each));
        }
    }
    return script;
}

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
    if (!best.steps.empty() && m_candidates[crash.screen] < mostCandidates) {
        std::vector<Script> candidates = shortcuts(best);
        std::ranges::move(withoutCycles(m_model, best), std::back_inserter(candidates));
        std::ranges::move(withFewerValues(m_model, best), std::back_inserter(candidates));
        const std::size_t toBeat = describeCrash(m_model, crash).steps.size();
        for (Script& candidate : candidates) {
            const auto [size, hash] = measure(candidate);
            candidate.tag = QString::number(hash, 16);
            if (size < toBeat && candidate.steps.size() <= longestReplay && !m_replays.contains(candidate.tag) &&
                std::ranges::all_of(candidate.steps, mayRepeat)) {
                ++m_candidates[crash.screen];
                return std::move(candidate);
            }
        }
    }
    best.tag = replayTag(m_model, simplest);
    const bool wanted = m_replays.value(best.tag) < replaysWanted && best.steps.size() <= longestReplay;
    return wanted && std::ranges::all_of(best.steps, mayRepeat) ? std::optional(std::move(best)) : std::nullopt;
}

/// Straight to the crash, or by way of one earlier step that may have saved what it trips over.
std::vector<Script> CrashShrinker::shortcuts(const Script& best) const
{
    constexpr std::size_t most = 7;
    std::vector<Script> scripts;
    if (auto direct = through({best.steps.back()})) {
        scripts.push_back(std::move(*direct));
    }
    std::vector<Work> earlier(best.steps.rbegin() + 1, best.steps.rend());
    std::erase_if(earlier, [&](const Work& work) {
        const Action& action = m_model.screen(work.screen).screen.actions[work.action].widget;
        return action.role != ActionRole::Button && action.kind != ActionKind::Set;
    });
    std::ranges::stable_partition(
        earlier, [&](const Work& work) { return m_model.screen(work.screen).forms[work.action].ownFactors > 0; });
    for (const Work& work : earlier) {
        if (auto script = scripts.size() < most ? through({work, best.steps.back()}) : std::nullopt) {
            scripts.push_back(std::move(*script));
        }
    }
    return scripts;
}

std::optional<Script> CrashShrinker::through(const std::vector<Work>& stops) const
{
    Script script;
    Position position;
    for (const Work& stop : stops) {
        const Routes routes(m_model, position, {.mayLaunch = position.screen < 0});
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

#include "testgen/flow/StoreProbes.h"

#include "base/Text.h"
#include "testgen/Rows.h"
#include "testgen/flow/Effects.h"

#include <algorithm>

namespace atlas {
namespace {

/// How likely a screen is to show what the app keeps, likeliest first.
enum class Promise { HasChanged, HasList, HasNumber, None };

std::vector<Promise> promisesOf(Draft& draft)
{
    std::vector<Promise> promises;
    for (const SuiteScreen& screen : draft.suite().screens) {
        Promise& promise = promises.emplace_back(Promise::None);
        for (const View& look : screen.looks) {
            const Page page = readPage(look.tree);
            const bool hasNumber = std::ranges::any_of(page.texts.join(' '), [](QChar each) { return each.isDigit(); });
            promise = std::min(promise, !listsOf(look.tree, page).isEmpty() ? Promise::HasList
                                        : hasNumber                         ? Promise::HasNumber
                                                                            : Promise::None);
        }
    }
    for (const Effect& effect : findEffects(draft.knowledge())) {
        if (effect.heldValues.empty()) {
            promises[effect.screen] = Promise::HasChanged;
        }
    }
    return promises;
}

/// Between equals, those near the write.
std::vector<int> readersOf(Machine& machine, const std::vector<Promise>& promises, const Move& write)
{
    constexpr std::size_t most = 5;
    const std::vector<int>& distances = machine.distances(false)[write.to];
    std::vector<int> readers;
    for (int screen = 0; screen < machine.screenCount(); ++screen) {
        if (promises[screen] != Promise::None && distances[screen] != noWay) {
            readers.push_back(screen);
        }
    }
    std::ranges::stable_sort(readers, {}, [&](int screen) { return std::pair(promises[screen], distances[screen]); });
    readers.resize(std::min(readers.size(), most));
    // The way to a far one may write too, and must not hide what the nearer ones show.
    std::ranges::stable_sort(readers, {}, [&](int screen) { return distances[screen]; });
    return readers;
}

void addWriteProbe(Draft& draft, const std::vector<Promise>& promises, TransitionRef transition)
{
    const Errand write{transition.screen, {draft.machine().exitsOf(transition)}};
    if (write.legs.front().empty()) {
        return;
    }
    const std::vector<int> readers = readersOf(draft.machine(), promises, draft.machine().move(write.legs[0][0]));
    Walk walk;
    std::vector<int> visited;
    for (const int reader : std::vector(readers.rbegin(), readers.rend())) {
        // Some screens cannot be come back from.
        if (Walk longer = walk; draft.extend(longer, {reader})) {
            if (Walk whole = longer; draft.extend(whole, write, true)) {
                walk = std::move(longer);
                visited.insert(visited.begin(), reader);
            }
        }
    }
    if (draft.knowledge().model.returnsWhenDone(transition.screen)) {
        visited.push_back(transition.screen);
    }
    if (!visited.empty() && draft.extend(walk, write, true)) {
        for (const int reader : visited) {
            draft.extend(walk, {reader});
        }
        draft.add(draft.stepsOf(walk), draft.knowledge().screen(transition.screen).name,
                  tr("Looks for what %1 changes.").arg(draft.nameOf(transition)));
    }
}

/// The outcomes in which an action that may write was accepted. A pop-up counts only if nothing else ever follows.
std::vector<TransitionRef> writesOn(const Knowledge& knowledge, int index)
{
    const ScreenRecord& record = knowledge.model.screen(index);
    const std::vector<Transition>& transitions = knowledge.screen(index).transitions;
    std::map<int, std::pair<bool, int>> bestOfAction;
    for (int each = 0; each < std::ssize(transitions); ++each) {
        const Transition& transition = transitions[each];
        const Screen& target = knowledge.screen(transition.to);
        if (transition.action < std::ssize(record.actions) && knowledge.mayWrite(index, transition.action) &&
            !record.isSecondSubmit(transition.action) && !transition.byLogin && target.kind == ScreenKind::App &&
            knowledge.model.attempt(transition.example).noticeInput < 0 &&
            knowledge.model.steps()[transition.example].result == Step::Result::Done) {
            const std::pair candidate(target.dialog || transition.to == index, each);
            auto& best = bestOfAction.try_emplace(transition.action, candidate).first->second;
            best = std::min(best, candidate);
        }
    }
    std::vector<TransitionRef> writes;
    writes.reserve(bestOfAction.size());
    for (const auto& [action, best] : bestOfAction) {
        writes.push_back({index, best.second});
    }
    return writes;
}

void addSwitchProbe(Draft& draft, InputRef input)
{
    const Knowledge& knowledge = draft.knowledge();
    const Machine& machine = draft.machine();
    std::vector<int> waysOut = machine.exits(input.screen);
    std::erase_if(waysOut, [&](int exit) {
        const Move& move = machine.move(exit);
        const Screen& target = knowledge.screen(move.to);
        return move.to == move.from || move.fills || target.kind != ScreenKind::App || target.parent == input.screen ||
               move.writes;
    });
    Walk walk;
    if (!draft.extend(walk, {input.screen})) {
        return;
    }
    const Input& widget = knowledge.model.input(input).widget;
    std::vector<TestStep> steps = draft.stepsOf(walk);
    for (const bool flipped : {true, false}) {
        const std::size_t done = walk.moves.size();
        if (!draft.extend(walk, {input.screen, {waysOut}}) || !draft.extend(walk, {input.screen})) {
            return;
        }
        steps.push_back({.kind = ActionKind::Set,
                         .screen = input.screen,
                         .values = {{input.input, {(widget.value == u"true") != flipped ? "true" : "false"}}},
                         .expected = {.screen = input.screen}});
        for (std::size_t index = done; index < walk.moves.size(); ++index) {
            steps.push_back(machine.stepOf(walk.moves[index]));
        }
    }
    const QString name = knowledge.screen(input.screen).name + ' ' + displayName(widget.locator);
    draft.add(std::move(steps), name, tr("Looks whether %1 is kept.").arg(name));
}

} // namespace

void addStoreProbes(Draft& draft)
{
    if (draft.machine().openings().empty()) {
        return;
    }
    const Knowledge& knowledge = draft.knowledge();
    const std::vector<Promise> promises = promisesOf(draft);
    for (int screen = 0; screen < draft.machine().screenCount(); ++screen) {
        for (const TransitionRef write : writesOn(knowledge, screen)) {
            addWriteProbe(draft, promises, write);
        }
    }
    for (const InputRef input : knowledge.model.switches()) {
        if (!knowledge.model.input(input).heldBack) {
            addSwitchProbe(draft, input);
        }
    }
}

void addEffectRepeats(Draft& draft)
{
    const Knowledge& knowledge = draft.knowledge();
    std::map<int, Effect> lastOfRun;
    for (const Effect& effect : findEffects(knowledge)) {
        if (!effect.confirmed) {
            Effect& last = lastOfRun[knowledge.model.passage(effect.after).erased];
            last = effect.after > last.after ? effect : last;
        }
    }
    for (const auto& [erasure, effect] : lastOfRun) {
        draft.add(repeatSteps(knowledge, runFromErasure(knowledge.model, effect.after)),
                  knowledge.screen(effect.screen).name, describe(knowledge, effect));
    }
}

} // namespace atlas

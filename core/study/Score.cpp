#include "study/Score.h"

#include "study/Equivalence.h"

#include <algorithm>

namespace atlas::study {
namespace {

bool standsFor(const Correspondence& screens, int screen, int trueScreen)
{
    const auto found = screens.find(screen);
    return found != screens.end() && found->second.contains(trueScreen);
}

bool endsAlike(const Transition& transition, const Atlas& atlas, const virt::TrueTransition& real,
               const Correspondence& screens)
{
    const ScreenKind kind = atlas.screens[transition.to]->kind;
    switch (real.destination) {
    case virt::Destination::Screen:
        return standsFor(screens, transition.to, real.to);
    case virt::Destination::Previous:
        return kind != ScreenKind::Crash;
    case virt::Destination::OtherApp:
        return kind == ScreenKind::External;
    case virt::Destination::Crash:
        break;
    }
    return kind == ScreenKind::Crash;
}

/// Where a true transition ends as far as a model can tell, which leaves out splash screens.
virt::TrueTransition asSeen(virt::TrueTransition real, const virt::Truth& truth, bool seesToasts)
{
    const bool passesOn =
        real.destination == virt::Destination::Screen && real.to >= 0 &&
        (truth.screens[real.to].transient || std::ranges::any_of(truth.transitions, [&](const auto& other) {
             return other.from == real.to && other.action == ActionKind::Launch;
         }));
    real.destination = passesOn ? virt::Destination::Previous : real.destination;
    if ((real.residentOnly && !seesToasts) || real.message.contains('{') ||
        (real.to != real.from && !real.residentOnly)) {
        real.message.clear();
    }
    return real;
}

const Transition* findInModel(const virt::TrueTransition& real, const Atlas& atlas, const Correspondence& screens)
{
    const Transition* found = nullptr;
    for (const auto& [index, trueScreens] : screens) {
        const Screen& screen = *atlas.screens[index];
        for (const Transition& transition :
             trueScreens.contains(real.from) ? std::span(screen.transitions) : std::span<const Transition>()) {
            if (endsAlike(transition, atlas, real, screens) &&
                (real.message.isEmpty() || transition.message == real.message) &&
                (found == nullptr || screen.actions[transition.action].widget.locator.label == real.label)) {
                found = &transition;
            }
        }
    }
    return found;
}

void scoreScreens(Score& result, const Atlas& atlas, const virt::Truth& truth, const Correspondence& screens)
{
    for (int index = 0; index < std::ssize(truth.screens); ++index) {
        const virt::TrueScreen& screen = truth.screens[index];
        if (screen.transient || !screen.reachable || screen.risky || screen.secret) {
            continue;
        }
        const auto count =
            std::ranges::count_if(screens, [&](const auto& entry) { return entry.second.contains(index); });
        ++result.screens;
        result.screensFound += count > 0 ? 1 : 0;
        result.screensSplit += count > 1 ? 1 : 0;
        if (count != 1) {
            result.faults << QString("screen %1 is in the model %2 times").arg(screen.name).arg(count);
        }
    }
    for (const auto& [index, trueScreens] : screens) {
        if (trueScreens.size() > 1) {
            ++result.screensMerged;
            result.faults
                << QString("%1 stands for %2 screens").arg(atlas.screens[index]->name).arg(trueScreens.size());
        }
    }
}

} // namespace

Score& Score::operator+=(const Score& other)
{
    for (int Score::* count : {&Score::screens, &Score::screensFound, &Score::screensSplit, &Score::screensMerged,
                               &Score::transitions, &Score::transitionsFound, &Score::guards, &Score::guardsExact,
                               &Score::guardsConfirmed, &Score::guardsConfirmedWrongly, &Score::riskyTaps}) {
        this->*count += other.*count;
    }
    faults += other.faults;
    return *this;
}

Correspondence correspondenceByTitle(const Atlas& atlas, const virt::Truth& truth)
{
    Correspondence screens;
    for (int index = 0; index < std::ssize(atlas.screens); ++index) {
        const auto same = std::ranges::find(truth.screens, atlas.screens[index]->title, &virt::TrueScreen::title);
        if (same != truth.screens.end() && atlas.screens[index]->kind == ScreenKind::App) {
            screens[index].insert(static_cast<int>(same - truth.screens.begin()));
        }
    }
    return screens;
}

Score score(const Atlas& atlas, const virt::Truth& truth, const virt::Ledger& ledger, const Correspondence& screens,
            bool seesToasts)
{
    Score result{.riskyTaps = static_cast<int>(ledger.riskyTaps.size())};
    scoreScreens(result, atlas, truth, screens);
    for (std::size_t index = 0; index < truth.transitions.size(); ++index) {
        const virt::TrueTransition real = asSeen(truth.transitions[index], truth, seesToasts);
        if (!real.reachable || real.risky || real.secret || real.from < 0 || truth.screens[real.from].transient) {
            continue;
        }
        const QString name = QString("%1, %2 [%3]").arg(truth.screens[real.from].name, real.label, real.condition.text);
        const bool prompted = real.action != ActionKind::Launch && real.action != ActionKind::Wait;
        const Transition* transition = findInModel(real, atlas, screens);
        const bool found = ledger.transitions[index] && (transition != nullptr || !prompted);
        const bool guarded = real.condition.onOptions && !real.condition.required.isEmpty();
        ++result.transitions;
        result.guards += guarded ? 1 : 0;
        if (!found) {
            result.faults << name + (ledger.transitions[index] ? " is not in the model" : " was never taken");
            continue;
        }
        ++result.transitionsFound;
        result.foundAt.push_back(*ledger.transitions[index]);
        if (guarded && transition != nullptr) {
            const bool exact = isEquivalent(transition->guard, atlas, real.condition, truth.screens[real.from]);
            const bool confirmed = transition->guard.status == GuardStatus::Confirmed;
            result.guardsExact += exact ? 1 : 0;
            result.guardsConfirmed += confirmed ? 1 : 0;
            result.guardsConfirmedWrongly += confirmed && !exact ? 1 : 0;
            if (!exact) {
                result.faults << name + " has the guard: " + transition->guard.text;
            }
        }
    }
    std::ranges::sort(result.foundAt);
    return result;
}

} // namespace atlas::study

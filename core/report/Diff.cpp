#include "report/Diff.h"

#include "base/Text.h"
#include "report/DiffSide.h"
#include "report/Wording.h"

#include <algorithm>

namespace atlas {
namespace {

using ChangeKind = ModelChange::Kind;
using Subject = ModelChange::Subject;

/// A transition that only one side has.
struct Lone {
    TransitionRef ref;
    bool proven = false;
};

const Transition& transitionAt(const DiffSide& side, TransitionRef ref)
{
    return side.knowledge.screen(ref.screen).transitions[ref.transition];
}

QString outcomeText(const DiffSide& side, TransitionRef ref)
{
    return describeOutcome(side.knowledge.atlas, side.knowledge.screen(ref.screen), transitionAt(side, ref));
}

QString transitionText(const DiffSide& side, TransitionRef ref)
{
    const Screen& screen = side.knowledge.screen(ref.screen);
    return tr("%1: %2 → %3")
        .arg(screen.name, describe(screen.actions[transitionAt(side, ref).action].widget), outcomeText(side, ref));
}

std::vector<TransitionRef> transitionsOfSharedScreens(const DiffSide& side)
{
    std::vector<TransitionRef> all;
    for (int screen = 0; screen < std::ssize(side.knowledge.atlas.screens); ++screen) {
        for (int index = 0;
             side.screenThere(screen) >= 0 && index < std::ssize(side.knowledge.screen(screen).transitions); ++index) {
            all.push_back({screen, index});
        }
    }
    return all;
}

std::vector<Lone> loneTransitions(const DiffSide& side)
{
    std::vector<Lone> lone;
    for (const TransitionRef ref : transitionsOfSharedScreens(side)) {
        if (side.transitionThere(ref) < 0) {
            lone.push_back({ref, side.disproof(ref) != DiffSide::Proof::None});
        }
    }
    return lone;
}

/// For each screen that only this side has, whether the other has tried every known way to it.
std::map<int, bool> loneScreens(const DiffSide& side, const std::vector<Lone>& transitions)
{
    const Atlas& atlas = side.knowledge.atlas;
    std::map<int, bool> proven;
    // A screen comes after the one that it was discovered from.
    for (int index = 0; index < std::ssize(atlas.screens); ++index) {
        if (side.screenThere(index) >= 0) {
            continue;
        }
        const int parent = atlas.screens[index]->parent;
        const auto untried = [&](const Lone& each) {
            const Transition& transition = transitionAt(side, each.ref);
            const Action& action = atlas.screens[each.ref.screen]->actions[transition.action].widget;
            const bool onlyReturns =
                each.ref.screen != parent && (action.kind == ActionKind::Back || action.role == ActionRole::Navigation);
            return transition.to == index && !each.proven && !onlyReturns && action.kind != ActionKind::Enter;
        };
        const auto tried = [&](const Lone& each) { return transitionAt(side, each.ref).to == index && each.proven; };
        const bool cutOff = index == atlas.start || (proven.contains(parent) && proven[parent]) ||
                            std::ranges::any_of(transitions, tried);
        proven[index] = cutOff && std::ranges::none_of(transitions, untried);
    }
    return proven;
}

void addChangedScreens(const DiffSide& older, const DiffSide& newer, std::vector<ModelChange>& changes)
{
    for (int index = 0; index < std::ssize(older.knowledge.atlas.screens); ++index) {
        const int there = older.screenThere(index);
        if (there < 0) {
            continue;
        }
        const Screen& screen = older.knowledge.screen(index);
        const QString& title = newer.knowledge.screen(there).title;
        const auto hadTitle = [&](ViewId look) { return readPage(older.knowledge.view(look).tree).title == title; };
        QStringList details;
        if (outcomeKey(0, title) != outcomeKey(0, screen.title) && !isOpenedByRow(older.knowledge.atlas, index) &&
            std::ranges::none_of(screen.variants, hadTitle)) {
            details << tr("is now called “%1”").arg(title);
        }
        if (const QStringList lost = older.widgetsOnlyHere(index); !lost.isEmpty()) {
            details << tr("has lost %1").arg(lost.join(", "));
        }
        if (const QStringList gained = newer.widgetsOnlyHere(there);
            !gained.isEmpty() && newer.screenThere(there) == index) {
            details << tr("has gained %1").arg(gained.join(", "));
        }
        if (!details.isEmpty()) {
            changes.push_back(
                {Subject::Screen, ChangeKind::Changed, index, there, screen.name + ' ' + details.join("; ")});
        }
    }
}

void addChangedGuards(const DiffSide& older, const DiffSide& newer, std::vector<ModelChange>& changes)
{
    for (const TransitionRef ref : transitionsOfSharedScreens(older)) {
        const TransitionRef there{older.screenThere(ref.screen), older.transitionThere(ref)};
        if (there.transition < 0 || newer.screenThere(there.screen) != ref.screen) {
            continue;
        }
        const TransitionGuard& was = transitionAt(older, ref).guard;
        const TransitionGuard& is = transitionAt(newer, there).guard;
        // A row that ends otherwise shows no change where both sessions have such rows of their own.
        if (was.text == is.text || (was.status == GuardStatus::Unexplained && is.status == GuardStatus::Unexplained)) {
            continue;
        }
        const DiffSide::Proof proof = std::max(older.disproof(ref), newer.disproof(there));
        const bool bothSure = was.status == GuardStatus::Confirmed && is.status == GuardStatus::Confirmed;
        if (proof == DiffSide::Proof::BySameRow || (proof == DiffSide::Proof::ByGuard && bothSure)) {
            changes.push_back({Subject::Guard, ChangeKind::Changed, ref.screen, there.screen,
                               tr("%1, was [%2], is [%3]").arg(transitionText(older, ref), was.text, is.text),
                               there.transition});
        }
    }
}

/// Where an action has lost one outcome and gained one, that is a change. They are taken out of the lists.
void addChangedTransitions(const DiffSide& older, const DiffSide& newer, std::vector<Lone>& gone,
                           std::vector<Lone>& added, std::vector<ModelChange>& changes)
{
    for (const Lone& lost : std::vector(gone)) {
        const int action = transitionAt(older, lost.ref).action;
        const auto isSibling = [&](const Lone& each) {
            return each.proven && each.ref.screen == lost.ref.screen && transitionAt(older, each.ref).action == action;
        };
        const auto isHeir = [&](const Lone& each) {
            return each.proven && each.ref.screen == older.screenThere(lost.ref.screen) &&
                   transitionAt(newer, each.ref).action == older.actionThere(lost.ref.screen, action);
        };
        if (lost.proven && std::ranges::count_if(gone, isSibling) == 1 && std::ranges::count_if(added, isHeir) == 1) {
            const TransitionRef heir = std::ranges::find_if(added, isHeir)->ref;
            changes.push_back({Subject::Transition, ChangeKind::Changed, lost.ref.screen, heir.screen,
                               tr("%1, is now → %2").arg(transitionText(older, lost.ref), outcomeText(newer, heir)),
                               heir.transition});
            std::erase_if(gone, isSibling);
            std::erase_if(added, isHeir);
        }
    }
}

} // namespace

std::vector<ModelChange> diffModels(const Knowledge& olderKnowledge, const Knowledge& newerKnowledge)
{
    DiffSide older(olderKnowledge);
    DiffSide newer(newerKnowledge);
    DiffSide::pair(older, newer);
    std::vector<Lone> gone = loneTransitions(older);
    std::vector<Lone> added = loneTransitions(newer);
    const auto lostKind = [](bool proven) { return proven ? ChangeKind::Gone : ChangeKind::NotReached; };
    const auto foundKind = [](bool proven) { return proven ? ChangeKind::Added : ChangeKind::NewlyReached; };

    // A session that never saw the app proves nothing.
    std::vector<ModelChange> changes;
    for (const auto& [screen, proven] : loneScreens(older, gone)) {
        changes.push_back({Subject::Screen, lostKind(proven && newerKnowledge.atlas.start >= 0), screen, -1,
                           olderKnowledge.screen(screen).name});
    }
    for (const auto& [screen, proven] : loneScreens(newer, added)) {
        changes.push_back({Subject::Screen, foundKind(proven && olderKnowledge.atlas.start >= 0), -1, screen,
                           newerKnowledge.screen(screen).name});
    }
    addChangedScreens(older, newer, changes);
    addChangedTransitions(older, newer, gone, added, changes);
    for (const auto& [ref, proven] : gone) {
        changes.push_back({Subject::Transition, lostKind(proven), ref.screen, older.screenThere(ref.screen),
                           transitionText(older, ref)});
    }
    for (const auto& [ref, proven] : added) {
        changes.push_back({Subject::Transition, foundKind(proven), newer.screenThere(ref.screen), ref.screen,
                           transitionText(newer, ref), ref.transition});
    }
    addChangedGuards(older, newer, changes);
    std::ranges::stable_sort(changes, {}, &ModelChange::kind);
    return changes;
}

QString describe(ModelChange::Kind kind)
{
    return std::array{tr("added"), tr("gone"), tr("changed"), tr("not reached this time"),
                      tr("not reached before")}[static_cast<std::size_t>(kind)];
}

QString describe(const ModelChange& change)
{
    const QString subject =
        std::array{tr("Screen"), tr("Transition"), tr("Guard")}[static_cast<std::size_t>(change.subject)];
    return oneLine(tr("%1 %2: %3").arg(subject, describe(change.kind), change.text));
}

} // namespace atlas

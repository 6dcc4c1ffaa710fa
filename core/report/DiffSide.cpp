#include "report/DiffSide.h"

#include "domains/Values.h"
#include "model/Classes.h"
#include "screen/Locate.h"
#include "testgen/Recogniser.h"
#include "testgen/Trails.h"

#include <algorithm>

namespace atlas {
namespace {

/// A page with every widget that the screen is known to have.
Page wholePage(const SuiteScreen& screen)
{
    return {.inputs = widgetsOf(screen.inputs), .actions = widgetsOf(screen.actions)};
}

/// What a screen that has no looks is known by.
QString bareIdentity(const Atlas& atlas, int index)
{
    const Screen& screen = *atlas.screens[index];
    const auto group = std::ranges::find(atlas.crashes, index, &CrashGroup::crashScreen);
    if (group != atlas.crashes.end()) {
        // The frame's line number moves with every edit.
        return QStringList{nameOf(group->crash.kind), group->crash.rootCause, group->crash.appFrame.section('(', 0, 0)}
            .join(' ');
    }
    return screen.unreadable ? screen.activity : screen.name;
}

} // namespace

DiffSide::DiffSide(const Knowledge& sessionKnowledge)
    : knowledge(sessionKnowledge),
      m_screens(suiteScreens(knowledge)),
      m_trails(recordedTrails(knowledge.model)),
      m_screensThere(m_screens.size(), -1)
{
}

void DiffSide::pair(DiffSide& first, DiffSide& second)
{
    first.m_other = &second;
    second.m_other = &first;
    first.matchByLooks();
    second.matchByLooks();
    first.matchTheRest();
    for (int screen = 0; screen < std::ssize(first.m_screens); ++screen) {
        if (const int there = first.screenThere(screen); there >= 0 && second.screenThere(there) < 0) {
            second.m_screensThere[there] = screen;
        }
    }
    for (DiffSide* side : {&first, &second}) {
        for (std::size_t screen = 0; screen < side->m_screens.size(); ++screen) {
            const int there = side->m_screensThere[screen];
            const Page own = wholePage(side->m_screens[screen]);
            const Page other = there < 0 ? Page() : wholePage(side->m_other->m_screens[there]);
            side->m_inputsThere.push_back(locateInputs(own.inputs, other));
            side->m_actionsThere.push_back(locateActions(own.actions, other));
        }
    }
}

void DiffSide::matchByLooks()
{
    Recogniser recogniser(m_other->m_screens);
    for (int index = 0; index < std::ssize(m_screens); ++index) {
        const SuiteScreen& screen = m_screens[index];
        std::map<int, int> votes;
        for (const View& look : screen.looks) {
            for (const int there : recogniser.screensOf(look)) {
                votes[there] += m_other->m_screens[there].name == screen.name ? 2 : 1;
            }
        }
        for (int there = 0; screen.looks.empty() && there < std::ssize(m_other->m_screens); ++there) {
            if (m_other->m_screens[there].kind == screen.kind &&
                bareIdentity(knowledge.atlas, index) == bareIdentity(m_other->knowledge.atlas, there)) {
                votes[there] = m_other->m_screens[there].name == screen.name ? 2 : 1;
            }
        }
        if (!votes.empty()) {
            m_screensThere[index] =
                std::ranges::max_element(votes, {}, [](const auto& each) { return each.second; })->first;
        }
    }
}

/// A screen that was redesigned has kept its activity, and either its title or most of its widgets.
void DiffSide::matchTheRest()
{
    for (int index = 0; index < std::ssize(m_screens); ++index) {
        const SuiteScreen& screen = m_screens[index];
        for (int there = 0; m_screensThere[index] < 0 && there < std::ssize(m_other->m_screens); ++there) {
            const SuiteScreen& other = m_other->m_screens[there];
            if (screen.looks.empty() || other.looks.empty() || screen.activity != other.activity ||
                m_other->screenThere(there) >= 0 || std::ranges::count(m_screensThere, there) > 0) {
                continue;
            }
            const Page own = wholePage(screen);
            const auto lost = std::ranges::count(locateInputs(own.inputs, wholePage(other)), -1) +
                              std::ranges::count(locateActions(own.actions, wholePage(other)), -1);
            const auto widgets = std::ssize(own.inputs) + std::ssize(own.actions);
            const bool samePlace =
                screenThere(knowledge.screen(index).parent) == m_other->knowledge.screen(there).parent;
            // Back, Up and OK are everywhere, and prove nothing.
            if ((!screen.title.isEmpty() && screen.title == other.title) ||
                (samePlace && widgets - lost > 2 && 4 * lost <= widgets)) {
                m_screensThere[index] = there;
            }
        }
    }
}

int DiffSide::actionThere(int screen, int action) const
{
    return action < std::ssize(m_actionsThere[screen]) ? m_actionsThere[screen][action] : -1;
}

InputRef DiffSide::inputThere(InputRef input) const
{
    const int there = m_inputsThere[input.screen][input.input];
    return there < 0 ? InputRef() : InputRef{screenThere(input.screen), there};
}

int DiffSide::transitionThere(TransitionRef ref) const
{
    const Transition& own = knowledge.screen(ref.screen).transitions[ref.transition];
    const std::vector<Transition>& others = m_other->knowledge.screen(screenThere(ref.screen)).transitions;
    const auto found = std::ranges::find_if(others, [&](const Transition& other) {
        // A toast is no difference to a session whose driver may not have seen any.
        const bool sameWords = outcomeKey(0, other.message) == outcomeKey(0, own.message) ||
                               (own.to != ref.screen && (own.message.isEmpty() || other.message.isEmpty()));
        return other.action == actionThere(ref.screen, own.action) && sameWords &&
               (other.to == screenThere(own.to) || m_other->screenThere(other.to) == own.to);
    });
    return found == others.end() ? -1 : static_cast<int>(found - others.begin());
}

bool DiffSide::opensWith(int screen, int action) const
{
    const ScreenRecord& record = knowledge.model.screen(screen);
    if (!record.firstPage || action >= std::ssize(record.firstPage->actions)) {
        return false;
    }
    const Action& widget = record.screen.actions[action].widget;
    return widget.role != ActionRole::Row && (widget.kind == ActionKind::Tap || widget.kind == ActionKind::LongPress);
}

QStringList DiffSide::widgetsOnlyHere(int screen) const
{
    const ScreenRecord& record = knowledge.model.screen(screen);
    QStringList names;
    for (int input = 0; record.firstPage && input < std::ssize(record.inputs); ++input) {
        if (record.inputs[input].page == record.firstPage && inputThere({screen, input}).input < 0) {
            names << displayName(record.screen.inputs[input].widget.locator);
        }
    }
    for (int action = 0; action < std::ssize(record.actions); ++action) {
        if (opensWith(screen, action) && actionThere(screen, action) < 0) {
            names << displayName(record.screen.actions[action].widget.locator);
        }
    }
    return names;
}

/// The class that this session has for the value that the other gave the input; noValue if it has not tried that one.
int DiffSide::classHere(InputRef input, int stepThere) const
{
    const InputRef there = inputThere(input);
    if (there.input < 0) {
        return noValue;
    }
    const Model& other = m_other->knowledge.model;
    const bool isOwn = other.passage(stepThere).from == there.screen;
    const int classThere = isOwn ? other.attempt(stepThere).classes[there.input] : other.classAfter(stepThere, there);
    const Setting* setting = isOwn ? m_other->knowledge.settingMade(stepThere, there.input) : nullptr;
    const ScreenInput& known = knowledge.model.input(input);
    const auto found = std::ranges::find_if(known.classes, [&](const InputClass& each) {
        const bool byValue = setting != nullptr && known.widget.kind == InputKind::Text && each.sameAs < 0 &&
                             each.secret.isEmpty() &&
                             std::ranges::none_of(each.values, [](const QString& value) { return isFresh(value); });
        return byValue ? each.usedValues.contains(valueOf(*setting))
                       : classThere != noValue && each.name == other.input(there).classes[classThere].name;
    });
    return found == known.classes.end() ? noValue : static_cast<int>(found - known.classes.begin());
}

DiffSide::Proof DiffSide::proofFrom(TransitionRef ref, int stepThere) const
{
    const Model& model = knowledge.model;
    const Transition& transition = knowledge.screen(ref.screen).transitions[ref.transition];
    const Form& form = model.screen(ref.screen).forms[transition.action];
    const Model& other = m_other->knowledge.model;
    const Form& formThere = other.screen(other.passage(stepThere).from).forms[other.attempt(stepThere).action];
    std::vector<InputRef> factors = form.factors;
    for (const InputRef factor : formThere.factors) {
        // What the other found to matter on another screen matters only if this one has tried it too.
        const InputRef here = m_other->inputThere(factor);
        if (here.input < 0 && factor.screen != screenThere(ref.screen)) {
            return Proof::None;
        }
        if (here.input >= 0 && here.screen != ref.screen) {
            factors.push_back(here);
        }
    }
    const auto agreesOn = [&](int step, InputRef input) {
        const int own =
            input.screen == ref.screen ? model.attempt(step).classes[input.input] : model.classAfter(step, input);
        return own == classHere(input, stepThere) && (own != noValue || inputThere(input).input < 0);
    };
    const auto ranAlike = [&](std::size_t firstFactor) {
        return std::ranges::any_of(transition.guard.support, [&](int step) {
            return std::all_of(factors.begin() + firstFactor, factors.end(),
                               [&](InputRef input) { return agreesOn(step, input); });
        });
    };
    const auto holds = [&](const Condition& condition) {
        return std::ranges::count(condition.classes, classHere(condition.input, stepThere)) > 0;
    };
    const bool predicted =
        std::ranges::any_of(transition.guard.anyOf, [&](const auto& term) { return std::ranges::all_of(term, holds); });
    return ranAlike(0) ? Proof::BySameRow
           : predicted && transition.guard.status == GuardStatus::Confirmed && ranAlike(form.factors.size())
               ? Proof::ByGuard
               : Proof::None;
}

DiffSide::Proof DiffSide::disproof(TransitionRef ref) const
{
    const Transition& transition = knowledge.screen(ref.screen).transitions[ref.transition];
    const int action = actionThere(ref.screen, transition.action);
    if (action < 0) {
        return opensWith(ref.screen, transition.action) ? Proof::BySameRow : Proof::None;
    }
    const std::vector<Outcome>& outcomes = knowledge.model.screen(ref.screen).forms[transition.action].outcomes;
    const auto outcome = std::ranges::find(outcomes, transition.example, &Outcome::example);
    if (outcome == outcomes.end()) {
        return Proof::None;
    }
    const auto trails =
        trailsFor(knowledge.model, m_trails, ref.screen, transition.action, int(outcome - outcomes.begin()));
    const Model& other = m_other->knowledge.model;
    const Form& formThere = other.screen(screenThere(ref.screen)).forms[action];
    const std::vector<Transition>& transitionsThere = m_other->knowledge.screen(screenThere(ref.screen)).transitions;
    const int same = transitionThere(ref);
    Proof best = Proof::None;
    for (std::size_t trial = 0; trial < formThere.trialSteps.size() && best != Proof::BySameRow; ++trial) {
        const int step = formThere.trialSteps[trial];
        const int example = formThere.outcomes[formThere.evidence.trials[trial].outcome].example;
        const auto taken = std::ranges::find_if(
            transitionsThere, [&](const Transition& each) { return each.action == action && each.example == example; });
        if (taken - transitionsThere.begin() == same || other.attempt(step).action != action ||
            other.passage(step).previous < 0) {
            continue;
        }
        Trail trail = m_other->m_trails[other.passage(step).previous];
        std::ranges::transform(trail, trail.begin(), [&](int screen) { return m_other->screenThere(screen); });
        const bool comparable =
            trails ? std::ranges::any_of(*trails, [&](const Trail& ending) { return endsWith(trail, ending); })
                   : transition.guard.status != GuardStatus::Unexplained &&
                         taken->guard.status != GuardStatus::Unexplained &&
                         std::ranges::count(taken->guard.counterExamples, step) == 0;
        if (comparable) {
            best = std::max(best, trails && formThere.factors.empty() ? Proof::BySameRow : proofFrom(ref, step));
        }
    }
    return best;
}

} // namespace atlas

#include "explore/Runner.h"

#include "base/Failure.h"
#include "base/Text.h"
#include "explore/Login.h"
#include "explore/ResetCommand.h"
#include "rules/Wording.h"
#include "screen/Locate.h"

#include <algorithm>

namespace atlas {
namespace {

using namespace std::chrono_literals;

constexpr Duration longestLaunch = 10s;
constexpr Duration longestSplash = 7s;
constexpr Duration longestLoginPage = 20s;

Gesture gestureFor(const Action& action)
{
    const QRect bounds = action.locator.bounds;
    switch (action.kind) {
    case ActionKind::LongPress:
        return gesture::LongPress{bounds.center()};
    case ActionKind::Back:
        return gesture::Back{};
    case ActionKind::Enter:
        return gesture::Enter{bounds.center()};
    case ActionKind::Swipe: {
        // Clear of the edges, where a swipe means Back.
        const QPoint reach(bounds.width() / 3, 0);
        return gesture::Swipe{bounds.center() + reach, bounds.center() - reach};
    }
    default:
        return gesture::Tap{bounds.center()};
    }
}

} // namespace

Report Runner::run(const Task& task)
{
    if (task.photograph) {
        // Nothing of another app is kept, also when it has come to the front since we last looked.
        const QByteArray screenshot = m_lookout.photograph();
        return {.screenshot = m_device.hasFocus() ? screenshot : QByteArray()};
    }
    // Fetching the APK is no part of what a launch costs.
    const bool isFirstLaunch = task.kind == ActionKind::Launch && !std::exchange(m_hasLaunched, true);
    auto inventory = isFirstLaunch && task.readsInventory ? m_device.readInventory() : nullptr;
    const Duration start = m_device.clock().now();
    m_lookout.beginStep(task.limits.mode);
    if (std::exchange(m_memory.screen, task.screen) != task.screen || task.screen < 0) {
        m_memory.entered.clear();
        m_notices.forget();
    }

    Step step{.origin = task.origin, .kind = task.kind, .reset = task.reset};
    step.action = task.action >= 0 ? task.actions[task.action].locator.key : task.tag;
    if (task.justLook) {
        m_lookout.look();
        step.result = Step::Result::Discarded;
    } else if (task.kind == ActionKind::Launch) {
        launch(task);
    } else if (!task.login.empty()) {
        signInElsewhere(task, step);
    } else {
        act(task, step);
    }
    step.toast = step.toast.isEmpty() ? m_lookout.toast() : step.toast;
    step.crash = m_lookout.crash();
    step.hits = m_lookout.takeHits();
    step.inventory = std::move(inventory);
    step.blind = !m_device.info().seesToasts;
    if (m_lookout.disturbed() && task.kind != ActionKind::Launch) {
        step.result = Step::Result::Discarded;
        m_memory.entered.clear();
    }
    step.cost = m_device.clock().now() - start;
    const Gate gate = Wording::ofProse(step.toast).has(Sense::Lockout) ? Gate::Lockout : gateOf(m_lookout.page());
    return {.step = std::move(step), .glimpses = m_lookout.takeGlimpses(), .after = m_lookout.view(), .gate = gate};
}

void Runner::showResult(bool urgent)
{
    try {
        m_lookout.showResult(urgent);
    } catch (const Failure&) {
        return;
    }
}

void Runner::launch(const Task& task)
{
    if (!task.resetCommand.isEmpty()) {
        runResetCommand(task.resetCommand, m_device, m_secrets);
    }
    m_device.restart(task.reset);
    m_lookout.look();
    waitFor(longestLaunch, [&] { return m_lookout.view().foreground != Foreground::OtherApp; });
}

void Runner::waitFor(Duration limit, const std::function<bool()>& done)
{
    Clock& clock = m_device.clock();
    for (const Duration start = clock.now(); !done() && !m_lookout.crash() && clock.now() - start < limit;) {
        clock.wait(std::max<Duration>(200ms, (clock.now() - start) / 4));
        m_lookout.look();
    }
}

void Runner::signInElsewhere(const Task& task, Step& step)
{
    Task bound = task;
    const auto bind = [&] {
        bound.inputs = m_lookout.page().inputs;
        bound.actions = m_lookout.page().actions;
        bound.place = {m_lookout.view().activity, m_lookout.page().title};
        return bindLogin(task.login, bound);
    };
    waitFor(longestLoginPage, [&] { return m_lookout.inApp() || bind(); });
    if (m_lookout.inApp() || !bind()) {
        step.result = Step::Result::Missing;
        return;
    }
    act(bound, step);
    if (task.endsLogin) {
        // A browser shows no sign of its redirect that we could read.
        waitFor(longestLoginPage, [&] { return m_lookout.inApp(); });
    }
}

void Runner::act(const Task& task, Step& step)
{
    Scroller scroller(m_lookout);
    const Page found = m_lookout.page();
    m_notices.beginStep(found);
    FormFiller filler(task, m_lookout, scroller, m_secrets, m_memory);
    const bool filled = filler.fill();
    step.settings = filler.settings();
    if (!filled || m_lookout.disturbed()) {
        const bool intruded =
            m_lookout.view().foreground == Foreground::OtherApp && !m_lookout.crash() && !filler.lastTouchedAToggle();
        step.result = intruded ? Step::Result::Discarded : Step::Result::Diverted;
        return;
    }
    if (task.kind == ActionKind::Set) {
        m_notices.read(task, found, m_lookout.page(), step);
        return;
    }
    if (task.kind == ActionKind::Scroll) {
        sweep(task, scroller);
        return;
    }
    if (task.kind == ActionKind::Wait) {
        const Tree before = m_lookout.view().tree;
        waitFor(longestSplash, [&] { return m_lookout.view().tree != before; });
        return;
    }

    const std::optional<Action> action = findAction(task, scroller);
    if (!action) {
        step.result = Step::Result::Missing;
        return;
    }
    const Page before = m_lookout.page();
    if (action->enabled) {
        commit(task, *action, step);
        readOutcome(task, before, scroller, step);
        return;
    }
    // Nothing was tapped, so only an error that the filling brought up says why.
    step.result = Step::Result::Disabled;
    Task filling = task;
    filling.kind = ActionKind::Set;
    filling.submits = false;
    m_notices.read(filling, found, before, step);
}

std::optional<Action> Runner::findAction(const Task& task, Scroller& scroller)
{
    const Action& known = task.actions[task.action];
    if (task.atBounds || known.kind == ActionKind::Back) {
        Action action = known;
        action.enabled = true;
        return action;
    }
    int index = -1;
    Page page;
    const auto found = [&] {
        page = withEveryRow(m_lookout.page());
        index = locateActions(task.actions, page)[task.action];
        return index >= 0;
    };
    if (!scroller.seek(found, known.role == ActionRole::Row ? 2 : Scroller::farthest)) {
        return std::nullopt;
    }
    // The control was judged on another visit, and may say something else today.
    const Action& action = page.actions[index];
    const bool trusted = task.origin == Origin::Login || task.origin == Origin::User;
    if (!trusted && holdBack(hazardOf(action, page), action.locator, task.place, task.limits, task.rules)) {
        return std::nullopt;
    }
    return action;
}

void Runner::sweep(const Task& task, Scroller& scroller)
{
    // A form or a menu is followed to its end; a list of data has no more to teach after a screenful.
    const auto worthGoingOn = [&] {
        const auto isRow = [](const Action& action) { return action.role == ActionRole::Row; };
        const Page& page = m_lookout.page();
        return task.origin != Origin::User && !page.leaf &&
               (!page.inputs.empty() || std::ranges::none_of(page.actions, isRow));
    };
    for (int count = 0; count < Scroller::farthest && scroller.scroll(Scroller::Direction::Down) && worthGoingOn();) {
        ++count;
    }
}

void Runner::commit(const Task& task, const Action& action, Step& step)
{
    const Page before = m_lookout.page();
    const QString activity = m_lookout.view().activity;
    // An error that merely goes is no answer: the form was taken, and the next screen may be on its way.
    const auto answered = [&] {
        const Page& page = m_lookout.page();
        const auto isNew = [&](const QString& text) { return !before.texts.contains(text); };
        return !m_lookout.inApp() || !m_lookout.toast().isEmpty() || m_lookout.view().activity != activity ||
               (task.submits && !page.notices.empty()) || std::ranges::any_of(page.texts, isNew) ||
               page.actions.size() != before.actions.size();
    };
    m_lookout.perform(gestureFor(action));
    if (!answered()) {
        const Duration start = m_device.clock().now();
        waitFor(task.patience, answered);
        step.lateness = answered() ? m_device.clock().now() - start : Duration();
    }
}

void Runner::readOutcome(const Task& task, const Page& before, Scroller& scroller, Step& step)
{
    if (!m_lookout.inApp()) {
        return;
    }
    step.toast = m_lookout.toast();
    m_notices.read(task, before, m_lookout.page(), step);
    // The button is at the bottom of a long form, and the error may be at the top.
    const auto unanswered = [&] { return step.notice.isEmpty() && step.toast.isEmpty(); };
    if (task.submits && unanswered() && scroller.wentDown() && m_lookout.page().texts == before.texts) {
        while (unanswered() && scroller.scroll(Scroller::Direction::Up)) {
            Task scrolled = task;
            scrolled.kind = ActionKind::Set;
            m_notices.read(scrolled, before, m_lookout.page(), step);
        }
    }
}

} // namespace atlas

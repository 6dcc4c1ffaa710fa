#include "explore/Login.h"

#include "base/Text.h"
#include "explore/Work.h"

#include <algorithm>

namespace atlas {
namespace {

bool fillsAnything(std::span<const LoginStep> page)
{
    return std::ranges::find(page, LoginStep::Kind::Set, &LoginStep::kind) != page.end();
}

template <typename Widget>
int findTarget(const std::vector<Widget>& widgets, const Task& task, const Selector& target, const auto& suits)
{
    // From the end: a heading or a tab often has the same words as the button below it.
    for (int index = static_cast<int>(widgets.size()) - 1; index >= 0; --index) {
        if (suits(widgets[index]) && matches(target, widgets[index].locator, task.place)) {
            return index;
        }
    }
    return -1;
}

bool asksForPerson(const Profile& profile, const ScreenRecord& record)
{
    return std::ranges::any_of(profile.login, [&](const LoginStep& step) {
        const auto named = [&](const auto& item) { return matches(step.target, item.widget.locator, record.place()); };
        return step.kind == LoginStep::Kind::Ask &&
               (std::ranges::any_of(record.screen.inputs, named) || std::ranges::any_of(record.screen.actions, named));
    });
}

} // namespace

bool bindLogin(std::span<const LoginStep> page, Task& task)
{
    task.wishes.assign(task.inputs.size(), std::nullopt);
    task.kind = ActionKind::Set;
    task.action = -1;
    task.tag = setActionKey.toString();
    task.submits = fillsAnything(page);
    for (const LoginStep& step : page) {
        const int input = findTarget(task.inputs, task, step.target, [](const Input&) { return true; });
        if (step.kind == LoginStep::Kind::Set && input >= 0) {
            task.wishes[input] = Wish{.entry = step.entry};
            continue;
        }
        const ActionKind kind = step.kind == LoginStep::Kind::Enter ? ActionKind::Enter : ActionKind::Tap;
        task.action =
            findTarget(task.actions, task, step.target, [&](const Action& each) { return each.kind == kind; });
        if (task.action < 0 && kind == ActionKind::Enter && input >= 0) {
            task.action = static_cast<int>(task.actions.size());
            task.actions.push_back({.locator = task.inputs[input].locator, .kind = kind});
            task.atBounds = true;
        }
        if (task.action < 0 || step.kind == LoginStep::Kind::Set) {
            return false;
        }
        task.kind = kind;
    }
    return true;
}

std::vector<std::span<const LoginStep>> Login::pages() const
{
    const std::span<const LoginStep> steps = m_model.setup().profile.login;
    std::vector<std::span<const LoginStep>> pages;
    std::size_t first = 0;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const bool asks = steps[index].kind == LoginStep::Kind::Ask;
        const std::size_t end = asks ? index : index + 1;
        if (steps[index].kind != LoginStep::Kind::Set || index + 1 == steps.size()) {
            if (end > first) {
                pages.push_back(steps.subspan(first, end - first));
            }
            first = index + 1;
        }
    }
    return pages;
}

std::optional<Task> Login::bound(int page, const ScreenRecord& record) const
{
    Task task = taskOn(m_model, record);
    return bindLogin(pages()[page], task) ? std::optional(std::move(task)) : std::nullopt;
}

int Login::formPageOf(const ScreenRecord& record) const
{
    const auto all = pages();
    for (int page = static_cast<int>(all.size()) - 1; page >= 0; --page) {
        if (std::ranges::any_of(record.inputs, &InputRecord::byLogin) && fillsAnything(all[page]) &&
            bound(page, record)) {
            return page;
        }
    }
    return -1;
}

void Login::review(const QString& device, Gate gate)
{
    Progress& progress = m_progress[device];
    const Position& position = m_model.position(device);
    const ScreenRecord& record = m_model.screen(position.screen);
    const Step& step = m_model.steps()[position.step];
    if (step.origin == Origin::User || step.result == Step::Result::Discarded) {
        return;
    }
    if (step.origin != Origin::Login) {
        progress.lastPage = -1;
    }
    const bool asked = asksForPerson(m_model.setup().profile, record);
    if (step.origin == Origin::Login && (asked || (gate == Gate::Person && formPageOf(record) < 0))) {
        m_personNeeded = tr("%1 asks for something that only a person can give.").arg(record.screen.name);
        progress.unprovenPage = -1;
    }
    if (progress.unprovenPage < 0) {
        return;
    }
    const int page = formPageOf(record);
    const bool neverCameBack = progress.lastPage + 1 == std::ssize(pages()) &&
                               record.screen.kind == ScreenKind::External &&
                               m_model.screen(m_model.passage(position.step).from).screen.kind == ScreenKind::External;
    const bool stuckElsewhere =
        step.origin == Origin::Login &&
        (neverCameBack || (step.result == Step::Result::Missing && record.screen.kind != ScreenKind::App));
    if (gate == Gate::Lockout || (page >= 0 && page <= progress.unprovenPage) || stuckElsewhere) {
        m_refusal = step.notice.isEmpty() ? step.toast : step.notice;
        progress = {};
    } else if (record.screen.kind == ScreenKind::App && !record.screen.dialog && gate == Gate::None && page < 0 &&
               (!record.firstPage || record.firstPage->notices.empty()) && step.kind != ActionKind::Launch) {
        progress.unprovenPage = -1;
        m_signedIn = true;
    }
}

std::optional<Task> Login::due(const QString& device)
{
    const auto all = pages();
    const ScreenRecord& record = m_model.screen(m_model.position(device).screen);
    if (all.empty() || m_refusal || record.screen.kind == ScreenKind::Crash) {
        return std::nullopt;
    }
    Progress& progress = m_progress[device];
    const int next = progress.lastPage + 1;
    const bool underWay = next > 0 && next < std::ssize(all);
    if (record.screen.kind == ScreenKind::External) {
        const bool launchedInto =
            !m_signedIn && next == 0 && m_model.steps()[m_model.position(device).step].kind == ActionKind::Launch;
        if (!underWay && !launchedInto) {
            return std::nullopt;
        }
        Task task = taskOn(m_model, record);
        task.kind = ActionKind::Tap;
        task.elsewhere = true;
        task.endsLogin = next + 1 == std::ssize(all);
        task.login.assign(all[next].begin(), all[next].end());
        return issue(device, next, std::move(task));
    }
    // Pages such as a consent may be left out this time.
    for (int page = next; underWay && page < std::ssize(all); ++page) {
        if (auto task = bound(page, record)) {
            return issue(device, page, std::move(*task));
        }
    }
    // A lone tap, such as on "Continue", could match anywhere, so after the first login only its own screen counts.
    const bool found = formPageOf(record) >= 0 || (!m_signedIn && !fillsAnything(all.front()));
    return found && !m_screensTried.contains(record.index) ? begin(device) : std::nullopt;
}

std::optional<Task> Login::begin(const QString& device)
{
    const ScreenRecord& record = m_model.screen(m_model.position(device).screen);
    const int page = std::max(formPageOf(record), 0);
    std::optional<Task> task = !m_refusal && !pages().empty() ? bound(page, record) : std::nullopt;
    return task ? std::optional(issue(device, page, std::move(*task))) : std::nullopt;
}

Task Login::issue(const QString& device, int page, Task task)
{
    Progress& progress = m_progress[device];
    progress.lastPage = page;
    if (fillsAnything(pages()[page])) {
        progress.unprovenPage = page;
        task.patience = std::chrono::seconds(15);
    }
    m_screensTried.insert(task.screen);
    task.origin = Origin::Login;
    task.activity = tr("Signing in");
    return task;
}

void Login::retry()
{
    m_refusal.reset();
    m_screensTried.clear();
    m_progress.clear();
    m_signedIn = false;
}

QString Login::failure() const
{
    if (!m_refusal) {
        return {};
    }
    return m_refusal->isEmpty()
               ? tr("The login did not work, and was not tried again.")
               : tr("The login did not work, and was not tried again. The app said: %1").arg(*m_refusal);
}

} // namespace atlas

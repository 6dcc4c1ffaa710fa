#include "explore/Planner.h"

#include "base/Failure.h"
#include "base/Hash.h"
#include "base/Text.h"

#include <algorithm>

// This file carries out goals; PlannerGoals.cpp chooses them.

namespace atlas {
namespace {

constexpr int mostFailedLaunches = 3;
constexpr int failuresBeforeRetracing = 3;
constexpr int mostTravelFailures = 6;
constexpr int mostHops = 40;
constexpr std::size_t longestRetrace = 60;

} // namespace

Planner::Planner(const Model& model)
    : m_model(model),
      m_agenda(makeAgenda(model)),
      m_roadMap(std::make_shared<RoadMap>(model)),
      m_login(model),
      m_shrinker(model),
      m_serial(Hash().add(model.setup().seed).add(model.steps().size()).value())
{
}

std::optional<Task> Planner::next(const QString& device)
{
    Pursuit& pursuit = m_pursuits[device];
    if (m_login.needsPerson() || (m_windingDown && !restoration(device, -1))) {
        return std::nullopt;
    }
    if (pursuit.mustLaunch) {
        return launch(pursuit);
    }
    if (auto task = m_login.due(device)) {
        return task;
    }
    if (std::exchange(m_onlyLogin, false)) {
        return std::nullopt;
    }
    if (auto task = followScript(device, pursuit)) {
        return task;
    }
    if (m_model.screen(m_model.position(device).screen).screen.kind != ScreenKind::App) {
        return escape(device, pursuit);
    }
    while (chooseGoal(device, pursuit)) {
        if (pursuit.script) {
            return launch(pursuit);
        }
        const bool wasRequested = pursuit.requested;
        if (auto task = pursue(device, pursuit); task || wasRequested) {
            return task;
        }
    }
    return std::nullopt;
}

void Planner::finished(const QString& device, Gate gate)
{
    Pursuit& pursuit = m_pursuits[device];
    const Position& position = m_model.position(device);
    const Passage& passage = m_model.passage(position.step);
    const Step& step = m_model.steps()[position.step];
    const bool inApp = m_model.screen(position.screen).screen.kind == ScreenKind::App;
    m_agenda->update();
    m_login.review(device, gate);
    if (step.kind == ActionKind::Launch) {
        pursuit.mustLaunch = false;
    }
    pursuit.failedLaunches = inApp ? 0 : pursuit.failedLaunches + (step.kind == ActionKind::Launch ? 1 : 0);
    if (std::ranges::count(step.settings, Setting::State::Untouched, &Setting::state) < std::ssize(step.settings)) {
        pursuit.filled.insert(passage.from);
    }
    std::erase_if(pursuit.filled, [&](int screen) {
        return step.kind == ActionKind::Launch || std::ranges::find(position.trail, screen) == position.trail.end();
    });
    const bool complained = passage.from != passage.to || !step.notice.isEmpty() || !step.toast.isEmpty();
    if (gate == Gate::Lockout && complained && pursuit.running &&
        m_model.screen(passage.from).screen.actions[m_model.attempt(position.step).action].readsInputs) {
        m_lockedOut.insert(passage.from);
    }
    // The thesis restarts the app whenever a row leaves its screen.
    if (pursuit.running && passage.from != passage.to && m_model.setup().strategy != Strategy::Adaptive) {
        pursuit.mustLaunch = true;
    }
    pursuit.running.reset();

    const int expected = std::exchange(pursuit.expected, -1);
    if (expected >= 0 && expected != position.screen && !m_model.changedInPlace(position.step) && pursuit.goal &&
        step.origin != Origin::Login) {
        // With needs, the fault may lie with them and not with the way.
        if (!pursuit.chosen.needs.empty()) {
            pursuit.hops += mostHops / 3;
        } else if (++m_failures[pursuit.goal->screen]; !pursuit.requested) {
            pursuit.goal.reset();
        }
    }
    if (step.origin == Origin::User) {
        pursuit.script.reset();
    }
    m_failures.erase(position.screen);
}

void Planner::lost(const QString& device)
{
    Pursuit& pursuit = m_pursuits[device];
    if (pursuit.running) {
        m_agenda->giveBack(*pursuit.running);
    }
    pursuit = {};
}

void Planner::reconsider(bool loginChanged)
{
    m_agenda->update();
    for (auto& [device, pursuit] : m_pursuits) {
        pursuit.goal.reset();
        pursuit.requested = false;
    }
    if (loginChanged) {
        m_login.retry();
        m_failures.clear();
    }
}

void Planner::takeOverFrom(const Planner& earlier)
{
    m_windingDown = earlier.m_windingDown;
    if (m_model.setup().profile.login == earlier.m_model.setup().profile.login) {
        m_login.keepRefusalOf(earlier.m_login);
    }
    for (const int screen : earlier.m_lockedOut) {
        m_lockedOut.insert(m_model.screenOf(earlier.m_model.screen(screen).screen.view));
    }
}

void Planner::requestLogin()
{
    m_onlyLogin = true;
    m_login.retry();
    for (auto& [device, pursuit] : m_pursuits) {
        pursuit.mustLaunch = true;
    }
}

bool Planner::hasRequests() const
{
    return m_onlyLogin || !m_requests.empty() ||
           std::ranges::any_of(m_pursuits, [](const auto& each) { return each.second.requested; });
}

Task Planner::launch(Pursuit& pursuit)
{
    if (pursuit.failedLaunches >= mostFailedLaunches) {
        throw Failure(Failure::Kind::Blocked,
                      tr("%1 will not start: it crashes or leaves at once.").arg(m_model.setup().package),
                      tr("If its saved data is the cause, resume with --reset clear, which erases that data."));
    }
    Task task = launchTask(m_model.setup());
    if (pursuit.script && !pursuit.script->tag.isEmpty()) {
        task.origin = Origin::Reproduction;
        task.tag = pursuit.script->tag;
        task.activity = tr("Reproducing a crash");
    }
    return task;
}

Task Planner::escape(const QString& device, Pursuit& pursuit)
{
    const Position& position = m_model.position(device);
    const ScreenRecord& record = m_model.screen(position.screen);
    const ActionKind last = m_model.steps()[position.step].kind;
    if (record.screen.kind == ScreenKind::Crash || last == ActionKind::Back || last == ActionKind::Launch) {
        pursuit.script.reset();
        return launch(pursuit);
    }
    Task task = taskOn(m_model, record);
    task.kind = ActionKind::Back;
    task.origin = Origin::Navigation;
    task.activity = tr("Leaving %1").arg(record.screen.name);
    task.actions = {{.kind = ActionKind::Back}};
    task.action = 0;
    return task;
}

std::optional<Task> Planner::followScript(const QString& device, Pursuit& pursuit)
{
    const int here = m_model.position(device).screen;
    if (!pursuit.script || m_model.screen(here).screen.kind == ScreenKind::External) {
        return std::nullopt;
    }
    // An introduction or a login that was needed then may not be needed now.
    std::deque<Work>& steps = pursuit.script->steps;
    steps.erase(steps.begin(), std::ranges::find(steps, here, &Work::screen));
    std::optional<Task> task = steps.empty() ? std::nullopt : repeat(device, steps.front());
    if (!task) {
        pursuit.script.reset();
        return std::nullopt;
    }
    steps.pop_front();
    if (task->origin != Origin::Login && !pursuit.script->tag.isEmpty()) {
        task->origin = Origin::Reproduction;
        task->activity = tr("Reproducing a crash");
    }
    return task;
}

std::optional<Task> Planner::repeat(const QString& device, const Work& work)
{
    if (m_model.steps()[work.like].origin == Origin::Login) {
        return m_login.begin(device);
    }
    if (m_model.screen(work.screen).screen.actions[work.action].heldBack) {
        return std::nullopt;
    }
    Task task = taskFor(m_model, work, ++m_serial);
    task.origin = Origin::Navigation;
    task.activity = tr("Passing through %1").arg(m_model.screen(work.screen).screen.name);
    return task;
}

std::optional<Task> Planner::pursue(const QString& device, Pursuit& pursuit)
{
    const Position& position = m_model.position(device);
    const Work goal = *pursuit.goal;
    if (++pursuit.hops > mostHops || (gaveUpOn(goal.screen) && position.screen != goal.screen)) {
        abandon(pursuit);
        return std::nullopt;
    }
    // The earliest screen comes first, because the way to it may undo what was set on a later one.
    std::optional<InputRef> unmet;
    for (const auto& [input, value] : goal.needs) {
        if (input.screen != goal.screen && m_model.classAfter(position.step, input) != value &&
            (!unmet || m_model.screen(input.screen).depth < m_model.screen(unmet->screen).depth)) {
            unmet = input;
        }
    }
    if (unmet) {
        return meetNeed(device, pursuit, *unmet);
    }
    if (position.screen != goal.screen) {
        return headFor(device, pursuit, goal.screen);
    }
    if (pursuit.filled.contains(goal.screen) && needsFreshForm(goal)) {
        return launch(pursuit);
    }
    // A control that keeps being missing may need the state in which it was first seen.
    const ScreenRecord& record = m_model.screen(goal.screen);
    if (goal.action >= 0 && record.forms[goal.action].misses == Form::mostMisses - 1 && pursuit.hops < mostHops / 2 &&
        record.screen.actions[goal.action].widget.role != ActionRole::Row) {
        if (auto task = retrace(pursuit, record.actions[goal.action].revealedBy)) {
            pursuit.hops = mostHops / 2;
            return task;
        }
    }
    pursuit.goal.reset();
    const bool onlyGoes = std::exchange(pursuit.requested, false) && goal.action < 0;
    return onlyGoes ? std::nullopt : std::optional(hand(pursuit, goal));
}

std::optional<Task> Planner::meetNeed(const QString& device, Pursuit& pursuit, InputRef input)
{
    if (m_model.position(device).screen != input.screen) {
        return headFor(device, pursuit, input.screen);
    }
    const ScreenRecord& record = m_model.screen(input.screen);
    Work work{.screen = input.screen, .action = -1};
    const auto saves = [&](int step) {
        const Attempt& attempt = m_model.attempt(step);
        return m_model.steps()[step].kind != ActionKind::Set && record.screen.actions[attempt.action].readsInputs &&
               attempt.classes[input.input] == pursuit.goal->needs[input] &&
               m_model.screen(attempt.to).screen.kind == ScreenKind::App;
    };
    const std::vector<int>& commits = m_model.commits(input);
    const auto onwards = std::ranges::find_if(
        commits, [&](int step) { return saves(step) && m_model.passage(step).to != input.screen; });
    const auto saved = onwards != commits.end() ? onwards : std::ranges::find_if(commits, saves);
    if (saved != commits.end() && m_model.input(input).widget.control != Control::Switch) {
        work = repeatOf(m_model, *saved);
    }
    work.needs = pursuit.goal->needs;
    // What keeps having to be set does not stay set, and the goal is soon given up.
    pursuit.hops += mostHops / 6;
    Task task = taskFor(m_model, work, ++m_serial);
    task.origin = Origin::Navigation;
    task.activity = tr("Changing %1").arg(displayName(m_model.input(input).widget.locator));
    return task;
}

std::optional<Task> Planner::headFor(const QString& device, Pursuit& pursuit, int screen)
{
    const Routes routes = routesFrom(device, pursuit);
    int& failures = m_failures[screen];
    if (pursuit.chosen.needs.empty() && (!routes.reaches(screen) || failures == failuresBeforeRetracing)) {
        // What worked the first time may have depended on more than the model shows.
        failures = routes.reaches(screen) ? failures + 1 : std::max(failures + 1, mostTravelFailures - 1);
        if (auto task =
                failures < mostTravelFailures ? retrace(pursuit, m_model.screen(screen).arrival) : std::nullopt) {
            return task;
        }
    }
    const std::vector<Hop> hops = routes.reaches(screen) ? routes.to(screen) : std::vector<Hop>();
    bool possible = !hops.empty();
    for (const Hop& hop : hops) {
        if (hop.need && pursuit.goal->needs.insert(*hop.need).second) {
            return pursue(device, pursuit);
        }
        possible &= !hop.need || pursuit.goal->needs[hop.need->first] == hop.need->second;
    }
    std::optional<Task> task;
    if (possible && hops.front().step < 0) {
        task = launch(pursuit);
    } else if (possible) {
        Work hop = repeatOf(m_model, hops.front().step);
        if (m_model.screen(hop.screen).screen.actions[hop.action].readsInputs) {
            hop.needs = pursuit.goal->needs;
        }
        task = repeat(device, hop);
    }
    if (!task) {
        abandon(pursuit);
        return std::nullopt;
    }
    pursuit.expected = hops.front().to;
    task->activity =
        task->origin == Origin::Login ? task->activity : tr("Going to %1").arg(m_model.screen(screen).screen.name);
    return task;
}

std::optional<Task> Planner::retrace(Pursuit& pursuit, int step)
{
    Script script = step < 0 ? Script() : scriptUpTo(m_model, step);
    const bool canBegin = std::ranges::find(script.steps, launchTarget(m_model), &Work::screen) != script.steps.end();
    if (!canBegin || script.steps.size() > longestRetrace) {
        return std::nullopt;
    }
    pursuit.script = std::move(script);
    return launch(pursuit);
}

Task Planner::hand(Pursuit& pursuit, const Work& work)
{
    m_agenda->take(pursuit.chosen);
    pursuit.running = pursuit.chosen;
    return taskFor(m_model, work, ++m_serial);
}

void Planner::abandon(Pursuit& pursuit)
{
    if (pursuit.chosen.needs.empty() && !needsFreshForm(pursuit.chosen)) {
        m_failures[pursuit.goal->screen] = mostTravelFailures;
    } else {
        m_agenda->take(pursuit.chosen);
    }
    pursuit.goal.reset();
    pursuit.requested = false;
}

Routes Planner::routesFrom(const QString& device, const Pursuit& pursuit) const
{
    const Position& position = m_model.position(device);
    const auto isMet = [&](const auto& need) {
        const ScreenInput& input = m_model.input(need.first);
        return m_model.classAfter(position.step, need.first) == need.second &&
               !input.classes[need.second].values.contains(input.widget.value);
    };
    const bool spares = m_model.setup().reset == Reset::Clear && pursuit.goal &&
                        std::ranges::any_of(pursuit.chosen.needs, isMet) &&
                        std::ranges::all_of(pursuit.chosen.needs, [&](const auto& need) {
                            return m_model.classAfter(position.step, need.first) == need.second;
                        });
    return {m_model, position, {.mayLogIn = m_login.failure().isEmpty(), .mayLaunch = !spares}, m_roadMap};
}

/// A choice cannot be unchosen, except by opening its form anew.
bool Planner::needsFreshForm(const Work& work) const
{
    const ScreenRecord& record = m_model.screen(work.screen);
    const auto mayBeUnchosen = [](const ScreenInput& input) { return isUnchosen(input.widget, input.widget.value); };
    for (int input = 0; input < std::ssize(record.inputs); ++input) {
        if (!mayBeUnchosen(record.screen.inputs[input])) {
            continue;
        }
        const auto value = work.values.find(input);
        const int chosen = record.inputs[input].complainsWhenUnset ? classesOf(m_model, work)[input] : noValue;
        if ((value != work.values.end() && value->second.isEmpty()) ||
            (chosen != noValue && !record.screen.inputs[input].classes[chosen].valid)) {
            return true;
        }
    }
    return false;
}

std::vector<Work> Planner::running() const
{
    std::vector<Work> work;
    for (const auto& [device, pursuit] : m_pursuits) {
        if (pursuit.running) {
            work.push_back(*pursuit.running);
        }
    }
    return work;
}

bool Planner::gaveUpOn(int screen) const
{
    const auto failures = m_failures.find(screen);
    return m_lockedOut.contains(screen) || (failures != m_failures.end() && failures->second >= mostTravelFailures);
}

Obstacles Planner::obstacles() const
{
    Obstacles obstacles{.login = m_login.failure()};
    for (const ScreenRecord& record : m_model.screens()) {
        if (gaveUpOn(record.index)) {
            obstacles.unreachable.push_back(record.screen.view);
        }
        if (m_lockedOut.contains(record.index) && record.screen.gate != Gate::None && obstacles.login.isEmpty()) {
            obstacles.login = tr("%1 reported too many attempts, so no more were made.").arg(record.screen.name);
        }
    }
    return obstacles;
}

} // namespace atlas

#include "workspace/Run.h"

#include "base/Text.h"
#include "base/Threads.h"
#include "model/Gaps.h"
#include "rules/ManifestProfile.h"

#include <QTimer>

#include <algorithm>

namespace atlas {
namespace {

using namespace std::chrono_literals;

constexpr Duration longestWindDown = 45s;

bool flipsASwitch(const Task& task)
{
    for (std::size_t input = 0; input < task.wishes.size(); ++input) {
        if (task.wishes[input] && task.inputs[input].control == Control::Switch) {
            return true;
        }
    }
    return false;
}

} // namespace

/// Wraps a handler so that any thread can call it. A failure in it, such as a full disk, ends the run.
template <typename Handler>
auto Run::onCoreThread(Handler handler)
{
    return [this, handler](auto... arguments) {
        postTo(this, [this, handler, ... arguments = std::move(arguments)]() mutable {
            try {
                handler(std::move(arguments)...);
            } catch (const Failure& failure) {
                finish({RunEnd::Reason::Failed, failure});
            }
        });
    };
}

Run::Run(Devices& devices, const command::Start& start, bool withBackStack, Secrets& secrets, Listener listener)
    : m_listener(std::move(listener)),
      m_budget(start.options.budget),
      m_simulated(!start.target.demo.isEmpty()),
      m_pace(start.target.pace),
      m_attended(start.attended),
      m_takeOver(secrets),
      m_paused(start.paused),
      m_stepsAllowed(start.paused ? 1 : 0)
{
    QStringList serials = start.target.serials;
    serials.removeDuplicates();
    m_seats.resize(std::max<qsizetype>(1, serials.size()));
    for (int index = 0; index < std::ssize(m_seats); ++index) {
        const Connection connection{.serial = serials.value(index),
                                    .withBackStack = withBackStack,
                                    .note = onCoreThread([this](const QString& text) { m_listener.note(text); })};
        m_seats[index].pilot =
            std::make_unique<Pilot>(devices, start.target, connection, secrets, listenerFor(m_seats[index]));
    }
}

Run::~Run()
{
    for (Seat& seat : m_seats) {
        seat.pilot->stop();
    }
    m_seats.clear();
}

Pilot::Listener Run::listenerFor(Seat& seat)
{
    const auto lost = [this, &seat](const Failure& cause) {
        seat.state = Seat::State::Connecting;
        seat.loss = cause;
        m_listener.note(tr("%1 Waiting for %2 to come back.").arg(cause.message(), seat.name()));
        m_exploration->lost(seat.name());
        dispatch();
    };
    const auto show = [this, &seat](const View& view, const QByteArray& screenshot, bool isResult) {
        if (&seat == &m_seats.front()) {
            m_sight = {.device = seat.name(), .tree = view.tree, .screenshot = screenshot, .journalled = isResult};
            m_listener.changed();
        }
    };
    const bool isFirst = &seat == &m_seats.front();
    return {.connected = onCoreThread(
                [this, &seat](const DeviceInfo& info, const QString& package) { connected(seat, info, package); }),
            .reported = onCoreThread(
                [this, &seat](const Task& task, Report report) { reported(seat, task, std::move(report)); }),
            .lost = onCoreThread(lost),
            .landed = onCoreThread([this, &seat](const std::optional<Failure>& failure) { landed(seat, failure); }),
            .spectator = {.wantsScreenshots = [this, isFirst] { return isFirst && m_watching; },
                          .show = onCoreThread(show),
                          .sparesTheDevice = !m_simulated || m_pace == 0}};
}

void Run::connected(Seat& seat, const DeviceInfo& info, const QString& package)
{
    for (const QString& limit : seat.info ? QStringList() : driverLimits(info)) {
        m_listener.note(limit);
    }
    seat.info = info;
    seat.state = Seat::State::Idle;
    if (!hasBegun() && !m_end && !anySeat(Seat::State::Connecting)) {
        std::vector<DeviceInfo> devices;
        devices.reserve(m_seats.size());
        for (const Seat& each : m_seats) {
            devices.push_back(*each.info);
        }
        m_exploration = &m_listener.begin(devices, package);
        m_exploration->beginRun();
        m_rowsBefore =
            static_cast<int>(std::ranges::count(m_exploration->model().steps(), Origin::Explorer, &Step::origin));
        m_sincePause.start();
    }
    dispatch();
}

void Run::reported(Seat& seat, const Task& task, Report report)
{
    seat.state = Seat::State::Idle;
    seat.deviceTime += report.step.cost;
    if (!task.photograph && !task.justLook) {
        ++m_actions;
        m_rows += task.origin == Origin::Explorer ? 1 : 0;
    }
    if (report.step.inventory) {
        heedManifest(*report.step.inventory, *seat.info);
    }
    const std::size_t known = m_exploration->model().screens().size();
    if (const ViewId view = m_exploration->record(seat.name(), task, std::move(report)); view != ViewId::None) {
        m_listener.photographed(view);
    }
    for (std::size_t index = known; index < m_exploration->model().screens().size(); ++index) {
        const Screen& found = m_exploration->model().screen(static_cast<int>(index)).screen;
        m_listener.note(found.kind == ScreenKind::Crash ? found.name : tr("Found %1.").arg(found.name));
    }
    m_sight.journalled &= task.photograph || &seat != &m_seats.front();
    dispatch();
}

void Run::heedManifest(const Inventory& app, const DeviceInfo& device)
{
    const Setup& setup = m_exploration->model().setup();
    const QString warning = permissionWarning(app);
    if (!warning.isEmpty() && device.physical && setup.limits.mode == Mode::Test) {
        m_listener.note(warning);
    }
    if (const std::vector<Rule> rules = rulesFromManifest(app, setup.profile); !rules.empty()) {
        m_listener.rulesFound(rules);
        m_listener.note(
            tr("The profile now denies %n screen(s) of advertising, payment, sign-in or debugging libraries.", nullptr,
               static_cast<int>(rules.size())));
    }
}

void Run::landed(Seat& seat, const std::optional<Failure>& failure)
{
    seat.state = Seat::State::Landed;
    const bool othersFly = anySeat(Seat::State::Idle) || anySeat(Seat::State::Busy) || anySeat(Seat::State::Connecting);
    if (failure && hasBegun() && othersFly) {
        m_listener.note(tr("%1 Its work goes to the other devices.").arg(failure->message()));
    } else if (failure) {
        finish({RunEnd::Reason::Failed, failure});
    }
    try {
        if (hasBegun()) {
            m_exploration->lost(seat.name());
        }
        if (hasBegun() && !othersFly) {
            m_exploration->endRun();
        }
    } catch (const Failure& unwritten) {
        finish({RunEnd::Reason::Failed, unwritten});
    }
    if (othersFly) {
        dispatch();
    } else {
        m_listener.ended(m_end.value_or(RunEnd{.reason = RunEnd::Reason::Stopped}));
    }
}

void Run::dispatch()
{
    m_listener.changed();
    if (!hasBegun() || m_end) {
        return;
    }
    try {
        handOutTasks();
    } catch (const Failure& failure) {
        finish({RunEnd::Reason::Failed, failure});
    }
}

void Run::handOutTasks()
{
    Planner& planner = m_exploration->planner();
    if (!m_windingDown && !m_paused && overBudget()) {
        windDown(RunEnd::Reason::Budget);
    }
    if (!m_windingDown && planner.login().needsPerson() && !askForPerson(planner.login().takeRequestForPerson())) {
        return;
    }
    for (Seat& seat : m_seats) {
        if (std::optional<Task> task = seat.state == Seat::State::Idle ? nextTask(seat) : std::nullopt) {
            m_activity = task->activity.isEmpty() ? m_activity : task->activity;
            seat.state = Seat::State::Busy;
            seat.flipsSwitch = flipsASwitch(*task);
            seat.pilot->give(std::move(*task));
        }
    }
    if (anySeat(Seat::State::Busy) || !anySeat(Seat::State::Idle)) {
        return;
    }
    if (std::exchange(m_tryingLogin, false) && planner.login().signedIn()) {
        m_listener.note(tr("The login worked."));
    } else if (m_paused && !planner.login().failure().isEmpty()) {
        m_listener.refused({Failure::Kind::Blocked, planner.login().failure()});
    }
    if (!m_paused) {
        outOfWork();
    }
}

std::optional<Task> Run::nextTask(Seat& seat)
{
    const QString device = seat.name();
    if (m_exploration->owesPhotograph(device)) {
        return m_exploration->next(device);
    }
    const bool isPlaced = m_exploration->model().position(device).screen >= 0 && m_actions > 0;
    if (std::exchange(seat.mustLook, false) && isPlaced) {
        return Task{.kind = ActionKind::Wait,
                    .origin = Origin::User,
                    .justLook = true,
                    .tag = waitActionKey.toString(),
                    .limits = m_exploration->model().setup().limits};
    }
    if (auto task = isPlaced && &seat == &m_seats.front() ? usersTask(seat) : std::nullopt) {
        return task;
    }
    const bool requested = m_exploration->planner().hasRequests() && &seat == &m_seats.front();
    if (m_paused && !requested && m_stepsAllowed == 0) {
        return std::nullopt;
    }
    m_stepsAllowed = std::max(0, m_stepsAllowed - 1);
    return m_exploration->next(device);
}

std::optional<Task> Run::usersTask(Seat& seat)
{
    const Model& model = m_exploration->model();
    while (!m_moves.empty()) {
        const Move move = m_moves.front();
        m_moves.pop_front();
        try {
            Task task = m_takeOver.taskFor(move, model, model.position(seat.name()).screen, m_sight.tree);
            m_exploration->intend(seat.name(), task);
            m_listener.recorded(m_takeOver.recording());
            return task;
        } catch (const Failure& failure) {
            m_listener.refused(failure);
        }
    }
    return std::nullopt;
}

void Run::outOfWork()
{
    const Model& model = m_exploration->model();
    const QString login = m_exploration->planner().obstacles().login;
    const int gate = gateInTheWay(model);
    const auto isRead = [](const ScreenRecord& each) {
        return each.screen.kind == ScreenKind::App && !each.screen.unreadable;
    };
    if (m_windingDown == RunEnd::Reason::Stopped) {
        finish({.reason = RunEnd::Reason::Stopped});
    } else if (!login.isEmpty()) {
        finish({RunEnd::Reason::Failed,
                Failure(Failure::Kind::Blocked, login,
                        tr("Check the profile's login and its secrets, then resume the session."))});
    } else if (m_windingDown) {
        finish({.reason = *m_windingDown});
    } else if (gate >= 0 && model.screen(gate).screen.gate == Gate::Person && !std::exchange(m_askedAtGate, true)) {
        m_exploration->planner().request({.screen = gate, .action = -1});
        if (askForPerson(
                tr("%1 asks for something that only a person can give.").arg(model.screen(gate).screen.name))) {
            dispatch();
        }
    } else if (std::ranges::none_of(model.screens(), isRead)) {
        finish({RunEnd::Reason::Failed,
                Failure(Failure::Kind::Blocked, tr("No screen of %1 could be read.").arg(model.setup().package),
                        tr("If the screen never stops moving, try --driver resident."))});
    } else {
        finish({});
    }
}

bool Run::askForPerson(const QString& why)
{
    if (!m_attended) {
        finish({RunEnd::Reason::Failed,
                Failure(Failure::Kind::Blocked, why, tr("Open the session in the window, resume it and take over."))});
        return false;
    }
    setPaused(true);
    m_listener.personNeeded(why);
    return true;
}

void Run::windDown(RunEnd::Reason reason)
{
    m_windingDown = reason;
    setPaused(false);
    m_exploration->planner().windDown();
    if (!m_simulated) {
        QTimer::singleShot(longestWindDown, this, [this, reason] { finish({.reason = reason}); });
    }
}

void Run::finish(RunEnd end)
{
    if (!m_end) {
        m_end = std::move(end);
    }
    for (Seat& seat : m_seats) {
        seat.pilot->stop();
    }
    m_listener.changed();
}

void Run::setPaused(bool paused)
{
    if (paused == m_paused) {
        return;
    }
    m_wallTime = m_simulated ? m_wallTime : elapsed();
    m_paused = paused;
    m_sincePause.start();
    if (!paused) {
        lookAgain();
    }
}

/// Somebody may have used the phone during a pause.
void Run::lookAgain()
{
    for (Seat& seat : m_seats) {
        seat.mustLook = !m_simulated;
    }
}

void Run::request(Work work)
{
    if (m_paused) {
        lookAgain();
    }
    m_exploration->planner().request(std::move(work));
    dispatch();
}

void Run::pause()
{
    setPaused(!m_windingDown);
    m_listener.changed();
}

void Run::carryOn()
{
    setPaused(false);
    dispatch();
}

void Run::stepOnce()
{
    if (m_paused) {
        ++m_stepsAllowed;
        lookAgain();
    }
    pause();
    dispatch();
}

void Run::stop()
{
    const auto leavesChanges = [&](const Seat& seat) {
        return (seat.state == Seat::State::Busy && seat.flipsSwitch) ||
               !changedSwitches(m_exploration->model(), seat.name()).empty();
    };
    if (!hasBegun() || m_simulated || m_windingDown || std::ranges::none_of(m_seats, leavesChanges)) {
        finish({.reason = RunEnd::Reason::Stopped});
        return;
    }
    m_listener.note(tr("Putting the app's switches back. Stop again to leave them."));
    windDown(RunEnd::Reason::Stopped);
    dispatch();
}

void Run::follow(Move move)
{
    pause();
    m_moves.push_back(std::move(move));
    dispatch();
}

void Run::clearRecording()
{
    m_takeOver.clearRecording();
    m_listener.recorded({});
}

void Run::tryLogin()
{
    pause();
    m_tryingLogin = true;
    m_exploration->planner().requestLogin();
    dispatch();
}

RunState Run::state() const
{
    if (m_end || m_windingDown) {
        return RunState::Stopping;
    }
    return !hasBegun() ? RunState::Connecting : m_paused ? RunState::Paused : RunState::Running;
}

Progress Run::progress() const
{
    Progress progress{.rowsDone = m_rowsBefore + m_rows, .elapsed = elapsed(), .activity = m_activity};
    for (const Seat& seat : m_seats) {
        progress.loss = seat.state == Seat::State::Connecting ? seat.loss : progress.loss;
    }
    int planned = 0;
    for (int screen = 0; hasBegun() && screen < std::ssize(m_exploration->model().screens()); ++screen) {
        Planner& planner = m_exploration->planner();
        planned += planner.gaveUpOn(screen) ? 0 : static_cast<int>(planner.agenda().workOn(screen).size());
    }
    progress.rowsKnown = progress.rowsDone + planned;
    progress.timeLeft = m_rows == 0 ? Duration() : progress.elapsed * planned / m_rows;
    if (m_budget.time) {
        progress.timeLeft = std::clamp(*m_budget.time - progress.elapsed, Duration(), progress.timeLeft);
    }
    if (m_pace > 0) {
        progress.timeLeft = std::chrono::duration_cast<Duration>(progress.timeLeft * m_pace);
    }
    return progress;
}

bool Run::overBudget() const
{
    return (m_budget.actions && m_actions >= *m_budget.actions) || (m_budget.time && elapsed() >= *m_budget.time);
}

Duration Run::elapsed() const
{
    if (m_simulated) {
        return std::ranges::max_element(m_seats, {}, &Seat::deviceTime)->deviceTime;
    }
    return m_wallTime + Duration(m_paused || !m_sincePause.isValid() ? 0 : m_sincePause.elapsed());
}

bool Run::anySeat(Seat::State state) const
{
    return std::ranges::find(m_seats, state, &Seat::state) != m_seats.end();
}

} // namespace atlas

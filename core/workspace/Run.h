#pragma once

#include "explore/Exploration.h"
#include "workspace/Events.h"
#include "workspace/Pilot.h"
#include "workspace/TakeOver.h"

#include <QElapsedTimer>
#include <QObject>

#include <atomic>

namespace atlas {

/// What a device showed last.
struct Sight {
    QString device;
    Tree tree;
    QByteArray screenshot;
    bool journalled = false; ///< Its step has ended, so the model knows which screen it is.
};

/// One run, from connecting its devices to letting them go. It lives on the core thread and feeds the pilots.
class Run : public QObject {
public:
    /// All are called on the core thread.
    struct Listener {
        /// The devices are there; the session is to be made or brought up to date.
        std::function<Exploration&(std::span<const DeviceInfo> devices, const QString& package)> begin;
        std::function<void(const std::vector<Rule>&)> rulesFound;
        std::function<void()> changed;
        std::function<void(ViewId)> photographed;
        std::function<void(const QString&)> note;
        std::function<void(const QString&)> personNeeded;
        std::function<void(const Failure&)> refused;
        std::function<void(const std::vector<LoginStep>&)> recorded;
        /// The last call.
        std::function<void(const RunEnd&)> ended;
    };

    Run(Devices& devices, const command::Start& start, bool withBackStack, Secrets& secrets, Listener listener);

    /// Interrupts the devices and waits for them.
    ~Run() override;

    void pause();
    void carryOn();
    void stepOnce();

    /// The first call lets the run put switches back; a second one does not wait for that.
    void stop();

    void follow(Move move);
    void clearRecording();
    void tryLogin();
    void watch(bool watching) { m_watching = watching; }

    /// Comes before all other work, also during a pause.
    void request(Work work);

    RunState state() const;
    bool hasBegun() const { return m_exploration != nullptr; }
    Progress progress() const;
    const Sight& sight() const { return m_sight; }

private:
    struct Seat {
        enum class State { Connecting, Idle, Busy, Landed };

        State state = State::Connecting;
        std::optional<DeviceInfo> info;
        std::optional<Failure> loss; ///< The last one.
        Duration deviceTime{};
        bool mustLook = false;
        bool flipsSwitch = false;
        std::unique_ptr<Pilot> pilot;

        QString name() const { return info ? info->serial : QString(); }
    };

    Pilot::Listener listenerFor(Seat& seat);
    template <typename Handler>
    auto onCoreThread(Handler handler);
    void connected(Seat& seat, const DeviceInfo& info, const QString& package);
    void reported(Seat& seat, const Task& task, Report report);
    void heedManifest(const Inventory& app, const DeviceInfo& device);
    void landed(Seat& seat, const std::optional<Failure>& failure);
    std::optional<Task> nextTask(Seat& seat);
    std::optional<Task> usersTask(Seat& seat);
    /// Hands out tasks to idle devices, and ends the run if there are none.
    void dispatch();
    void handOutTasks();
    void lookAgain();
    void outOfWork();
    bool askForPerson(const QString& why);
    void windDown(RunEnd::Reason reason);
    void finish(RunEnd end);
    void setPaused(bool paused);
    bool overBudget() const;
    Duration elapsed() const;
    bool anySeat(Seat::State state) const;

    Listener m_listener;
    Budget m_budget;
    bool m_simulated;
    double m_pace;
    bool m_attended;
    TakeOver m_takeOver;
    Exploration* m_exploration = nullptr;

    bool m_paused;
    int m_stepsAllowed = 0;
    bool m_tryingLogin = false;
    bool m_askedAtGate = false;
    std::deque<Move> m_moves;
    std::optional<RunEnd::Reason> m_windingDown;
    std::optional<RunEnd> m_end;

    int m_actions = 0;
    int m_rowsBefore = 0;
    int m_rows = 0;
    QString m_activity;
    Duration m_wallTime{}; ///< Until `m_sincePause` was started.
    QElapsedTimer m_sincePause;
    Sight m_sight;
    std::atomic<bool> m_watching = false;
    std::deque<Seat> m_seats;
};

} // namespace atlas

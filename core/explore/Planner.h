#pragma once

#include "explore/Agenda.h"
#include "explore/CrashShrinker.h"
#include "explore/Login.h"
#include "explore/Routes.h"

namespace atlas {

/// Chooses each device's next task. It is pure: it reads the model, and has no clock, thread or I/O.
class Planner {
public:
    explicit Planner(const Model& model);

    /// Nothing when there is no work that this device can do now.
    std::optional<Task> next(const QString& device);

    /// Call once the model has the step of the device's last task.
    void finished(const QString& device, Gate gate);

    /// The device's task did not finish, and the app is in an unknown state.
    void lost(const QString& device);

    /// The setup has changed, so work that was chosen may be out of date.
    void reconsider(bool loginChanged);

    /// Keeps what the planner of another model of the same steps has found must not be tried again.
    void takeOverFrom(const Planner& earlier);

    /// From now on, only put back what has been changed.
    void windDown() { m_windingDown = true; }

    /// Comes before all other work. Without an action, it is only to be gone to.
    void request(Work work) { m_requests.push_back(std::move(work)); }
    void requestLogin();
    bool hasRequests() const;

    /// Prefers a screen and those discovered from it; -1 for none.
    void focusOn(int screen) { m_focus = screen; }

    Agenda& agenda() { return *m_agenda; }
    Login& login() { return m_login; }
    std::vector<Work> running() const;
    bool gaveUpOn(int screen) const;
    Obstacles obstacles() const;

private:
    /// What one device is about.
    struct Pursuit {
        bool mustLaunch = true;
        int failedLaunches = 0;
        Work chosen;              ///< As the agenda has it.
        std::optional<Work> goal; ///< With what the way there needs.
        bool requested = false;
        int hops = 0;
        int expected = -1; ///< Where its hop should lead.
        std::optional<Script> script;
        std::optional<Work> running;
        std::set<int> filled; ///< The screens that still hold values of ours: the one it is on, and those below.
    };

    Task launch(Pursuit& pursuit);
    Task escape(const QString& device, Pursuit& pursuit);
    std::optional<Task> followScript(const QString& device, Pursuit& pursuit);
    bool chooseGoal(const QString& device, Pursuit& pursuit);
    std::optional<Work> bestWork(const QString& device, const Pursuit& pursuit, const Routes& routes);
    const Work* firstFreeWork(int screen, const Pursuit& pursuit, bool here);
    double priority(const Work& work, const Pursuit& pursuit, double travel) const;
    std::optional<Work> contextProbe(const Position& position, const Routes& routes);
    std::optional<Work> restoration(const QString& device, int onlyScreen);
    std::optional<Task> pursue(const QString& device, Pursuit& pursuit);
    std::optional<Task> meetNeed(const QString& device, Pursuit& pursuit, InputRef input);
    std::optional<Task> headFor(const QString& device, Pursuit& pursuit, int screen);
    std::optional<Task> retrace(Pursuit& pursuit, int step);
    std::optional<Task> repeat(const QString& device, const Work& work);
    Task hand(Pursuit& pursuit, const Work& work);
    void abandon(Pursuit& pursuit);
    Routes routesFrom(const QString& device, const Pursuit& pursuit) const;
    bool needsFreshForm(const Work& work) const;

    const Model& m_model;
    std::unique_ptr<Agenda> m_agenda;
    std::shared_ptr<RoadMap> m_roadMap;
    Login m_login;
    CrashShrinker m_shrinker;
    std::map<QString, Pursuit> m_pursuits;
    std::deque<Work> m_requests;
    std::map<int, int> m_failures; ///< Attempts in a row to reach a screen that failed.
    std::set<int> m_lockedOut;
    std::map<std::pair<int, int>, int> m_contextProbes; ///< Made, by screen and action.
    std::uint64_t m_serial;
    int m_focus = -1;
    bool m_windingDown = false;
    bool m_onlyLogin = false;
};

} // namespace atlas

#pragma once

#include "common/Background.h"
#include "start/ApkInstaller.h"
#include "workbench/Remedies.h"
#include "workspace/Commands.h"

class QWidget;

namespace atlas {

class RunPlan;
class Workbench;

/// Starts runs, after asking what only the user can say: how far to go on a real phone, and the profile's secrets.
class RunStarter : public QObject {
    Q_OBJECT

public:
    RunStarter(Workbench& bench, RunPlan& plan, std::shared_ptr<Devices> devices, QWidget* window);

    void startNew();

    /// Resumes the open session, or starts one if there is none.
    void carryOn();

    /// The same, but the run waits paused, and `then` is called.
    void carryOnPaused(const std::function<void()>& then);

    /// Asks for leave, unless it can do no harm on the chosen devices, and notes it in the plan.
    void askLeave(Leave leave, const std::function<void()>& then);

    ApkInstaller& installer() { return m_installer; }

signals:
    void starting();

private:
    void begin(bool resume, const std::function<void()>& whenPaused);
    void install(const QStringList& serials, const std::function<void()>& whenPaused);
    void askMode(command::Start start);
    void sendWithSecrets(const command::Start& start);
    void send(const command::Start& start);
    void resumeWith(Leave leave);

    Workbench& m_bench;
    RunPlan& m_plan;
    QWidget* m_window;
    std::function<void()> m_whenPaused;
    bool m_resumeWhenEnded = false;
    ApkInstaller m_installer;
};

/// What the driver that `plan` would get cannot see or do, in sentences.
QString driverAdvice(const RunPlan& plan);

} // namespace atlas

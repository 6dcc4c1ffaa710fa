#pragma once

#include "common/Background.h"
#include "workspace/Devices.h"

class QAction;
class QWidget;

namespace atlas {

class RunPlan;
class Workbench;

/// What `droidatlas doctor` does for the chosen device, between runs.
class DeviceChores : public QObject {
public:
    DeviceChores(Workbench& bench, RunPlan& plan, std::shared_ptr<Devices> devices, QWidget* window);

    const QList<QAction*>& actions() const { return m_actions; }

private:
    /// `chore` returns what to tell the user.
    void start(const std::function<QString(Devices&, const QString& serial, const std::stop_token&)>& chore);

    Workbench& m_bench;
    RunPlan& m_plan;
    std::shared_ptr<Devices> m_devices;
    QList<QAction*> m_actions;
    Background m_worker;
};

} // namespace atlas

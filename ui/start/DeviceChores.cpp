#include "start/DeviceChores.h"

#include "base/Files.h"
#include "base/Language.h"
#include "base/Text.h"
#include "common/Controls.h"
#include "common/Dialogs.h"
#include "start/RunPlan.h"
#include "workbench/Workbench.h"

#include <QAction>

namespace atlas {

DeviceChores::DeviceChores(Workbench& bench, RunPlan& plan, std::shared_ptr<Devices> devices, QWidget* window)
    : m_bench(bench), m_plan(plan), m_devices(std::move(devices))
{
    const auto removeDriver = [](Devices& all, const QString& serial, const std::stop_token& stop) {
        all.removeResidentDriver(serial, stop);
        return tr("The resident driver is gone from %1.").arg(serial);
    };
    const auto saveReport = [this](const QString& path) {
        start([path](Devices& all, const QString& serial, const std::stop_token& stop) {
            writeFile(path, inEnglish([&] { return all.report(serial, stop); }).toUtf8());
            return tr("Wrote %1.").arg(path);
        });
    };
    m_actions = {
        makeAction(window,
                   {"removeResident", tr("Remove the resident driver"), tr("Uninstall it from the chosen device")},
                   [this, removeDriver] { start(removeDriver); }),
        makeAction(window,
                   {"saveDeviceReport", tr("Save a device report…"),
                    tr("Writes how the device answers, with no app content, for a bug report.")},
                   [=] {
                       askFileToSave(window, tr("Save a device report…"), tr("Text (*.txt)"), "device-report.txt",
                                     saveReport);
                   })};
    const auto enable = [this] {
        for (QAction* action : std::as_const(m_actions)) {
            action->setEnabled(!m_plan.serial().isEmpty() && !m_bench.inRun());
        }
    };
    connect(&plan, &RunPlan::changed, this, enable);
    connect(&bench, &Workbench::stateChanged, this, enable);
}

void DeviceChores::start(const std::function<QString(Devices&, const QString&, const std::stop_token&)>& chore)
{
    m_worker.run([chore, devices = m_devices,
                  serial = m_plan.serial()](const std::stop_token& stop) { return chore(*devices, serial, stop); },
                 [this](const QString& outcome) { emit m_bench.succeeded(outcome); },
                 [this](const Failure& failure) { emit m_bench.failed(failure); });
}

} // namespace atlas

#pragma once

#include "testgen/Replay.h"
#include "workspace/Devices.h"

class QWidget;

namespace atlas {

class Workbench;

/// Where and how the user wants tests run.
struct RunRequest {
    using Runner = std::function<std::vector<TestResult>(Device&, const Secrets&)>;

    std::shared_ptr<const Suite> suite;
    QString serial;
    DriverChoice driver = DriverChoice::Auto;
    ReplayOptions options;
    QHash<QString, QString> secrets;

    /// Opens the device and calls `run` with it. It blocks, so it is for a worker thread.
    std::vector<TestResult> carryOut(Devices& devices, const std::stop_token& stop, const Runner& run) const;
};

/// Asks for the device, the limits and the suite's secrets.
void askHowToRun(QWidget* parent, const QString& title, const QString& explanation,
                 const std::shared_ptr<const Suite>& suite, Workbench& bench,
                 const std::function<void(const RunRequest&)>& then);

} // namespace atlas

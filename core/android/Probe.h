#pragma once

#include "android/AndroidDevice.h"
#include "android/Snapshot.h"
#include "base/Failure.h"

namespace atlas {

/// Names the driver, with what it can do.
void setDriver(DeviceInfo& info, DriverChoice driver);
bool usesResident(const DeviceInfo& info);

/// Why DriverChoice::Auto gives this device the stock driver; empty when it does not.
QString whyNotResident(const DeviceInfo& info, const DriverOptions& options);

bool isLocked(Transport& transport);

/// Blocked if what `input` printed says that the phone takes no injected events.
std::optional<Failure> injectionRefusal(const QString& printed, const QString& serial);

/// Blocked: the screen cannot be read while another tool is connected.
Failure automationTaken(const QString& serial);

/// A sentence about a reading that is not whole.
QString whyUnreadable(const Snapshot& reading);

/// What would stop a run on a device that adb can reach. It reads the screen once and presses Ctrl, which does nothing.
std::vector<Failure> findObstacles(Transport& transport);

/// How the device answers the commands that the drivers rely on, for a bug report. It holds no serial number, no
/// app's name and nothing from the screen or the log.
QString deviceReport(Transport& transport);

} // namespace atlas

#pragma once

#include "adb/Transport.h"
#include "device/Device.h"

#include <functional>

namespace atlas {

/// Auto is the resident driver on an emulator or a virtual phone when its APKs are at hand, and otherwise stock.
enum class DriverChoice { Auto, Stock, Resident };
constexpr auto namesOf(DriverChoice)
{
    return std::array{"auto", "stock", "resident"};
}

/// The per-user folder that remembers what must be put back on which phone.
QString defaultUndoFolder();

struct DriverOptions {
    QString package;
    DriverChoice driver = DriverChoice::Auto;
    bool withBackStack = false;        ///< Fills Observation::backStack, for one more dumpsys per observation.
    bool residentInstalled = false;    ///< The phone already has the resident driver, so no APKs are needed.
    QString undoFolder;                ///< Empty keeps nothing on the host, which suits only a phone in process.
    std::function<void(QString)> note; ///< Takes whole sentences for the user, also while the Device is destroyed.
};

/// Prepares the phone and returns its driver; `restart` launches the app. Destroying the Device puts the phone back,
/// so `transport` and `clock` must outlive it. After DeviceLost, destroy it and open another.
/// An unknown package is BadInput; an app with nothing to launch, or one that will not start, is Blocked.
std::unique_ptr<Device> openAndroidDevice(Transport& transport, Clock& clock, const DriverOptions& options);

/// What a device is, and which driver `options` would get on it. Changes nothing.
DeviceInfo probeDevice(Transport& transport, const DriverOptions& options = {});

/// Sentences that say what the device's driver cannot see or do, to be shown before a run.
QStringList driverLimits(const DeviceInfo& info);

} // namespace atlas

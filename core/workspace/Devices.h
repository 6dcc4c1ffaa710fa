#pragma once

#include "android/AndroidDevice.h"
#include "device/Device.h"

#include <functional>
#include <memory>

namespace atlas {

/// What to explore, and where. One of `package`, `apk` and `demo` is set.
struct Target {
    QStringList serials; ///< Empty means the only device, or ANDROID_SERIAL.
    QString package;
    QString apk;
    QString demo; ///< Runs on a virtual phone in process.
    DriverChoice driver = DriverChoice::Auto;
    double pace = 0; ///< The share of a demo's device time that is really waited, for the eye.
};

struct DeviceEntry {
    QString serial;
    QString model;
    int apiLevel = 0;
    bool physical = true;
    QString problem; ///< Empty when it is ready.
    QString remedy;

    bool operator==(const DeviceEntry&) const = default;
};

struct Connection {
    QString serial;
    bool withBackStack = false;
    std::stop_token stop;
    std::function<void(QString)> note;
};

struct OpenedDevice {
    std::unique_ptr<Device> device;
    QString package;
};

/// What to do about an installed app that cannot be updated, since it is newer or has another signature.
enum class OnClash { Leave, Erase };

struct Installation {
    QString package;
    bool clashed = false; ///< Nothing was installed, and nothing erased.
};

/// Where devices come from. The program supplies it, so that the engine never sees the virtual phone.
/// Calls block and throw Failure, and may come from several threads at once.
class Devices {
public:
    virtual ~Devices() = default;

    virtual QStringList demos() const = 0;
    virtual std::vector<DeviceEntry> list(std::stop_token stop) = 0;
    virtual QStringList apps(const QString& serial, std::stop_token stop) = 0;
    /// `path` is an APK, or a split app as a folder or a ZIP of them.
    virtual Installation install(const QString& serial, const QString& path, OnClash onClash, std::stop_token stop) = 0;
    virtual void removeResidentDriver(const QString& serial, std::stop_token stop) = 0;
    /// How the device answers the drivers' commands, with nothing of its content.
    virtual QString report(const QString& serial, std::stop_token stop) = 0;
    virtual OpenedDevice open(const Target& target, const Connection& connection) = 0;
};

} // namespace atlas

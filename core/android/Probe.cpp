#include "android/Probe.h"

#include "android/Dumpsys.h"
#include "android/Resident.h"
#include "base/Text.h"

namespace atlas {
namespace {

constexpr int oldestApiLevel = 26;

} // namespace

void setDriver(DeviceInfo& info, DriverChoice driver)
{
    info.driver = nameOf(driver);
    info.seesToasts = driver == DriverChoice::Resident;
    info.typesUnicode = driver == DriverChoice::Resident;
}

bool usesResident(const DeviceInfo& info)
{
    return info.driver == nameOf(DriverChoice::Resident);
}

DeviceInfo probeDevice(Transport& transport, const DriverOptions& options)
{
    const auto property = [&](const QString& name) {
        const ShellOutput output = runShell(transport, "getprop " + name);
        return output.exitCode.value_or(0) == 0 ? output.value() : QString();
    };
    DeviceInfo info{.serial = transport.serial(),
                    .model = property("ro.product.model"),
                    .apiLevel = property("ro.build.version.sdk").toInt()};
    info.physical = property("ro.kernel.qemu") != u"1" && property("ro.boot.qemu") != u"1" &&
                    !QStringList{"ranchu", "goldfish", "cutf_cvm"}.contains(property("ro.hardware"));
    const bool suits = whyNotResident(info, options).isEmpty();
    const bool resident = options.driver == DriverChoice::Resident || (options.driver == DriverChoice::Auto && suits);
    setDriver(info, resident ? DriverChoice::Resident : DriverChoice::Stock);
    return info;
}

QString whyNotResident(const DeviceInfo& info, const DriverOptions& options)
{
    if (info.apiLevel < oldestApiLevel) {
        return tr("The resident driver needs API level %1.").arg(oldestApiLevel);
    }
    if (!options.residentInstalled && residentApks().isEmpty()) {
        return tr("The resident driver's APKs are missing; packaging/resident.sh fetches them with npm.");
    }
    if (info.physical) {
        return tr("The resident driver is faster, but anyone on the phone's network can control the phone while it "
                  "runs, so a physical phone gets it only with --driver resident.");
    }
    return {};
}

bool isLocked(Transport& transport)
{
    return parseLocked(runShell(transport, "dumpsys window").text()) ||
           parseLocked(runShell(transport, "dumpsys activity activities").text());
}

std::optional<Failure> injectionRefusal(const QString& printed, const QString& serial)
{
    if (printed.contains("input: not found") || printed.contains("input: inaccessible or not found")) {
        return Failure(Failure::Kind::Blocked,
                       tr("Device %1 has no 'input' command, so it cannot be tapped.").arg(serial));
    }
    if (!printed.contains("INJECT_EVENTS")) {
        return std::nullopt;
    }
    return Failure(Failure::Kind::Blocked,
                   tr("Device %1 does not let adb tap or type (INJECT_EVENTS is refused).").arg(serial),
                   tr("In its developer options, turn on 'USB debugging (Security settings)', then restart it."));
}

Failure automationTaken(const QString& serial)
{
    return {Failure::Kind::Blocked,
            tr("The screen of device %1 cannot be read while another UiAutomation is connected to it.").arg(serial),
            tr("Stop the Appium, Maestro, uiautomator2 or instrumented test that runs there.")};
}

QString whyUnreadable(const Snapshot& reading)
{
    if (reading.result == Snapshot::Result::NeverIdle) {
        return tr("A screen never goes idle, so the stock driver cannot read it. --driver resident can.");
    }
    if (reading.result == Snapshot::Result::NoWindow) {
        return tr("A screen could not be read: Android found no active window.");
    }
    return reading.complaint.isEmpty()
               ? tr("A screen could not be read: its dump was missing or truncated each time.")
               : tr("A screen could not be read: its dump ended with '%1'.").arg(reading.complaint);
}

std::vector<Failure> findObstacles(Transport& transport)
{
    std::vector<Failure> obstacles;
    Snapshot reading = dumpScreen(transport);
    if (reading.result == Snapshot::Result::Garbled) {
        reading = dumpScreen(transport);
    }
    if (reading.result == Snapshot::Result::Killed) {
        obstacles.push_back(automationTaken(transport.serial()));
    } else if (reading.result == Snapshot::Result::Garbled) {
        obstacles.emplace_back(Failure::Kind::Blocked, whyUnreadable(reading),
                               tr("'droidatlas doctor --report FILE' saves what a bug report needs."));
    }
    removeDump(transport);
    if (auto refusal = injectionRefusal(runShell(transport, "input keyevent 113").text(), transport.serial())) {
        obstacles.push_back(std::move(*refusal));
    }
    return obstacles;
}

QStringList driverLimits(const DeviceInfo& info)
{
    QStringList limits;
    if (info.apiLevel > 0 && info.apiLevel < oldestApiLevel) {
        limits << tr("Android before API level %1 is not supported, and may not work.").arg(oldestApiLevel);
    }
    if (info.driver == nameOf(DriverChoice::Stock)) {
        limits << tr("The stock driver cannot see toasts or a field's error text, read a screen that never stops "
                     "changing, or type anything but ASCII.");
    } else if (usesResident(info) && info.physical) {
        limits << tr("While the resident driver runs, anyone on the phone's network can watch and control the phone "
                     "through ports 6790 and 7810, with no authentication.");
    }
    return limits;
}

} // namespace atlas

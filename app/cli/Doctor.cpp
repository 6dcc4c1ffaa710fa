#include "Subcommand.h"

#include "adb/AdbClient.h"
#include "android/Installation.h"
#include "android/Probe.h"
#include "base/Files.h"
#include "base/Language.h"

namespace atlas::cli {
namespace {

void printFinding(const QString& sentence, const QString& remedy = {})
{
    print(("  " + (sentence + ' ' + remedy).trimmed() + '\n').toUtf8());
}

/// Returns whether a run could start on the device.
bool examineReachable(Transport& transport)
{
    const DeviceInfo info = probeDevice(transport);
    const std::vector<Failure> obstacles = findObstacles(transport);
    printFinding(
        (info.physical ? tr("A physical phone, API level %1.") : tr("An emulator, API level %1.")).arg(info.apiLevel));
    printFinding(tr("The %1 driver would serve.").arg(info.driver), whyNotResident(info, {}));
    for (const QString& limit : driverLimits(info)) {
        printFinding(limit);
    }
    if (isLocked(transport)) {
        printFinding(tr("Its screen is locked."), tr("Unlock it first if it has a PIN, pattern or password."));
    }
    for (const Failure& obstacle : obstacles) {
        printFinding(obstacle.message(), obstacle.remedy());
    }
    return obstacles.empty();
}

bool examine(const AdbClient& adb, const AdbDevice& device)
{
    print((QString("%1  %2").arg(device.serial, device.model).trimmed() + '\n').toUtf8());
    bool ready = false;
    try {
        ready = examineReachable(*adb.transport(device.serial));
    } catch (const Failure& failure) {
        printFinding(failure.message(), failure.remedy());
    }
    printFinding(ready ? tr("Ready.") : tr("Not ready."));
    return ready;
}

ExitCode examineAll(const AdbClient& adb, const QString& serial)
{
    std::vector<AdbDevice> devices = adb.devices();
    std::erase_if(devices, [&](const AdbDevice& device) { return !serial.isEmpty() && device.serial != serial; });
    if (devices.empty()) {
        // This says why, unless a device has only just come.
        devices.push_back({.serial = adb.transport(serial)->serial()});
    }
    bool anyReady = false;
    for (const AdbDevice& device : devices) {
        anyReady |= examine(adb, device);
    }
    return anyReady ? ExitCode::Clean : ExitCode::Unfinished;
}

ExitCode doctor(Arguments& arguments)
{
    arguments.option("serial", "S", tr("The device. Default: ANDROID_SERIAL, or else all of them."));
    arguments.option("report", "FILE", tr("Writes how the device answers, with no app content, for a bug report."));
    arguments.flag("remove-resident", tr("Uninstalls the resident driver from the device."));
    arguments.parse();
    const QString serial =
        arguments.isSet("serial") ? arguments.required("serial") : qEnvironmentVariable("ANDROID_SERIAL");
    const AdbClient adb;

    if (arguments.isSet("remove-resident")) {
        const auto transport = adb.transport(serial);
        const QString outcome = removeResidentDriver(*transport) ? tr("Removed the resident driver from device %1.")
                                                                 : tr("The resident driver is not on device %1.");
        print((outcome.arg(transport->serial()) + '\n').toUtf8());
        return ExitCode::Clean;
    }
    if (arguments.isSet("report")) {
        const QString path = arguments.outputPath("report");
        writeFile(path, inEnglish([&] { return deviceReport(*adb.transport(serial)); }).toUtf8());
        tell(tr("Wrote %1.").arg(path));
    }
    return examineAll(adb, serial);
}

const Subcommand doctorCommand("doctor", QT_TR_NOOP("Lists devices and says what stands in the way of a run."), doctor);

} // namespace
} // namespace atlas::cli

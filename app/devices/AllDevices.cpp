#include "devices/AllDevices.h"

#include "adb/AdbClient.h"
#include "android/Installation.h"
#include "android/PhoneChanges.h"
#include "android/Probe.h"
#include "base/Failure.h"
#include "base/Text.h"
#include "virtual/Apps.h"
#include "virtual/Phone.h"

#include <map>
#include <mutex>

namespace atlas {
namespace {

/// A driver together with what it runs on.
template <typename Ground>
class Grounded final : public Device {
public:
    Grounded(std::unique_ptr<Ground> ground, std::unique_ptr<Device> driver)
        : m_ground(std::move(ground)), m_driver(std::move(driver))
    {
    }

    DeviceInfo info() const override { return m_driver->info(); }
    Clock& clock() override { return m_driver->clock(); }
    void restart(Reset reset) override { m_driver->restart(reset); }
    void perform(std::span<const Gesture> gestures) override { m_driver->perform(gestures); }
    Observation observe() override { return m_driver->observe(); }
    bool hasFocus() override { return m_driver->hasFocus(); }
    QByteArray screenshot() override { return m_driver->screenshot(); }
    std::shared_ptr<const Inventory> readInventory() override { return m_driver->readInventory(); }

private:
    std::unique_ptr<Ground> m_ground;
    std::unique_ptr<Device> m_driver;
};

struct AdbLink {
    std::unique_ptr<Transport> transport;
    WallClock clock;
};

DriverOptions driverOptions(const Target& target, const Connection& connection, const QString& package)
{
    return {.package = package,
            .driver = target.driver,
            .withBackStack = connection.withBackStack,
            .note = connection.note};
}

OpenedDevice openDemo(const Target& target, const Connection& connection)
{
    auto app = virt::loadApp(target.demo);
    const QString package = app->manifest().package;
    const virt::PhoneOptions phoneOptions{.residentInstalled = true, .pace = target.pace, .stop = connection.stop};
    auto phone = std::make_unique<virt::Phone>(std::move(app), phoneOptions);
    DriverOptions options = driverOptions(target, connection, package);
    options.residentInstalled = true;
    auto driver = openAndroidDevice(phone->transport(), phone->clock(), options);
    return {std::make_unique<Grounded<virt::Phone>>(std::move(phone), std::move(driver)), package};
}

OpenedDevice openBehindAdb(const Target& target, const Connection& connection)
{
    const auto app = target.apk.isEmpty() ? nullptr : std::make_unique<AppFiles>(target.apk);
    auto link = std::make_unique<AdbLink>(AdbClient().transport(connection.serial, connection.stop),
                                          WallClock(connection.stop));
    if (app) {
        const PhoneChanges reservation(*link->transport, defaultUndoFolder(), connection.note);
        installApp(*link->transport, *app);
    }
    DriverOptions options = driverOptions(target, connection, app ? app->manifest().package : target.package);
    options.undoFolder = defaultUndoFolder();
    auto driver = openAndroidDevice(*link->transport, link->clock, options);
    return {std::make_unique<Grounded<AdbLink>>(std::move(link), std::move(driver)), options.package};
}

class AllDevices final : public Devices {
public:
    QStringList demos() const override { return virt::demoNames(); }

    std::vector<DeviceEntry> list(std::stop_token stop) override
    {
        const AdbClient client;
        std::vector<DeviceEntry> entries;
        for (const AdbDevice& device : client.devices(stop)) {
            DeviceEntry entry{
                .serial = device.serial, .model = device.model, .problem = device.problem(), .remedy = device.remedy()};
            try {
                const DeviceInfo info = infoOf(device, client, stop);
                entry.model = info.model;
                entry.apiLevel = info.apiLevel;
                entry.physical = info.physical;
            } catch (const Failure& failure) {
                entry.problem = failure.message();
                entry.remedy = failure.remedy();
            }
            entries.push_back(std::move(entry));
        }
        // Emulators that run in turn share a serial and a model.
        const std::scoped_lock lock(m_mutex);
        std::erase_if(m_probed, [&](const auto& known) {
            return std::ranges::count(entries, known.first.first, &DeviceEntry::serial) == 0;
        });
        return entries;
    }

    QStringList apps(const QString& serial, std::stop_token stop) override
    {
        return installedApps(*AdbClient().transport(serial, stop));
    }

    Installation install(const QString& serial, const QString& path, OnClash onClash, std::stop_token stop) override
    {
        const AppFiles app(path);
        const auto transport = AdbClient().transport(serial, stop);
        // Installing would pull the app from under another run.
        const PhoneChanges reservation(*transport, defaultUndoFolder(), [](const QString&) {});
        try {
            installApp(*transport, app);
        } catch (const Failure& failure) {
            if (!isClash(failure)) {
                throw;
            }
            if (onClash == OnClash::Leave) {
                return {.package = app.manifest().package, .clashed = true};
            }
            uninstallApp(*transport, app.manifest().package);
            installApp(*transport, app);
        }
        return {app.manifest().package};
    }

    void removeResidentDriver(const QString& serial, std::stop_token stop) override
    {
        atlas::removeResidentDriver(*AdbClient().transport(serial, stop));
    }

    QString report(const QString& serial, std::stop_token stop) override
    {
        return deviceReport(*AdbClient().transport(serial, stop));
    }

    OpenedDevice open(const Target& target, const Connection& connection) override
    {
        return target.demo.isEmpty() ? openBehindAdb(target, connection) : openDemo(target, connection);
    }

private:
    /// The window lists devices every second or two, so each is asked what it is only once.
    DeviceInfo infoOf(const AdbDevice& device, const AdbClient& client, const std::stop_token& stop)
    {
        if (!device.ready()) {
            return {.model = device.model};
        }
        const std::scoped_lock lock(m_mutex);
        const auto known = m_probed.find({device.serial, device.model});
        return known != m_probed.end()
                   ? known->second
                   : m_probed[{device.serial, device.model}] = probeDevice(*client.transport(device.serial, stop));
    }

    std::mutex m_mutex;
    std::map<std::pair<QString, QString>, DeviceInfo> m_probed; ///< By serial and model.
};

} // namespace

std::shared_ptr<Devices> allDevices()
{
    return std::make_shared<AllDevices>();
}

} // namespace atlas

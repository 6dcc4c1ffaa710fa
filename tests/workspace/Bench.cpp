#include "workspace/Bench.h"

#include "android/Installation.h"
#include "support/Transitions.h"
#include "virtual/Apps.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTimer>

namespace atlas::test {
namespace {

class OnePhone final : public Devices {
public:
    OnePhone(virt::Phone& phone, bool residentInstalled) : m_phone(phone), m_residentInstalled(residentInstalled) {}

    QStringList demos() const override { return {}; }
    std::vector<DeviceEntry> list(std::stop_token) override { return {}; }
    QStringList apps(const QString&, std::stop_token) override { return installedApps(m_phone.transport()); }
    Installation install(const QString&, const QString&, OnClash, std::stop_token) override { return {}; }
    void removeResidentDriver(const QString&, std::stop_token) override
    {
        atlas::removeResidentDriver(m_phone.transport());
    }

    QString report(const QString&, std::stop_token) override { return {}; }

    OpenedDevice open(const Target& target, const Connection& connection) override
    {
        // The phone's time stands still while the workspace waits for it by the wall clock.
        while (!m_phone.plugged()) {
            m_phone.clock().wait(std::chrono::seconds(1));
        }
        const DriverOptions options{
            .package = target.package, .residentInstalled = m_residentInstalled, .note = connection.note};
        return {openAndroidDevice(m_phone.transport(), m_phone.clock(), options), target.package};
    }

private:
    virt::Phone& m_phone;
    bool m_residentInstalled;
};

std::vector<std::unique_ptr<virt::App>> loadApps(const QString& app, const QString& otherApp)
{
    std::vector<std::unique_ptr<virt::App>> apps;
    apps.push_back(virt::loadApp(app));
    if (!otherApp.isEmpty()) {
        apps.push_back(virt::loadApp(otherApp));
    }
    return apps;
}

} // namespace

Bench::Bench(const QString& app, const virt::PhoneOptions& options, const QString& otherApp)
    : phone(loadApps(app, otherApp), options), workspace(std::make_shared<OnePhone>(phone, options.residentInstalled))
{
    QObject::connect(&workspace, &Workspace::atlasChanged, [this](const auto& latest) { atlas = latest; });
    QObject::connect(&workspace, &Workspace::liveChanged, [this](const auto& latest) { live = latest; });
    QObject::connect(&workspace, &Workspace::recorded, [this](const auto& steps) { recording = steps; });
    QObject::connect(&workspace, &Workspace::stateChanged, [this](RunState latest) { state = latest; });
    QObject::connect(&workspace, &Workspace::personNeeded, [this](const QString& why) { personNeeded = why; });
    QObject::connect(&workspace, &Workspace::ended, [this](const RunEnd& how) { end = how; });
}

void Bench::start(command::Start start)
{
    start.sessionPath = sessionPath();
    start.target = {.package = phone.app().manifest().package, .driver = DriverChoice::Auto};
    start.options.budget.time.reset();
    end.reset();
    workspace.send(std::move(start));
}

bool Bench::waitUntil(const std::function<bool()>& condition)
{
    const QDeadlineTimer deadline(60'000);
    QTimer wakeUp;
    wakeUp.start(100);
    while (!condition() && !deadline.hasExpired()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return condition();
}

bool Bench::waitForEnd()
{
    return waitUntil([this] { return end.has_value(); });
}

QStringList Bench::transitions() const
{
    return transitionsOf(*atlas);
}

} // namespace atlas::test

#include "start/RunPlan.h"

#include "common/Assign.h"
#include "common/PlainText.h"
#include "common/Tables.h"
#include "workbench/UserFiles.h"
#include "workbench/Workbench.h"

#include <QFileInfo>
#include <QSettings>

#include <algorithm>

namespace atlas {
namespace {

using namespace std::chrono_literals;

// Only what is harmless on any phone and app is remembered.
RunChoices rememberedChoices()
{
    QSettings settings;
    settings.beginGroup("run");
    RunChoices choices{.pace = settings.value("pace", watchablePace).toDouble()};
    RunOptions& options = choices.options;
    options.strength = std::clamp(settings.value("strength", 2).toInt(), 1, 6);
    options.strategy = fromName<Strategy>(settings.value("strategy").toString());
    options.identity = fromName<IdentityRule>(settings.value("identity").toString());
    options.order = fromName<Order>(settings.value("order").toString());
    options.budget.time = std::chrono::minutes(settings.value("minutes", 30).toInt());
    if (options.budget.time <= 0min) {
        options.budget.time.reset();
    }
    return choices;
}

void remember(const RunChoices& choices)
{
    const auto word = [](const auto& choice) { return choice ? nameOf(*choice) : QString(); };
    const RunOptions& options = choices.options;
    QSettings settings;
    settings.beginGroup("run");
    settings.setValue("pace", choices.pace);
    settings.setValue("strength", options.strength.value_or(2));
    settings.setValue("strategy", word(options.strategy));
    settings.setValue("identity", word(options.identity));
    settings.setValue("order", word(options.order));
    settings.setValue("minutes", static_cast<int>(options.budget.time.value_or(0min) / 1min));
}

/// Leave to do harm is given for one app on one phone.
void withdrawLeave(RunChoices& choices)
{
    choices.options.mode.reset();
    choices.options.reset.reset();
    choices.options.allowRisky = false;
    choices.instrumenting.reset();
}

struct Listed {
    QString key;
    QString title;
    QString detail;
    Tone tone = Tone::Muted;
};

void fillList(QStandardItemModel& model, const std::vector<Listed>& entries)
{
    model.setRowCount(static_cast<int>(entries.size()));
    for (int row = 0; const Listed& each : entries) {
        auto* item = new QStandardItem(each.title);
        item->setEditable(false);
        item->setData(each.key, KeyRole);
        item->setData(each.detail, DetailRole);
        item->setData(static_cast<int>(each.tone), ToneRole);
        item->setToolTip(plainTip(each.detail));
        item->setAccessibleDescription(each.detail);
        model.setItem(row++, item);
    }
}

} // namespace

RunPlan::RunPlan(Workbench& bench, std::shared_ptr<Devices> devices)
    : m_bench(bench), m_devices(std::move(devices)), m_deviceList(0, 1), m_appList(0, 1), m_choices(rememberedChoices())
{
    listDevices();
    lookForApps();
    connect(&bench, &Workbench::setupChanged, this, &RunPlan::followSession);
    connect(&m_poll, &QTimer::timeout, this, &RunPlan::lookForDevices);
    m_poll.start(1500ms);
    lookForDevices();
}

const DeviceEntry* RunPlan::entry(const QString& serial) const
{
    const auto found = std::ranges::find(m_attached, serial, &DeviceEntry::serial);
    return found == m_attached.end() ? nullptr : &*found;
}

const DeviceEntry* RunPlan::firstReady() const
{
    const auto found = std::ranges::find(m_attached, QString(), &DeviceEntry::problem);
    return found == m_attached.end() ? nullptr : &*found;
}

void RunPlan::chooseDevice(const QString& serial)
{
    if (serial == m_serial) {
        return;
    }
    // A session of a real app may be opened before its phone is plugged in.
    const bool sessionWaits = !m_bench.sessionPath().isEmpty() && m_bench.setup().demo.isEmpty();
    const bool keepsApp = !serial.isEmpty() && (!m_serial.isEmpty() || sessionWaits);
    const QString app = keepsApp ? m_app : serial.isEmpty() ? m_devices->demos().value(0) : QString();
    setDevice(serial);
    chooseApp(app);
}

void RunPlan::chooseApp(const QString& app)
{
    setApp(app);
    m_bench.prepareFor(appIsApk() ? QString() : app);
}

void RunPlan::chooseApks(const QStringList& paths)
{
    if (m_serial.isEmpty()) {
        if (firstReady() == nullptr) {
            throw Failure(
                Failure::Kind::Blocked,
                tr("%1 needs a phone or an emulator, and none is ready.").arg(QFileInfo(paths.first()).fileName()),
                tr("Plug in a phone with USB debugging on, or start an emulator."));
        }
        setDevice(firstReady()->serial);
    }
    m_apks = paths;
    chooseApp(paths.first());
}

void RunPlan::chooseVirtualApp(const QString& path)
{
    setDevice({});
    chooseApp(QFileInfo(path).absoluteFilePath());
}

void RunPlan::setDevice(const QString& serial)
{
    if (assign(m_serial, serial)) {
        m_bench.noteChosenSerial(serial);
        withdrawLeave(m_choices);
        m_choices.driver = DriverChoice::Auto;
        m_choices.moreSerials.clear();
        listDevices();
        lookForApps();
    }
}

void RunPlan::setApp(const QString& app)
{
    if (assign(m_app, app)) {
        withdrawLeave(m_choices);
    }
    if (app != m_apks.value(0)) {
        m_apks.clear();
    }
    listApps();
}

void RunPlan::followSession()
{
    const Setup& setup = m_bench.setup();
    if (m_bench.sessionPath().isEmpty()) {
        return;
    }
    m_choices.options.strength = setup.strength;
    if (!setup.demo.isEmpty()) {
        setDevice({});
    } else if (m_serial.isEmpty() && firstReady() != nullptr) {
        setDevice(firstReady()->serial);
    }
    setApp(m_bench.app());
}

void RunPlan::setChoices(const RunChoices& choices)
{
    const RunChoices old = std::exchange(m_choices, choices);
    if (choices.moreSerials.size() > old.moreSerials.size()) {
        withdrawLeave(m_choices);
        m_choices.driver = DriverChoice::Auto;
    }
    remember(m_choices);
    emit changed();
}

QStringList RunPlan::physicalSerials() const
{
    QStringList serials = m_serial.isEmpty() ? QStringList() : QStringList{m_serial} + m_choices.moreSerials;
    serials.removeIf([this](const QString& serial) { return entry(serial) != nullptr && !entry(serial)->physical; });
    return serials;
}

Target RunPlan::target() const
{
    Target target{.driver = m_choices.driver, .pace = m_choices.pace};
    if (m_serial.isEmpty()) {
        const Setup& setup = m_bench.setup();
        if (setup.demo.isEmpty() && setup.package == m_app) {
            throw Failure(Failure::Kind::Blocked, tr("%1 is not on the virtual phone.").arg(m_app),
                          tr("Plug in a phone or start an emulator, and choose it in the toolbar."));
        }
        target.demo = m_app;
        return target;
    }
    target.serials = QStringList{m_serial} + m_choices.moreSerials;
    for (const QString& serial : target.serials) {
        const DeviceEntry* device = entry(serial);
        if (device == nullptr) {
            throw Failure(Failure::Kind::DeviceLost, tr("%1 is not connected.").arg(serial),
                          tr("Plug it in again, or choose another device."));
        }
        if (!device->problem.isEmpty()) {
            throw Failure(Failure::Kind::Blocked, device->problem, device->remedy);
        }
    }
    if (m_app.isEmpty()) {
        throw badInput(tr("No app is chosen."), tr("Pick one of the phone's apps, or drop an APK on this window."));
    }
    target.package = appIsApk() ? QString() : m_app;
    return target;
}

void RunPlan::lookForDevices()
{
    if (m_deviceSearch.busy() || m_bench.inRun()) {
        return;
    }
    const QString howToConnect = tr("To use a phone, turn on USB debugging in its developer options and plug it in. "
                                    "Phones and emulators appear here by themselves.");
    m_deviceSearch.run([devices = m_devices](const std::stop_token& stop) { return devices->list(stop); },
                       [this, howToConnect](const std::vector<DeviceEntry>& found) {
                           showDevices(found, found.empty() ? howToConnect : QString());
                       },
                       [this](const Failure& failure) { showDevices({}, sentencesOf(failure)); });
}

void RunPlan::showDevices(const std::vector<DeviceEntry>& attached, const QString& advice)
{
    if (attached == m_attached && advice == m_deviceAdvice) {
        return;
    }
    const auto isReady = [this] { return entry(m_serial) != nullptr && entry(m_serial)->problem.isEmpty(); };
    const bool wasReady = isReady();
    m_attached = attached;
    m_deviceAdvice = advice;
    m_choices.moreSerials.removeIf([this](const QString& serial) { return entry(serial) == nullptr; });
    listDevices();
    if (isReady() != wasReady) {
        lookForApps();
    }
    emit changed();
}

void RunPlan::listDevices()
{
    std::vector<Listed> entries{{.title = tr("Virtual phone"), .detail = tr("Built in. It runs the demo apps.")}};
    for (const DeviceEntry& device : m_attached) {
        const QString name = device.model.isEmpty() ? device.serial : device.model;
        const QString title =
            device.apiLevel > 0 ? tr("%1 (API %2)").arg(name, QString::number(device.apiLevel)) : name;
        if (device.problem.isEmpty()) {
            entries.push_back(
                {device.serial, title, (device.physical ? tr("Phone %1") : tr("Emulator %1")).arg(device.serial)});
        } else {
            entries.push_back({device.serial, title, device.problem + ' ' + device.remedy, Tone::Warning});
        }
    }
    if (!m_serial.isEmpty() && entry(m_serial) == nullptr) {
        entries.push_back({m_serial, m_serial, tr("It is no longer connected. Plug it in again."), Tone::Warning});
    }
    fillList(m_deviceList, entries);
}

void RunPlan::lookForApps()
{
    const auto show = [this](const QStringList& apps, const QString& advice) {
        m_apps = apps;
        m_appAdvice = advice;
        listApps();
    };
    m_appSearch.cancel();
    const DeviceEntry* device = entry(m_serial);
    if (m_serial.isEmpty()) {
        show(m_devices->demos(), {});
    } else if (device == nullptr || !device->problem.isEmpty()) {
        show({}, tr("Its apps appear here once the device is ready."));
    } else {
        show({}, tr("Reading the device's apps…"));
        m_appSearch.run(
            [devices = m_devices, serial = m_serial](const std::stop_token& stop) {
                return devices->apps(serial, stop);
            },
            [show](const QStringList& apps) { show(apps, tr("It has no app to launch. Drop an APK here.")); },
            [show](const Failure& failure) { show({}, sentencesOf(failure)); });
    }
}

void RunPlan::listApps()
{
    std::vector<Listed> entries;
    if (!m_app.isEmpty() && !m_apps.contains(m_app)) {
        const QString path = m_app.contains('/') ? m_app : QString();
        const QString detail = m_apks.size() > 1 ? tr("A split app of %n APK(s), installed when you start", nullptr,
                                                      static_cast<int>(m_apks.size()))
                                                 : tr("Installed when you start");
        entries.push_back({m_app, user::shortName(m_app), appIsApk() ? detail : path});
    }
    for (const QString& app : m_apps) {
        entries.push_back({app, app, m_serial.isEmpty() ? tr("A demo app") : QString()});
    }
    fillList(m_appList, entries);
    emit changed();
}

} // namespace atlas

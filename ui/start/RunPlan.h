#pragma once

#include "apk/Instrument.h"
#include "common/Background.h"
#include "workspace/Commands.h"

#include <QStandardItemModel>
#include <QTimer>

namespace atlas {

class Workbench;

/// The options of the next run, as the user has set them.
struct RunChoices {
    RunOptions options;
    DriverChoice driver = DriverChoice::Auto;
    QStringList moreSerials;
    QString sessionPath; ///< Empty for a new file in the user's folder.
    double pace = 0;
    std::optional<InstrumentOptions> instrumenting; ///< Of an APK.
};

/// What is to be explored next, where and how. The toolbar and the start page both show and change it.
/// The virtual phone has the empty serial. In both lists, an item's KeyRole is what to choose it by.
class RunPlan : public QObject {
    Q_OBJECT

public:
    RunPlan(Workbench& bench, std::shared_ptr<Devices> devices);

    QAbstractItemModel* deviceList() { return &m_deviceList; }
    QAbstractItemModel* appList() { return &m_appList; }
    const std::vector<DeviceEntry>& attached() const { return m_attached; }

    /// Why no phone is listed, or no app; empty when there is nothing to say.
    const QString& deviceAdvice() const { return m_deviceAdvice; }
    const QString& appAdvice() const { return m_appAdvice; }

    const QString& serial() const { return m_serial; }
    const QString& app() const { return m_app; }
    /// The files of an app that is yet to be installed; `app` is then the first.
    const QStringList& apks() const { return m_apks; }
    bool appIsApk() const { return !m_apks.isEmpty(); }
    void chooseDevice(const QString& serial);
    void chooseApp(const QString& app);

    /// These also choose a device that can run it. The first throws Failure when there is none.
    void chooseApks(const QStringList& paths);
    void chooseVirtualApp(const QString& path);

    const RunChoices& choices() const { return m_choices; }
    void setChoices(const RunChoices& choices);

    /// The chosen devices that are somebody's real phone, or may be.
    QStringList physicalSerials() const;

    /// Throws Failure when a choice is missing or a device is not ready.
    Target target() const;

signals:
    void changed();

private:
    const DeviceEntry* entry(const QString& serial) const;
    const DeviceEntry* firstReady() const;
    void setDevice(const QString& serial);
    void setApp(const QString& app);
    void followSession();
    void lookForDevices();
    void showDevices(const std::vector<DeviceEntry>& attached, const QString& advice);
    void listDevices();
    void lookForApps();
    void listApps();

    Workbench& m_bench;
    std::shared_ptr<Devices> m_devices;
    std::vector<DeviceEntry> m_attached;
    QStringList m_apps;
    QStandardItemModel m_deviceList;
    QStandardItemModel m_appList;
    QString m_deviceAdvice;
    QString m_appAdvice;
    QString m_serial;
    QString m_app;
    QStringList m_apks;
    RunChoices m_choices;
    QTimer m_poll;
    Background m_deviceSearch;
    Background m_appSearch;
};

/// The pace at which a demo can be followed by eye.
inline constexpr double watchablePace = 0.2;

} // namespace atlas

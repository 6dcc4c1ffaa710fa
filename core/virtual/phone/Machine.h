#pragma once

#include "virtual/Phone.h"
#include "virtual/phone/AppCode.h"
#include "virtual/phone/Log.h"
#include "virtual/phone/Shell.h"

#include <set>

namespace atlas::virt {

inline const QString residentPackage = QStringLiteral("io.appium.uiautomator2.server");
inline const QString residentTestPackage = QStringLiteral("io.appium.uiautomator2.server.test");
inline const QString residentVersion = QStringLiteral("10.6.6");

class Resident;

/// Everything on the phone that its commands and services share.
struct Machine {
    Machine(std::vector<std::unique_ptr<App>> apps, const PhoneOptions& phoneOptions);

    int api() const { return options.apiLevel; }
    int user() const { return options.quirks.secondUser ? 10 : 0; }
    const Costs& costs() const { return options.costs; }

    /// Lets apps, the log and scheduled faults catch up with the clock.
    void update();
    void spend(Duration cost);

    /// Whether a fault was waiting for this moment. It strikes once.
    bool strikes(Fault fault) { return armedFaults.erase(fault) > 0; }
    void unplug(Duration length);
    bool plugged() const { return clock.now() >= pluggedAt; }

    /// A key with an android.view.KeyEvent code.
    void pressKey(int code, bool control = false);
    QStringList packages() const;
    AppCode& codeOf(const App& app) { return code.try_emplace(&app, app).first->second; }

    /// Logs the crash of a second UiAutomation, if one is connected already.
    bool automationConflicts();

    const PhoneOptions options;
    DeviceClock clock;
    System system;
    Log log;
    Disk disk;
    const QMap<QString, QString> properties;
    QMap<QString, QString> settings;    ///< By "NAMESPACE/KEY".
    std::set<QString> tools;            ///< The resident server's packages, where they are installed.
    std::shared_ptr<Resident> resident; ///< While it runs.
    bool asleep = false;
    std::map<const App*, AppCode> code;
    std::optional<QByteArray> installSession; ///< The APKs written so far.

    std::multimap<Duration, Fault> scheduledFaults;
    std::set<Fault> armedFaults;
    int connection = 0; ///< Counts the drops; a stream lives within one value.
    Duration pluggedAt{};
};

} // namespace atlas::virt

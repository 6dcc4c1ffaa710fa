#include "virtual/phone/Machine.h"

#include "virtual/Crashes.h"
#include "virtual/SystemWindows.h"

namespace atlas::virt {
namespace {

QMap<QString, QString> propertiesOf(const PhoneOptions& options)
{
    const QString release = QString("8.0.0 8.1.0 9 10 11 12 12 13 14 15 16")
                                .section(' ', options.apiLevel - lowestApiLevel, options.apiLevel - lowestApiLevel);
    QMap<QString, QString> properties{
        {"ro.build.version.sdk", QString::number(options.apiLevel)},
        {"ro.build.version.release", release},
        {"ro.build.characteristics", options.physical ? "nosdcard" : "emulator"},
        {"ro.build.fingerprint", "droidatlas/virtual/virtual:" + release + "/VP1A/1:user/release-keys"},
        {"ro.build.type", "user"},
        {"ro.hardware", options.physical ? "qcom" : "ranchu"},
        {"ro.product.brand", "droidatlas"},
        {"ro.product.cpu.abi", "arm64-v8a"},
        {"ro.product.device", "virtual"},
        {"ro.product.locale", "en-US"},
        {"ro.product.manufacturer", "droidatlas"},
        {"ro.product.model", "Virtual phone"},
        {"ro.product.name", "virtual"},
        {"ro.serialno", options.serial},
        {"ro.sf.lcd_density", "420"},
        {"persist.sys.timezone", "Europe/Berlin"},
        {"sys.boot_completed", "1"}};
    if (!options.physical) {
        properties.insert(options.apiLevel >= 31 ? "ro.boot.qemu" : "ro.kernel.qemu", "1");
    }
    return properties;
}

} // namespace

Machine::Machine(std::vector<std::unique_ptr<App>> apps, const PhoneOptions& phoneOptions)
    : options(phoneOptions),
      clock(options.pace, options.stop),
      system(std::move(apps), clock,
             {options.apiLevel, options.quirks.hangNeedsInput, options.quirks.hardwareKeyboard}),
      log(options.apiLevel),
      properties(propertiesOf(options)),
      settings{{"global/window_animation_scale", "1.0"},
               {"global/transition_animation_scale", "1.0"},
               {"global/stay_on_while_plugged_in", "0"},
               {"system/accelerometer_rotation", "1"},
               {"system/user_rotation", "0"},
               {"system/screen_off_timeout", "30000"}}
{
    if (options.residentInstalled) {
        tools = {residentPackage, residentTestPackage};
    }
    // A phone's log holds crashes from before any run, which must not be blamed on it.
    for (const auto& app : system.apps()) {
        const Manifest& manifest = app->manifest();
        log.javaCrash(-std::chrono::hours(1), 4410,
                      javaCrash(manifest.package, "java.lang.IllegalStateException: An hour ago",
                                manifest.launchActivity, "run", 12));
    }
    update();
}

void Machine::update()
{
    system.errorDialogsHidden = settings.value("global/hide_error_dialogs") == u"1";
    system.update();
    log.addBystanders(clock.now());
    for (const auto& app : system.apps()) {
        if (const std::vector<int> hits = app->takeHits(); !hits.empty()) {
            const QString message = codeOf(*app).report(system.pidOf(*app), hits);
            log.add({"main", clock.now(), codeOf(*app).pid(), 'I', "droidatlas", message});
        }
    }
    for (const Happening& happening : system.takeHappenings()) {
        log.record(happening);
    }
    while (!scheduledFaults.empty() && scheduledFaults.begin()->first <= clock.now()) {
        const Fault fault = scheduledFaults.extract(scheduledFaults.begin()).mapped();
        if (fault == Fault::DropConnection) {
            unplug(std::chrono::seconds(10));
        } else if (fault == Fault::LockScreen) {
            asleep = system.locked = true;
        } else if (fault == Fault::KillResident) {
            resident.reset();
        } else if (fault == Fault::OtherApp) {
            system.openOtherApp("com.google.android.dialer");
        } else if (fault == Fault::SavePassword || fault == Fault::FullScreenHint) {
            system.notice = fault == Fault::SavePassword ? SystemNotice::SavePassword : SystemNotice::FullScreenHint;
        } else {
            armedFaults.insert(fault);
        }
    }
    if (system.front() == Front::App && strikes(Fault::Hang)) {
        system.hang();
        update();
    }
}

void Machine::spend(Duration cost)
{
    clock.wait(cost);
    update();
}

void Machine::unplug(Duration length)
{
    constexpr std::chrono::days forGood(36'500);
    ++connection;
    pluggedAt = clock.now() + std::min<Duration>(length, forGood);
    resident.reset();
}

void Machine::pressKey(int code, bool control)
{
    enum Code {
        Home = 3,
        Back = 4,
        Zero = 7,
        Nine = 16,
        Power = 26,
        A = 29,
        Z = 54,
        Space = 62,
        Enter = 66,
        Menu = 82,
        Escape = 111,
        Sleep = 223,
        WakeUp = 224
    };
    static const std::map<int, EditKey> editKeys{{21, EditKey::Left},   {22, EditKey::Right},
                                                 {67, EditKey::Delete}, {112, EditKey::ForwardDelete},
                                                 {122, EditKey::Home},  {123, EditKey::End}};
    if (code == WakeUp || code == Sleep || code == Power) {
        asleep = code == Power ? !asleep : code == Sleep;
        system.locked = system.locked || asleep;
    } else if (system.locked) {
        system.locked = asleep || code != Menu || options.quirks.pinLock;
    } else if (editKeys.contains(code)) {
        system.press(editKeys.at(code));
    } else if (control) {
        if (code == A) {
            system.press(EditKey::SelectAll);
        }
    } else if (code == Back || (code == Escape && system.keyboardShown())) {
        system.back();
    } else if (code == Home) {
        system.home();
    } else if (code == Enter) {
        system.enter();
    } else if (code >= A && code <= Z) {
        system.type(QChar('a' + code - A));
    } else if (code == Space || (code >= Zero && code <= Nine)) {
        system.type(QChar(code == Space ? ' ' : '0' + code - Zero));
    } else {
        system.pressMuteKey();
    }
}

QStringList Machine::packages() const
{
    QStringList names{"android", "com.android.settings", "com.android.systemui", launcherPackage(),
                      permissionPackage(api())};
    for (const auto& app : system.apps()) {
        names << app->manifest().package;
    }
    return names << QStringList(tools.begin(), tools.end());
}

bool Machine::automationConflicts()
{
    if (resident) {
        log.javaCrash(
            clock.now(), 1650,
            {.stack = "java.lang.IllegalStateException: UiAutomationService "
                      "android.accessibilityservice.IAccessibilityServiceClient$Stub$Proxy@5f2a9c1already registered!\n"
                      "\tat android.app.UiAutomationConnection.connect(UiAutomationConnection.java:117)\n"
                      "\tat com.android.commands.uiautomator.DumpCommand.run(DumpCommand.java:78)"});
    }
    return resident != nullptr;
}

} // namespace atlas::virt

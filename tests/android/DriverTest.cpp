#include "Rig.h"
#include "android/Installation.h"
#include "support/Test.h"

#include <QDir>
#include <QTemporaryDir>

using namespace atlas;
using test::replacing;
using test::Rig;

class DriverTest : public QObject {
    Q_OBJECT

    static Failure launchFailure(Rig& rig)
    {
        return test::failureOf([&] {
                   rig.launch();
                   rig.tap("form");
               })
            .value();
    }

private slots:
    void initTestCase() { qputenv("DROIDATLAS_RESIDENT_DIR", QDir::homePath().toUtf8()); }

    void anObservationTakesOneDump()
    {
        Rig rig;
        rig.launch();
        rig.services.clear();
        rig.tap("form");
        rig.act({gesture::Type{rig.at("note"), "a"}, gesture::Type{rig.at("code"), "b"}});
        QCOMPARE(rig.countOf("uiautomator"), 2);
    }

    void refusesWhatCannotBeRun()
    {
        for (const char* package : {"com.example.missing", "a; reboot", ""}) {
            Rig rig;
            rig.options.package = package;
            QCOMPARE(launchFailure(rig).kind(), Failure::Kind::BadInput);
            QCOMPARE(rig.countOf("settings") + rig.countOf("reboot"), 0);
        }
        Rig broken;
        broken.rewrite = replacing("am start", "am start -W -n com.example.trouble/.Gone");
        QVERIFY(launchFailure(broken).message().contains("will not start"));
        Rig guarded({.quirks = {.refusesInput = true}});
        QVERIFY(launchFailure(guarded).remedy().contains("Security settings"));
        Rig locked({.quirks = {.pinLock = true}});
        locked.phone.inject(virt::Fault::LockScreen);
        QVERIFY(launchFailure(locked).message().contains("locked"));
    }

    void anotherUiAutomationIsNamed()
    {
        Rig rig({.residentInstalled = true});
        const auto appium = openAndroidDevice(rig.phone.transport(), rig.phone.clock(),
                                              {.package = rig.options.package, .residentInstalled = true});
        const Failure failure = launchFailure(rig);
        QCOMPARE(failure.kind(), Failure::Kind::Blocked);
        QVERIFY(failure.message().contains("UiAutomation"));
    }

    void survivesUnknownCommands()
    {
        for (const char* command : {"getprop", "settings", "cmd package", "dumpsys package", "logcat", "dumpsys window",
                                    "-a android.intent.action.MAIN", "keycombination", "get-current-user", "exec:"}) {
            Rig rig;
            rig.rewrite = replacing(command, "unknown");
            rig.launch();
            rig.tap("form");
            rig.act({gesture::Type{rig.at("note"), "the first value"}, gesture::Type{rig.at("note"), "second", 15}});
            QVERIFY2(rig.stored("note") == "second" && rig.seen.foreground == Foreground::App, command);
        }
    }

    void waitsForALateKeyboard()
    {
        Rig rig;
        rig.launch();
        rig.tap("form");
        int denials = 0;
        rig.rewrite = [&](const QByteArray& service) {
            denials = service.contains("input tap") ? 4 : denials;
            const bool denies = service.contains("input_method") && denials-- > 0;
            return denies ? "shell,v2,raw:echo mInputShown=false" : service;
        };
        rig.act({gesture::Type{rig.at("note"), "a"}, gesture::Tap{rig.at("save")}});
        QVERIFY(rig.shows("Vault"));
        QCOMPARE(rig.stored("note"), "a");
    }

    void aSilentHangIsProvoked()
    {
        Rig rig({.quirks = {.hangNeedsInput = true}});
        rig.launch();
        QCOMPARE(rig.tap("hang").crashes.at(0).kind, CrashKind::Hang);
    }

    void onlyTheResidentDriverReadsARestlessScreen()
    {
        Rig stock;
        stock.launch();
        QCOMPARE(stock.tap("clock").foreground, Foreground::Unreadable);
        QVERIFY(stock.seen.tree.nodes.empty());
        QVERIFY(stock.notes.at(0).contains("--driver resident"));
        Rig resident({.residentInstalled = true}, DriverChoice::Auto);
        resident.launch();
        resident.tap("clock");
        QVERIFY(resident.shows("Stopwatch"));
    }

    void aToastBelongsToTheActionThatRaisedIt()
    {
        Rig rig({.residentInstalled = true}, DriverChoice::Auto);
        rig.launch();
        for (const QString button : {"toast", "nothing", "toast", "toast", "toast", "nothing", "toast", "form"}) {
            QCOMPARE(rig.tap(button).toast, button == "toast" ? "Saved" : "");
            QVERIFY(!rig.shows("Saved"));
        }
    }

    void theResidentDriverIsChosenOnlyWhereItIsSafeAndAtHand()
    {
        Rig physical({.physical = true, .residentInstalled = true}, DriverChoice::Auto);
        QCOMPARE(probeDevice(physical, physical.options).driver, "stock");
        physical.options.driver = DriverChoice::Resident;
        QVERIFY(driverLimits(probeDevice(physical, physical.options)).at(0).contains("network"));
        Rig bare({}, DriverChoice::Auto);
        QCOMPARE(probeDevice(bare, bare.options).driver, "stock");
        bare.options.driver = DriverChoice::Resident;
        QCOMPARE(bare.launch().foreground, Foreground::App);
        QVERIFY(bare.notes.at(0).contains("APKs are missing"));
    }

    void fallsBackWhenTheResidentDriverDiesOrWillNotStart()
    {
        Rig rig({.residentInstalled = true}, DriverChoice::Auto);
        rig.launch();
        rig.phone.inject(virt::Fault::KillResident);
        rig.tap("form");
        QVERIFY(rig.shows("Save"));
        QCOMPARE(rig.device->info().driver, "stock");
        QCOMPARE(rig.notes.size(), 1);

        rig.device.reset();
        rig.rewrite = replacing("am instrument", "unknown");
        QCOMPARE(rig.launch().foreground, Foreground::App);
        QCOMPARE(rig.device->info().driver, "stock");
    }

    void theResidentServerNeverSeesASecret()
    {
        Rig rig({.residentInstalled = true}, DriverChoice::Auto);
        rig.launch();
        rig.tap("form");
        rig.act({gesture::Type{rig.at("pin"), "hunter2", 0, true}});
        QCOMPARE(rig.countOf("input text hunter2"), 1);
    }

    void theNextRunPutsBackWhatALostOneCouldNot()
    {
        const QTemporaryDir folder;
        Rig rig;
        rig.options.undoFolder = folder.path();
        rig.shell("settings put global window_animation_scale 1.5");
        rig.launch();
        QVERIFY(test::failureOf([&] { openAndroidDevice(rig, rig.phone.clock(), rig.options); })
                    .value()
                    .message()
                    .contains("Another run"));
        rig.shell("pm grant com.example.trouble android.permission.CAMERA");
        rig.phone.unplug(Duration(60'000));
        QCOMPARE(test::failureOf([&] { rig.observe(); }).value().kind(), Failure::Kind::DeviceLost);
        rig.device.reset();
        QVERIFY(rig.notes.at(0).contains("window_animation_scale"));

        rig.phone.unplug({});
        rig.launch();
        QVERIFY(!rig.phone.app().hasPermission("android.permission.CAMERA"));
        rig.device.reset();
        QVERIFY(!rig.phone.app().hasPermission("android.permission.CAMERA"));
        QCOMPARE(rig.shell("settings get global window_animation_scale"), "1.5");
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void clearingKeepsTheUsersGrants()
    {
        Rig rig;
        rig.shell("pm grant com.example.trouble android.permission.CAMERA");
        rig.launch();
        rig.tap("form");
        rig.act({gesture::Type{rig.at("note"), "a"}});
        rig.device->restart(Reset::Clear);
        QCOMPARE(rig.stored("note"), "");
        QVERIFY(rig.phone.app().hasPermission("android.permission.CAMERA"));
    }

    void listsAppsAndRemovesTheResidentDriver()
    {
        Rig rig({.residentInstalled = true});
        QVERIFY(installedApps(rig).contains("com.example.trouble"));
        QVERIFY(installedApps(rig).filter("appium").isEmpty());
        QVERIFY(removeResidentDriver(rig));
        QVERIFY(!removeResidentDriver(rig));
    }
};

ATLAS_TEST(DriverTest)
#include "DriverTest.moc"

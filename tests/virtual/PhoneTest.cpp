#include "Terminal.h"

#include <QImage>

#include <thread>

using namespace atlas;
using namespace atlas::test;
using namespace atlas::virt;
using namespace std::chrono_literals;

class PhoneTest : public QObject {
    Q_OBJECT

    static void openRegistration(Terminal& terminal)
    {
        terminal.launch();
        terminal.tap("Create account").tap("full_name");
    }

    /// Launches the test app that has a row for each kind of trouble, and taps one.
    static void provoke(Terminal& terminal, const QString& row)
    {
        terminal.launch();
        terminal.tap(row);
    }

    const QString m_troubled = fixture("virtual/apps/trouble.json");

private slots:
    void aDumpCostsTwoSecondsAndHasHintsOnlyOn36()
    {
        for (const int level : {26, 35, 36}) {
            Terminal terminal("pharmacy", {.apiLevel = level});
            openRegistration(terminal);
            const Duration before = terminal.phone.clock().now();
            const Node field = terminal.node("full_name");
            QCOMPARE(terminal.phone.clock().now() - before, 2s);
            QCOMPARE(field.text, "First and last name");
            QCOMPARE(field.hint.isEmpty(), level < 36);
        }
    }

    void aFailedDumpExitsZeroAndLeavesTheOldFile()
    {
        Terminal terminal;
        terminal.launch();
        terminal.tap("Create account").phone.inject(Fault::FailedDump);
        const Finished failed = terminal.run("uiautomator dump && cat /sdcard/window_dump.xml");
        QVERIFY(failed.exitCode == 0 && failed.err.contains("null root") && failed.out.contains("Browse offers"));
        terminal.phone.inject(Fault::TruncatedDump);
        QVERIFY(failureOf([&] { terminal.dump(); }));
        QCOMPARE(terminal.run("uiautomator dump /dev/tty").out, "UI hierchary dumped to: /dev/tty\n");
    }

    void inputTextHasItsLimits()
    {
        Terminal terminal;
        openRegistration(terminal);
        terminal.run("input text '<a%s\"b'\\''&%%s' ignored");
        QCOMPARE(terminal.run("input text Zoë").exitCode, 255);
        terminal.phone.inject(Fault::DroppedKeystrokes);
        terminal.run("input text 1234");
        QCOMPARE(terminal.node("full_name").text, "<a \"b'&% 24");
    }

    void aTapPutsTheCursorInsideALongText()
    {
        Terminal terminal;
        openRegistration(terminal);
        terminal.run("input text " + QString(30, 'x'));
        terminal.tap("full_name").run("input keyevent" + QString(" 67").repeated(30));
        QVERIFY(terminal.node("full_name").text.startsWith('x'));
        terminal.run("input keyevent KEYCODE_MOVE_END" + QString(" DEL").repeated(30));
        QCOMPARE(terminal.node("full_name").text, "First and last name");
    }

    void controlANeedsApi33()
    {
        for (const auto& [level, expected] : {std::pair{30, "xyz"}, {31, "xyaz"}, {33, "z"}}) {
            Terminal terminal("pharmacy", {.apiLevel = level});
            openRegistration(terminal);
            terminal.run("input text xy; input keycombination 113 29; input text z");
            QCOMPARE(terminal.node("full_name").text, expected);
        }
    }

    void theKeyboardEatsTapsAndBack()
    {
        Terminal terminal;
        openRegistration(terminal);
        QVERIFY(terminal.keyboardShown());
        terminal.run("input tap 60 1620");
        QCOMPARE(terminal.node("full_name").text, "q");
        terminal.run("input keyevent 4");
        QVERIFY(!terminal.keyboardShown() && findNode(terminal.dump(), "full_name"));
        terminal.run("input keyevent 4");
        QVERIFY(findNode(terminal.dump(), "Browse offers"));
    }

    void dumpsysFollowsTheLevel()
    {
        for (int level = lowestApiLevel; level <= highestApiLevel; ++level) {
            Terminal terminal("pharmacy", {.apiLevel = level});
            openRegistration(terminal);
            const QString focus = " u0 com.example.pharmacy/com.example.pharmacy.RegisterActivity}";
            QCOMPARE(terminal.run("dumpsys window windows | grep mCurrentFocus").out.contains(focus), level <= 28);
            QCOMPARE(terminal.run("dumpsys window displays | grep mCurrentFocus").out.contains(focus), level >= 29);
            const QString history = terminal.run("dumpsys activity activities | grep -m 1 Hist").out;
            QVERIFY(history.contains(level >= 33 ? "Hist  #1" : "Hist #1"));
            QVERIFY(history.contains(level == 33 ? "/.RegisterActivity} t11}" : "/.RegisterActivity t11}"));
        }
    }

    void launchErrorsExitZero()
    {
        Terminal terminal;
        QVERIFY(
            terminal
                .run("cmd package resolve-activity --brief -c android.intent.category.LAUNCHER com.example.pharmacy")
                .out.endsWith("\ncom.example.pharmacy/.WelcomeActivity\n"));
        const Finished missing = terminal.run("am start -W -n com.none/.Main");
        QVERIFY(missing.exitCode == 0 && missing.out.contains("Error type 3"));
        QVERIFY(terminal.launch().out.contains("LaunchState: COLD"));
        QVERIFY(terminal.launch().out.contains("Warning: Activity not started"));
        QCOMPARE(terminal.run("pm clear com.none").err, "Failed\n");
    }

    void itSaysWhetherItIsAnEmulator()
    {
        QCOMPARE(Terminal().run("getprop ro.boot.qemu").out, "1\n");
        QVERIFY(!Terminal("pharmacy", {.physical = true}).run("getprop").out.contains("qemu"));
        QVERIFY(failureOf([] { Terminal("pharmacy", {.apiLevel = 25}); }));
    }

    void aCrashReachesTheLogAndOnlyARepeatGetsADialog()
    {
        Terminal terminal(m_troubled);
        QVERIFY(terminal.run("logcat -d -b crash").out.contains("An hour ago"));
        const auto log =
            terminal.open("shell:logcat -b main -b crash -b events -v threadtime -T 1 | grep -E 'Runtime|am_crash'");
        provoke(terminal, "Crash");
        const QByteArray lines = log->read({});
        QVERIFY(lines.contains(" E AndroidRuntime: Process: com.example.trouble, PID: 8120\n") &&
                lines.contains("am_crash: [8120,0,com.example.trouble,"));
        QVERIFY(!lines.contains("An hour ago") && !findNode(terminal.dump(), "aerr_close"));
        provoke(terminal, "Native");
        QVERIFY(terminal.run("logcat -d -b crash").out.contains(">>> com.example.trouble <<<"));
        QVERIFY(terminal.run("dumpsys window").out.contains("Application Error: com.example.trouble"));
        QCOMPARE(terminal.tap("aerr_close").run("pidof com.example.trouble").exitCode, 1);
    }

    void logcatStartsAtTheDevicesTime()
    {
        Terminal terminal;
        terminal.run("log -t Mark early; sleep 1");
        for (const QString format : {"%m-%d %H:%M:%S.000", "%s.000"}) {
            const QString since = terminal.run("date '+" + format + "'; log -t Mark late").out.trimmed();
            const QString lines = terminal.run("logcat -d -T '" + since + "' -s Mark").out;
            QVERIFY(lines.contains("I Mark    : late") && !lines.contains("early"));
        }
    }

    void aHangBlocksInputAndIsReported()
    {
        Terminal terminal(m_troubled);
        provoke(terminal, "Hang");
        QCOMPARE(terminal.phone.clock().now(), 2s + 2s + 100ms + 5s);
        QVERIFY(terminal.run("logcat -d -b events").out.contains("am_anr  : [0,8120,com.example.trouble,"));
        QVERIFY(terminal.tap("aerr_wait").run("uiautomator dump").err.contains("null root"));

        Terminal quiet(m_troubled, {.quirks = {.hangNeedsInput = true}});
        provoke(quiet, "Hang");
        QVERIFY(!quiet.run("logcat -d").out.contains("ANR in"));
        QVERIFY(quiet.run("input keyevent 4; logcat -d")
                    .out.contains("ANR in com.example.trouble (com.example.trouble/.MenuActivity)"));
    }

    void aRestlessScreenCannotBeDumped()
    {
        Terminal terminal(m_troubled);
        provoke(terminal, "Restless");
        QCOMPARE(terminal.run("uiautomator dump").err, "ERROR: could not get idle state.\n");
    }

    void clearingDataTakesPermissionsBack()
    {
        Terminal terminal(m_troubled);
        QCOMPARE(terminal.run("pm grant com.example.trouble android.permission.CAMERA").exitCode, 0);
        QVERIFY(
            terminal.run("pm grant com.example.trouble android.permission.READ_SMS").err.contains("has not requested"));
        QVERIFY(terminal.run("dumpsys package com.example.trouble").out.contains("CAMERA: granted=true"));
        terminal.run("pm clear com.example.trouble");
        provoke(terminal, "Camera");
        QCOMPARE(terminal.node("permission_deny_button").package, "com.google.android.permissioncontroller");
        QVERIFY(findNode(terminal.tap("permission_allow_foreground_only_button").dump(), "Private"));
    }

    void screenshotsShowTheAppUnlessItIsSecure()
    {
        Terminal terminal(m_troubled);
        const auto barColour = [&] {
            return QImage::fromData(terminal.open("exec:screencap -p")->read({})).pixelColor(700, 130);
        };
        terminal.launch();
        QCOMPARE(barColour(), QColor("#8E2430"));
        terminal.tap("Camera").tap("Only this time");
        QCOMPARE(barColour(), QColor(Qt::black));
    }

    void aLockedPhoneMustBeWokenFirst()
    {
        Terminal terminal;
        terminal.launch();
        terminal.phone.inject(Fault::LockScreen);
        QVERIFY(terminal.run("wm dismiss-keyguard; dumpsys window").out.contains("mDreamingLockscreen=true"));
        terminal.run("input keyevent 224; wm dismiss-keyguard");
        QVERIFY(findNode(terminal.dump(), "Browse offers"));
        terminal.phone.inject(Fault::OtherApp);
        QCOMPARE(terminal.dump().nodes[0].package, "com.google.android.dialer");
    }

    void aDropEndsStreamsAndHealsInDeviceTime()
    {
        Terminal terminal;
        const auto stream = terminal.open("shell,v2,raw:cat");
        terminal.phone.inject(Fault::DropConnection, 3s);
        QVERIFY(stream->read(60s).isEmpty() && stream->atEnd());
        QCOMPARE(terminal.phone.clock().now(), 3s);
        QCOMPARE(failureOf([&] { terminal.run("true"); })->kind(), Failure::Kind::DeviceLost);
        terminal.phone.clock().wait(10s);
        QCOMPARE(terminal.run("true").exitCode, 0);
    }

    void aStopInterruptsAPacedPhone()
    {
        std::stop_source stop;
        Terminal terminal("pharmacy", {.pace = 1, .stop = stop.get_token()});
        const std::jthread stopper([&] {
            std::this_thread::sleep_for(20ms);
            stop.request_stop();
        });
        QCOMPARE(failureOf([&] { terminal.run("sleep 3000"); })->kind(), Failure::Kind::Interrupted);
    }
};

ATLAS_TEST(PhoneTest)
#include "PhoneTest.moc"

#include "Rig.h"
#include "android/Probe.h"
#include "support/Test.h"

#include <QRegularExpression>

using namespace atlas;
using namespace std::chrono_literals;
using test::Rig;
using virt::Fault;

/// Phones that differ from a plain Android.
class OtherPhonesTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<Rig> onTheForm(const virt::PhoneOptions& options, DriverChoice driver = DriverChoice::Stock)
    {
        auto rig = std::make_unique<Rig>(options, driver);
        rig->launch();
        rig->tap("form");
        return rig;
    }

private slots:
    void aRunLeavesNoTrace_data()
    {
        QTest::addColumn<virt::Quirks>("quirks");
        QTest::newRow("old shell") << virt::Quirks{.oldShell = true};
        QTest::newRow("warnings") << virt::Quirks{.noisyDump = true, .linkerWarnings = true};
        QTest::newRow("warnings in the output") << virt::Quirks{.oldShell = true, .linkerWarnings = true};
        QTest::newRow("hardware keyboard") << virt::Quirks{.hardwareKeyboard = true};
        QTest::newRow("second user") << virt::Quirks{.secondUser = true};
    }

    void aRunLeavesNoTrace()
    {
        QFETCH(virt::Quirks, quirks);
        for (const DriverChoice driver : {DriverChoice::Stock, DriverChoice::Resident}) {
            const auto rig = onTheForm({.apiLevel = 34, .residentInstalled = true, .quirks = quirks}, driver);
            const QString settings = "settings list global; settings list secure";
            QCOMPARE(rig->shell(settings).count(QRegularExpression("(scale|handwriting_enabled)=0")), 4);
            QCOMPARE(rig->device->info().apiLevel, 34);
            QVERIFY(rig->device->screenshot().startsWith("\x89PNG"));
            rig->act({gesture::Type{rig->at("note"), "the first value"}, gesture::Type{rig->at("note"), "it's", 15},
                      gesture::Type{rig->at("pin"), "1234", 0, true}, gesture::Tap{rig->at("save")}});
            QVERIFY(rig->shows("Vault"));
            QCOMPARE(rig->stored("note") + rig->stored("pin"), "it's1234");

            rig->device->restart(Reset::Clear);
            QCOMPARE(rig->stored("note"), "");
            rig->observe();
            QCOMPARE(rig->tap("crash").crashes.at(0).exception, "java.lang.IllegalStateException");
            rig->phone.app().setPermission("android.permission.CAMERA", true);
            rig->device.reset();
            QVERIFY(!rig->phone.app().hasPermission("android.permission.CAMERA"));
            QCOMPARE(rig->shell(settings).count(QRegularExpression("(scale|handwriting_enabled)=0")), 0);
            QCOMPARE(rig->notes, QStringList());
        }
    }

    void aSecretStaysOutOfALogThatShowsCommands()
    {
        const auto rig = onTheForm({.quirks = {.logsCommands = true}});
        rig->act({gesture::Type{rig->at("note"), "public"}, gesture::Type{rig->at("pin"), "hunter'2 $x", 0, true}});
        QCOMPARE(rig->stored("pin"), "hunter'2 $x");
        const QString log = rig->shell("logcat -d");
        QVERIFY(log.contains("input text public") && !log.contains("hunter"));
    }

    void theSystemsNoticesAreNoScreens()
    {
        Rig rig;
        rig.phone.inject(Fault::FullScreenHint);
        QCOMPARE(rig.launch().foreground, Foreground::App);
        rig.device->perform(std::vector<Gesture>{gesture::Tap{rig.at("form")}});
        rig.phone.inject(Fault::SavePassword);
        QVERIFY(!rig.observe().disturbed);
        QVERIFY(rig.shows("Notes"));
    }

    void refusedSettingsAreToldOnce()
    {
        const auto rig = onTheForm({.quirks = {.refusesSettings = true}});
        rig->device.reset();
        QCOMPARE(rig->notes.size(), 1);
        QVERIFY(rig->notes[0].contains("animations"));
    }

    void aSlowPhoneIsNotTakenForAHungApp()
    {
        const auto rig = onTheForm({.costs = {.input = 5s}});
        const std::vector<Gesture> row{gesture::Type{rig->at("note"), "a"}, gesture::Type{rig->at("code"), "b"}};
        QVERIFY(rig->act(row).disturbed);
        QVERIFY(!rig->act(row).disturbed);
        QCOMPARE(rig->stored("note") + rig->stored("code"), "ab");
    }

    void aFieldThatDropsSetTextIsTappedFirst()
    {
        const auto rig =
            onTheForm({.residentInstalled = true, .quirks = {.setTextNeedsFocus = true}}, DriverChoice::Resident);
        rig->act({gesture::Type{rig->at("note"), "Zoë"}});
        QCOMPARE(rig->stored("note"), "");
        rig->act({gesture::Type{rig->at("note"), "Zoë"}});
        QCOMPARE(rig->stored("note"), "Zoë");
    }

    void aDumpThatDiesOnOneScreenDoesNotEndTheRun()
    {
        const auto rig = onTheForm({});
        rig->rewrite = test::replacing("uiautomator", "echo Killed; exit 137");
        QCOMPARE(rig->observe().foreground, Foreground::Unreadable);
        QVERIFY(rig->notes.at(0).contains("'Killed'"));
    }

    void aMissingToolIsAnObstacle()
    {
        for (const QByteArray tool : {"uiautomator", "input"}) {
            Rig rig;
            rig.rewrite = test::replacing(tool, "echo sh: " + tool + ": inaccessible or not found; exit 127");
            QVERIFY(findObstacles(rig).at(0).message().contains(tool));
        }
    }

    void crashesAreSeenWithoutTheEventsBuffer()
    {
        Rig rig;
        rig.rewrite = test::replacing("-b events", "echo Unable to open log device; exit 1");
        rig.launch();
        QCOMPARE(rig.tap("crash").crashes.size(), 1U);
    }

    void aStoppedRunStillPutsThePhoneBack()
    {
        std::stop_source stop;
        const auto rig = onTheForm({.stop = stop.get_token()});
        stop.request_stop();
        QCOMPARE(test::failureOf([&] { rig->observe(); }).value().kind(), Failure::Kind::Interrupted);
        rig->device.reset();
        rig->setGrace(1s);
        QCOMPARE(rig->shell("settings get global window_animation_scale"), "1.0");
    }

    void theReportHoldsNothingOfTheUser()
    {
        const auto rig = onTheForm({.serial = "R58M12SERIAL", .quirks = {.logsCommands = true}});
        rig->act({gesture::Type{rig->at("note"), "Private diary"}});
        QStringList secrets{"R58M12SERIAL", "trouble", "Europe/Berlin", "Private log line"};
        for (const Node& node : rig->seen.tree.nodes) {
            secrets << node.text << node.description << node.resourceId;
        }
        secrets.removeAll(QString());
        QVERIFY(secrets.contains("Private diary"));
        rig->rewrite = [](QByteArray service) { return service.replace("logcat", "log Private log line; logcat"); };

        const QString report = deviceReport(*rig);
        QVERIFY2(report.contains("mCurrentFocus=Window") && report.contains("whole, "), qPrintable(report));
        for (const QString& secret : std::as_const(secrets)) {
            QVERIFY2(!report.contains(secret), qPrintable(secret));
        }
    }
};

ATLAS_TEST(OtherPhonesTest)
#include "OtherPhonesTest.moc"

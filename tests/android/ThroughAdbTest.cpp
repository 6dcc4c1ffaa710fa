#include "adb/AdbClient.h"
#include "adb/Shell.h"
#include "android/AndroidDevice.h"
#include "base/Files.h"
#include "support/AdbServer.h"

#include <QDir>
#include <QScopeGuard>

using namespace atlas;

/// The drivers and `doctor`, through the real adb server.
class ThroughAdbTest : public QObject {
    Q_OBJECT

    static constexpr auto pharmacy = "com.example.pharmacy";

private slots:
    void installsDrivesAndPutsBackAfterAStop()
    {
        const QTemporaryDir apks;
        writeFile(apks.filePath("server.apk"), "PK io.appium.uiautomator2.server " + QByteArray(300'000, 'x'));
        writeFile(apks.filePath("server-test.apk"), "PK io.appium.uiautomator2.server.test");
        qputenv("DROIDATLAS_RESIDENT_DIR", apks.path().toUtf8());
        test::AdbServer server;
        const QString serial = server.addPhone({"--app", "pharmacy"});
        const AdbClient adb({.port = server.port()});
        const auto scale = [&] {
            return runShell(*adb.transport(serial), "settings get global window_animation_scale").text();
        };
        const QString original = scale();

        for (const DriverChoice driver : {DriverChoice::Stock, DriverChoice::Resident}) {
            std::stop_source stop;
            WallClock clock(stop.get_token());
            const auto transport = adb.transport({}, stop.get_token());
            auto device = openAndroidDevice(*transport, clock, {.package = pharmacy, .driver = driver});
            device->restart(Reset::Clear);
            QCOMPARE(device->observe().activity, "com.example.pharmacy.WelcomeActivity");
            QCOMPARE(device->info().driver, nameOf(driver));
            QCOMPARE(scale(), "0");

            stop.request_stop();
            QCOMPARE(test::failureOf([&] { device->observe(); }).value().kind(), Failure::Kind::Interrupted);
            device.reset();
            QCOMPARE(scale(), original);
            QVERIFY(!adb.transport(serial)->open("tcp:6790"));
        }
        QVERIFY(test::runDroidatlas({"doctor", "--remove-resident"}, server.environment()).out.contains("Removed"));
    }

    void aTransportOutlivesTheServer()
    {
        test::AdbServer server;
        const QString serial = server.addPhone();
        const auto transport = AdbClient({.port = server.port()}).transport(serial);
        server.adb({"kill-server"});
        QCOMPARE(test::failureOf([&] { runShell(*transport, "echo"); }).value().kind(), Failure::Kind::DeviceLost);
        // The new server does not know the phone until the transport connects it again.
        server.adb({"start-server"});
        const auto stopServer = qScopeGuard([&] { server.adb({"kill-server"}); });
        QCOMPARE(runShell(*transport, "echo back").out, "back\n");
        server.stopPhone(serial);
        QCOMPARE(test::failureOf([&] { runShell(*transport, "echo"); }).value().kind(), Failure::Kind::DeviceLost);
    }

    void doctorSaysWhatStandsInTheWay()
    {
        test::AdbServer server;
        const auto doctor = [&](const QStringList& arguments) {
            return test::runDroidatlas(QStringList("doctor") + arguments,
                                       server.environment() << "DROIDATLAS_RESIDENT_DIR=" + QDir::homePath());
        };
        const test::Finished none = doctor({});
        QCOMPARE(none.exitCode, 3);
        QVERIFY(none.err.contains("No device"));

        const QString refusing = server.addPhone({"--unauthorized"});
        const QString ready = server.addPhone({"--app", "pharmacy", "--api", "28"});
        const test::Finished both = doctor({});
        QCOMPARE(both.exitCode, 0);
        for (const char* words :
             {"unauthorised", "API level 28", "stock driver would serve", "APKs are missing", "toasts"}) {
            QVERIFY2(both.out.contains(words), qPrintable(both.out));
        }
        QCOMPARE(doctor({"--serial", refusing}).exitCode, 3);

        server.adb({"-s", ready, "shell", "am start -W -n com.example.pharmacy/.WelcomeActivity"});
        const QString path = QDir::home().filePath("report.txt");
        QCOMPARE(doctor({"--serial", ready, "--report", path}).exitCode, 0);
        const QString report = readTextFile(path);
        QVERIFY2(report.contains("mCurrentFocus=Window") && report.contains("whole"), qPrintable(report));
        QVERIFY(!report.contains("pharmacy", Qt::CaseInsensitive) && !report.contains("Welcome"));
    }

    void doctorSaysWhenThereIsNoAdb()
    {
        const QString freePort = QString::number(test::AdbServer().port());
        const test::Finished run =
            test::runDroidatlas({"doctor"}, {"ANDROID_ADB_SERVER_PORT=" + freePort, "PATH=" + QDir::homePath(),
                                             "ANDROID_HOME=", "ANDROID_SDK_ROOT="});
        QCOMPARE(run.exitCode, 3);
        QVERIFY2(run.err.contains("adb program was not found"), qPrintable(run.err));
    }
};

ATLAS_TEST(ThroughAdbTest)
#include "ThroughAdbTest.moc"

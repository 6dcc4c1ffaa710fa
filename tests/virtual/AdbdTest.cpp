#include "base/Files.h"
#include "support/AdbServer.h"

#include <QImage>
#include <QJsonDocument>
#include <QJsonObject>

using namespace atlas;
using namespace atlas::test;

class AdbdTest : public QObject {
    Q_OBJECT

private slots:
    void theRealAdbWorksWithIt_data()
    {
        QTest::addColumn<QString>("level");
        QTest::newRow("26") << "26";
        QTest::newRow("36") << "36";
    }

    void theRealAdbWorksWithIt()
    {
        QFETCH(QString, level);
        const QTemporaryDir folder;
        AdbServer server;
        const QString serial =
            server.addPhone({"--app", "pharmacy", "--api", level, "--ledger", folder.filePath("ledger.json")});
        QVERIFY(server.adb({"devices", "-l"}).out.contains("device product:virtual model:Virtual_phone"));
        const Finished shell = server.adb({"shell", "getprop ro.build.version.sdk; echo oops >&2; exit 7"});
        QCOMPARE(shell.out + shell.err + QString::number(shell.exitCode), level + "\noops\n7");

        const QByteArray apk = "PK" + QByteArray("\0\r\n\xff", 4).repeated(400'000);
        writeFile(folder.filePath("a.apk"), apk);
        QCOMPARE(server.adb({"push", folder.filePath("a.apk"), "/data/local/tmp"}).exitCode, 0);
        QCOMPARE(server.adb({"pull", "/data/local/tmp/a.apk", folder.filePath("b")}).exitCode, 0);
        QVERIFY(readFile(folder.filePath("b")) == apk);
        QCOMPARE(server.adb({"push", folder.filePath("a.apk"), "/system/a"}).exitCode, 1);
        QVERIFY(server.adb({"install", folder.filePath("a.apk")}).out.contains("Success"));

        server.adb({"shell", "am start -n com.example.pharmacy/.WelcomeActivity"});
        QCOMPARE(QImage::fromData(server.adb({"exec-out", "screencap", "-p"}, true).out.toLatin1()).size(),
                 QSize(1080, 2340));
        server.stopPhone(serial);
        const QJsonValue screens =
            QJsonDocument::fromJson(readFile(folder.filePath("ledger.json"))).object().value("apps")[0]["screens"];
        QVERIFY(screens[0]["firstMs"].isDouble() && screens[1]["firstMs"].isNull());
    }

    void realWaitingMovesThePhonesTime()
    {
        AdbServer server;
        server.addPhone();
        const auto now = [&] { return server.adb({"shell", "date +%s.%N"}).out.toDouble(); };
        const double before = now();
        QTest::qSleep(300);
        server.restart();
        QVERIFY(now() - before > 0.25);
    }

    void anUnauthorisedPhoneIsListedAsSuch()
    {
        AdbServer server;
        const QString serial = server.addPhone({"--unauthorized"});
        QVERIFY(server.adb({"devices"}).out.contains(serial + "\tunauthorized"));
    }
};

ATLAS_TEST(AdbdTest)
#include "AdbdTest.moc"

#include "adb/Shell.h"
#include "CannedTransport.h"
#include "adb/Http.h"
#include "base/Files.h"
#include "base/Random.h"
#include "support/Test.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace atlas;
using test::shellPacket;

class ShellTest : public QObject {
    Q_OBJECT

private slots:
    void quotedWordsReachMkshUnchanged()
    {
        QStringList atoms{"$(id)", "`id`", "${x}", "'\\''", "{a,b}", "~root", "--", "\n", "\t", "\r", "é", "中", "😀"};
        for (char c = ' '; c <= '~'; ++c) {
            atoms << QString(c);
        }
        Random random(1);
        QStringList words = atoms;
        QString script = "printf '%s\\0'";
        while (words.size() < 3000) {
            words << QString();
            for (int count = random.below(10); count > 0; --count) {
                words.last() += random.pick(atoms);
            }
        }
        for (const QString& word : std::as_const(words)) {
            script += ' ' + shellQuote(word);
        }
        const QTemporaryDir folder;
        writeFile(folder.filePath("a"), "something for a pattern to match");
        QProcess mksh;
        mksh.setWorkingDirectory(folder.path());
        mksh.start("mksh", {"-c", script});
        QVERIFY(mksh.waitForFinished());
        QCOMPARE(QString::fromUtf8(mksh.readAllStandardOutput().replace('\0', '\1')).split('\1'), words << QString());
    }

    void readsPacketsHoweverTheyAreCut()
    {
        test::CannedTransport device;
        device.reply = shellPacket(1, "ou") + shellPacket(2, "err\n") + shellPacket(1, "t\n") + shellPacket(3, "\x89");
        const ShellOutput output = runShell(device, "work");
        QCOMPARE(device.service, "shell,v2,raw:work");
        QCOMPARE(output.out, "out\n");
        QCOMPARE(output.err, "err\n");
        QCOMPARE(output.exitCode, 137);
    }

    void anEndWithoutAnExitCodeIsALostDevice()
    {
        test::CannedTransport device;
        device.reply = shellPacket(1, "half");
        QCOMPARE(test::failureOf([&] { runShell(device, "work"); }).value().kind(), Failure::Kind::DeviceLost);
    }

    void aTimeOutDoesNotQuoteTheArguments()
    {
        test::CannedTransport device;
        device.ends = false;
        const Failure failure = test::failureOf([&] { runShell(device, "input text hunter2"); }).value();
        QCOMPARE(failure.kind(), Failure::Kind::DeviceLost);
        QVERIFY(failure.message().contains("'input'"));
        QVERIFY(!failure.message().contains("hunter2"));
    }

    void usesTheOldShellOnOldDevices()
    {
        test::CannedTransport device;
        device.offered.clear();
        device.reply = "a\r\nb\r\n";
        QCOMPARE(runShell(device, "work").out, "a\nb\n");
        QCOMPARE(device.service, "shell:work");
    }

    void pushesInBlocksAndReportsARefusal()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("app.apk"), QByteArray(70'000, 'x'));
        test::CannedTransport device;
        device.reply = QByteArray("FAIL\x08\0\0\0no space", 16);
        const Failure failure = test::failureOf([&] { pushFile(device, folder.filePath("app.apk"), "/f"); }).value();
        QVERIFY(failure.message().contains("no space"));
        QVERIFY(device.written.startsWith(QByteArray("SEND\x08\0\0\0/f,33188DATA\0\0\1\0", 24)));
        QCOMPARE(device.written.count("DATA"), 2);
        QCOMPARE(device.written.count('x'), 70'000);
    }

    void pullsOnlyAWholeFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("app.apk");
        test::CannedTransport device;
        const auto refusal = [&](qint64 limit) {
            return test::failureOf([&] { pullFile(device, "/f", path, limit); }).value().message();
        };
        device.reply = QByteArray("DATA\2\0\0\0abDATA\1\0\0\0cDONE\0\0\0\0", 27);
        pullFile(device, "/f", path, 3);
        QCOMPARE(readFile(path), "abc");
        QVERIFY(refusal(2).contains("limit"));
        device.reply.chop(8);
        QVERIFY(refusal(3).contains("whole"));
        device.reply = QByteArray("FAIL\6\0\0\0denied", 14);
        QVERIFY(refusal(3).contains("denied"));
    }

    void takesOnlyAWholeHttpReply()
    {
        test::CannedTransport device;
        device.ends = false;
        device.reply = "HTTP/1.1 404 Not Found\r\ncontent-length: 2\r\n\r\n{}";
        const auto exchange = [&] { return exchangeHttp(*device.open("tcp:1"), "POST", "/a", "[1]", commandTimeout); };
        const HttpReply reply = exchange().value();
        QCOMPARE(reply.status, 404);
        QCOMPARE(reply.body, "{}");
        QVERIFY(device.written.endsWith("Content-Length: 3\r\n\r\n[1]"));
        device.reply.chop(1);
        device.ends = true;
        QVERIFY(!exchange());
    }
};

ATLAS_TEST(ShellTest)
#include "ShellTest.moc"

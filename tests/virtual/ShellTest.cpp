#include "Terminal.h"
#include "base/Files.h"
#include "base/Random.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace atlas;
using namespace atlas::test;

class ShellTest : public QObject {
    Q_OBJECT

    static Finished inMksh(const QString& script)
    {
        const QTemporaryDir empty;
        QProcess mksh;
        mksh.setWorkingDirectory(empty.path());
        mksh.start("mksh", {"-c", script});
        mksh.closeWriteChannel();
        mksh.waitForFinished();
        return {mksh.exitCode(), mksh.readAllStandardOutput(), mksh.readAllStandardError()};
    }

    static bool hasMksh() { return !QStandardPaths::findExecutable("mksh").isEmpty(); }

private slots:
    void scriptsRunAsInMksh_data()
    {
        QTest::addColumn<QString>("script");
        for (const QString& script : readTextFile(fixture("virtual/scripts.txt")).split('\n', Qt::SkipEmptyParts)) {
            QTest::newRow(qPrintable(script.left(30))) << script;
        }
    }

    void scriptsRunAsInMksh()
    {
        if (!hasMksh()) {
            QSKIP("mksh is not installed");
        }
        QFETCH(QString, script);
        const Finished real = inMksh(script);
        const Finished ours = Terminal().run(script);
        QCOMPARE(ours.out, real.out);
        QCOMPARE(ours.exitCode, real.exitCode);
        QCOMPARE(ours.err.isEmpty(), real.err.isEmpty());
    }

    void randomWordsSplitAsInMksh()
    {
        if (!hasMksh()) {
            QSKIP("mksh is not installed");
        }
        const QStringList pieces{"a", " ", "'", "\"", "\\", "${v}", "\\'", "''", "#", "%s", "é", "!", "=", ","};
        Terminal terminal;
        Random random(3);
        for (int trial = 0; trial < 150; ++trial) {
            QString script = "v=' p  q'; printf '[%s]' x ";
            for (int count = random.between(1, 8); count > 0; --count) {
                script += random.pick(pieces);
            }
            script += " y";
            QCOMPARE(script + terminal.run(script).out, script + inMksh(script).out);
        }
    }

    void anUnknownCommandFailsInItsLevelsWords()
    {
        QCOMPARE(Terminal().run("frob").err, "/system/bin/sh: frob: inaccessible or not found\n");
        QCOMPARE(Terminal("pharmacy", {.apiLevel = 26}).run("frob").err, "/system/bin/sh: frob: not found\n");
    }

    void filesLiveOnlyWhereTheShellUserMayWrite()
    {
        Terminal terminal;
        QCOMPARE(
            terminal.run("f=/data/local/tmp/a; echo 1 >$f; echo 2 >>$f; cat <$f; echo /data/local/tmp/*; rm $f; ls $f")
                .out,
            "1\n2\n/data/local/tmp/a\n");
        QCOMPARE(terminal.run("echo a>b").err, "/system/bin/sh: can't create b: Read-only file system\n");
        QCOMPARE(terminal.run("cat /sdcard/none").exitCode, 1);
    }

    void theOlderServicesMixInErrorsAndGiveNoStatus()
    {
        Terminal terminal;
        for (const QString service : {"shell:", "exec:"}) {
            const auto stream = terminal.open(service + "echo a; echo b >&2; exit 3");
            QCOMPARE(stream->read({}), "a\nb\n");
            QVERIFY(stream->atEnd());
        }
        QVERIFY(!terminal.open("localabstract:nothing"));
    }
};

ATLAS_TEST(ShellTest)
#include "ShellTest.moc"

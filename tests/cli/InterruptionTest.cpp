#include "base/Files.h"
#include "base/Hash.h"
#include "base/Random.h"
#include "session/Archive.h"
#include "session/Journal.h"
#include "support/AdbServer.h"
#include "support/Transitions.h"
#include "virtual/Apps.h"

#include <QJsonDocument>

#include <csignal>
#include <sys/resource.h>

using namespace atlas;

/// What befalls the host in the middle of a run through a real adb server. DROIDATLAS_FAULTS sets the number of
/// seeded runs of each kind.
class InterruptionTest : public QObject {
    Q_OBJECT

    static constexpr auto app = "generated:21,screens=4,branches=3,inputs=4,options=3";

    /// A phone, its server, and a run on them.
    struct Scene {
        QTemporaryDir folder;
        QString session = folder.filePath("run.atlas");
        test::AdbServer server;
        QString serial = server.addPhone({"--app", app, "--pace", "0.002", "--ledger", folder.filePath("ledger.json")});
        QProcess process;

        void start(const QStringList& options)
        {
            // With no adb to run, the program cannot start a server of its own that would outlive the test.
            process.setEnvironment(QProcess::systemEnvironment() + server.environment() +
                                   QStringList{"PATH=" + folder.path(), "ANDROID_HOME=", "ANDROID_SDK_ROOT="});
            // With this signal ignored, a write past the limit on file size fails as it does on a full disk.
            process.setChildProcessModifier([] { std::signal(SIGXFSZ, SIG_IGN); });
            process.start(test::program("droidatlas"),
                          QStringList{"explore", "--session", session, "--driver", "stock"} + options);
        }

        void start() { start({"--package", virt::loadApp(app)->manifest().package}); }
        int exitCode() { return process.waitForFinished(120'000) ? process.exitCode() : -1; }

        QStringList finishedSteps() const
        {
            QStringList steps;
            if (QFile::exists(session)) {
                Journal journal(session, Journal::Access::Read);
                journal.transaction([&] {
                    journal.forEachStep(
                        [&](const Step& step) { steps << step.action + QString::number(qint64(step.after)); });
                });
            }
            return steps;
        }

        /// By the phone's own account, which also counts whatever the journal may have lost.
        double deviceSeconds()
        {
            server.stopPhone(serial);
            return QJsonDocument::fromJson(readFile(folder.filePath("ledger.json")))["deviceMs"].toDouble() / 1000;
        }
    };

    static void strike(Scene& scene, const QString& fault)
    {
        const auto pid = static_cast<pid_t>(scene.process.processId());
        if (fault == "adb restart") {
            scene.server.restart();
        } else if (fault == "full disk") {
            const rlimit nothing{};
            prlimit(pid, RLIMIT_FSIZE, &nothing, nullptr);
        } else {
            ::kill(pid, fault == "Ctrl-C" ? SIGINT : SIGKILL);
        }
    }

    QStringList m_transitions;
    int m_actions = 0;
    double m_deviceSeconds = 0;

private slots:
    void initTestCase()
    {
        Scene clean;
        clean.start();
        QCOMPARE(clean.exitCode(), 0);
        const Archive archive(clean.session);
        m_transitions = test::transitionsOf(archive.atlas());
        m_actions = archive.atlas().history.back().actions;
        m_deviceSeconds = clean.deviceSeconds();
    }

    void costsAtMostItsRow_data()
    {
        QTest::addColumn<QString>("fault");
        for (const char* fault : {"adb restart", "Ctrl-C", "kill -9", "full disk"}) {
            QTest::newRow(fault) << fault;
        }
    }

    void costsAtMostItsRow()
    {
        QFETCH(const QString, fault);
        const int runs = std::max(1, qEnvironmentVariableIntValue("DROIDATLAS_FAULTS"));
        int mostActions = 0;
        double mostSeconds = 0;
        for (int seed = 0; seed < runs; ++seed) {
            const int moment = 1 + Random(Hash().add(fault).add(seed).value()).below(m_actions * 3 / 4);
            Scene scene;
            scene.start();
            QStringList before;
            QVERIFY(QTest::qWaitFor([&] { return (before = scene.finishedSteps()).size() >= moment; }, 120'000));
            strike(scene, fault);
            const bool carriesOn = fault == "adb restart";
            const int exitCode = scene.exitCode();
            const QString said = scene.process.readAllStandardError();
            QVERIFY2(fault == "kill -9" ? scene.process.exitStatus() == QProcess::CrashExit
                                        : exitCode == (carriesOn ? 0 : 3),
                     qPrintable(said));
            QVERIFY2(!carriesOn || said.contains("to come back"), qPrintable(said));
            QVERIFY2(fault != "full disk" || said.contains("run.atlas"), qPrintable(said));
            if (!carriesOn) {
                scene.start({"--resume"});
                QVERIFY2(scene.exitCode() == 0, scene.process.readAllStandardError().constData());
            }
            QCOMPARE(scene.finishedSteps().first(before.size()), before);
            const Archive archive(scene.session);
            QVERIFY(archive.atlas().complete);
            QCOMPARE(test::transitionsOf(archive.atlas()), m_transitions);
            mostActions = std::max(mostActions, archive.atlas().history.back().actions);
            mostSeconds = std::max(mostSeconds, scene.deviceSeconds());
        }
        qInfo("%d runs: at most %d actions and %.0f s, against %d and %.0f s with no fault", runs, mostActions,
              mostSeconds, m_actions, m_deviceSeconds);
        QVERIFY(mostActions <= m_actions * 11 / 10);
    }

    void twoProcessesCannotWriteOneSession()
    {
        Scene scene;
        scene.start();
        QVERIFY(QTest::qWaitFor([&] { return !scene.finishedSteps().isEmpty(); }, 120'000));
        const auto pid = static_cast<pid_t>(scene.process.processId());
        ::kill(pid, SIGSTOP);
        const auto second =
            test::runDroidatlas({"explore", "--session", scene.session, "--resume"}, scene.server.environment());
        ::kill(pid, SIGCONT);
        QVERIFY2(second.exitCode == 2 && second.err.contains("in use"), qPrintable(second.err));
        QCOMPARE(scene.exitCode(), 0);

        scene.start();
        QCOMPARE(scene.exitCode(), 2);
        QVERIFY(scene.process.readAllStandardError().contains("--resume"));
    }
};

ATLAS_TEST(InterruptionTest)
#include "InterruptionTest.moc"

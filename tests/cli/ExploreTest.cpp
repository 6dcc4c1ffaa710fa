#include "base/Files.h"
#include "screen/Hierarchy.h"
#include "session/Archive.h"
#include "study/Score.h"
#include "support/AdbServer.h"
#include "virtual/Apps.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace atlas;

/// The program as its users run it, through a real adb server.
class ExploreTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_generated = "generated:31,screens=4,branches=3,inputs=4,options=3";

    QString path(const QString& name) const { return m_folder.filePath(name); }

    QStringList exploring(const QString& app, const QString& session) const
    {
        return {"explore",  "--package", virt::loadApp(app)->manifest().package, "--session", path(session),
                "--driver", "stock"};
    }

    QJsonObject exported(const QString& session) const
    {
        test::runDroidatlas({"export", path(session), "--output", path(session + ".json")});
        return QJsonDocument::fromJson(readFile(path(session + ".json"))).object();
    }

    /// Starts a run and waits until it has found some screens.
    static void startRun(QProcess& process, const QStringList& arguments, const test::AdbServer& server)
    {
        process.setEnvironment(QProcess::systemEnvironment() + server.environment());
        process.setReadChannel(QProcess::StandardError);
        process.start(test::program("droidatlas"), arguments);
        for (QByteArray said; said.count("Found") < 2 && process.waitForReadyRead(60'000);) {
            said += process.readAllStandardError();
        }
    }

    static void verifyRefusal(const test::Finished& run, int exitCode, const QString& cause)
    {
        QVERIFY2(run.err.contains(cause, Qt::CaseInsensitive) && run.err.count('\n') == 1, qPrintable(run.err));
        QCOMPARE(run.exitCode, exitCode);
    }

private slots:
    void crawlsThroughAdbAndMatchesTheTruth()
    {
        test::AdbServer server;
        server.addPhone({"--app", m_generated, "--api", "30"});
        const auto run = test::runDroidatlas(exploring(m_generated, "adb.atlas"), server.environment());
        QVERIFY2(run.exitCode == 0, qPrintable(run.err));
        QVERIFY(run.out.contains("The model is complete."));

        const auto app = virt::loadApp(m_generated);
        const virt::Truth& truth = app->truth();
        const virt::Ledger everything{.transitions =
                                          std::vector<std::optional<Duration>>(truth.transitions.size(), Duration())};
        const Archive archive(path("adb.atlas"));
        const auto score = study::score(archive.atlas(), truth, everything,
                                        study::correspondenceByTitle(archive.atlas(), truth), false);
        QCOMPARE(score.faults, QStringList());
        QCOMPARE(score.guardsExact, 12);
        QCOMPARE(exported("adb.atlas")["screens"].toArray().size(), 4);
        QVERIFY(archive.screenshot(archive.atlas().screens[0]->view).startsWith("\x89PNG"));
    }

    void aLostPhonesWorkGoesToTheOther()
    {
        test::AdbServer server;
        const QString staying = server.addPhone({"--app", m_generated, "--pace", "0.002"});
        const QString leaving = server.addPhone({"--app", m_generated, "--pace", "0.002"});
        QProcess process;
        startRun(process, exploring(m_generated, "two.atlas") << "--serial" << staying << "--serial" << leaving,
                 server);
        server.stopPhone(leaving);
        QVERIFY(process.waitForFinished(120'000));
        QCOMPARE(process.exitCode(), 0);
        const Archive archive(path("two.atlas"));
        QVERIFY(archive.atlas().complete);
        QVERIFY(std::ranges::count(archive.steps(), leaving, &Step::device) > 0);
    }

    void noFileOrOutputHoldsASecret()
    {
        const QStringList secrets{"tester-k7x", "Quince-4471!"};
        const QTemporaryDir folder;
        const auto login = [](const QString& label, const QString& name) {
            return QJsonObject{{"set", QJsonObject{{"label", label}}}, {"secret", name}};
        };
        const QJsonArray steps{login("User name", "APP_USER"), login("Password", "APP_PW"),
                               QJsonObject{{"tap", QJsonObject{{"label", "Log in"}}}}};
        writeFile(
            path("profile.json"),
            QJsonDocument(QJsonObject{{"format", "droidatlas-profile"}, {"version", 1}, {"login", steps}}).toJson());
        const QString session = folder.filePath("s.atlas");
        const QStringList arguments{"explore",           "--demo", test::fixture("explore/apps/guarded.json"),
                                    "--session",         session,  "--profile",
                                    path("profile.json")};
        verifyRefusal(test::runDroidatlas(arguments), 2, "APP_USER");

        const auto run = test::runDroidatlas(
            arguments, {"APP_USER=" + secrets[0], "APP_PW=" + secrets[1], "XDG_DATA_HOME=" + folder.path()});
        QVERIFY2(run.exitCode == 0 && run.err.contains("Found Rates."), qPrintable(run.err));
        for (const char* name : {"m.json", "m.html", "m.dot", "m.svg", "m.csv"}) {
            QCOMPARE(test::runDroidatlas({"export", session, "--output", folder.filePath(name)}).exitCode, 0);
        }
        QByteArray everything = (run.out + run.err).toUtf8();
        for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            everything += readFile(files.next());
        }
        // Trees are stored compressed.
        const Archive archive(session);
        for (const Step& step : archive.steps()) {
            everything += writeHierarchy(archive.view(step.after).tree);
        }
        QVERIFY(everything.contains("Signed in as ${APP_USER}"));
        for (const QString& secret : secrets) {
            QVERIFY(!everything.contains(secret.toUtf8()));
        }
    }

    void exitsWithOneForACrashAndThreeForAPerson()
    {
        const auto crashed = test::runDroidatlas(
            {"explore", "--demo", test::fixture("explore/apps/crashing.json"), "--session", path("crash.atlas")});
        QCOMPARE(crashed.exitCode, 1);
        QVERIFY2(crashed.out.contains("ArithmeticException (reproduced 3 of 3)") &&
                     crashed.out.contains("Hang on Home"),
                 qPrintable(crashed.out));

        writeFile(
            path("code.json"),
            R"({"format": "droidatlas-profile", "version": 1, "login": [{"set": {"label": "User name"}, "value": "needs-a-code"}, {"set": {"label": "Password"}, "secret": "PW"}, {"tap": {"label": "Log in"}}]})");
        const auto asked = test::runDroidatlas({"explore", "--demo", test::fixture("explore/apps/guarded.json"),
                                                "--session", path("code.atlas"), "--profile", path("code.json")},
                                               {"PW=Quince-4471!"});
        QCOMPARE(asked.exitCode, 3);
        QVERIFY(asked.err.contains("only a person"));
        QVERIFY(!exported("code.atlas")["complete"].toBool());
    }

    void refusesAWrongValueOfAnyOption()
    {
        for (const char* option :
             {"--strength", "--strategy", "--driver", "--dictionary", "--profile", "--mode", "--max-time"}) {
            verifyRefusal(test::runDroidatlas(
                              {"explore", "--demo", "travel", "--session", path("none.atlas"), option, "wrong.json"}),
                          2, "wrong.json");
        }
    }

    void saysWhatIsWrongAndWritesNothing()
    {
        const QStringList arguments{"explore", "--package", "com.example.absent", "--session", path("none.atlas")};
        test::AdbServer server;
        verifyRefusal(test::runDroidatlas(arguments, server.environment()), 3, "no device");
        const QString locked = server.addPhone({"--unauthorized"});
        verifyRefusal(test::runDroidatlas(arguments + QStringList{"--serial", locked}, server.environment()), 3,
                      "authori");
        const QString ready = server.addPhone();
        verifyRefusal(test::runDroidatlas(arguments + QStringList{"--serial", ready}, server.environment()), 2,
                      "com.example.absent");
        const QStringList stopped = test::AdbServer().environment();
        verifyRefusal(test::runDroidatlas(arguments, stopped + QStringList{"PATH=" + m_folder.path(),
                                                                           "ANDROID_HOME=", "ANDROID_SDK_ROOT="}),
                      3, "adb");
        QCOMPARE(QDir(m_folder.path()).entryList({"none.*"}), QStringList());

        writeFile(path("letter.atlas"), "Dear reader, this is not a session at all, though it has the extension.");
        const QByteArray letter = readFile(path("letter.atlas"));
        verifyRefusal(
            test::runDroidatlas({"explore", "--demo", "travel", "--session", path("letter.atlas"), "--resume"}), 2,
            "not a droidatlas session");
        verifyRefusal(test::runDroidatlas({"export", path("letter.atlas"), "--output", path("letter.json")}), 2,
                      "not a droidatlas session");
        QCOMPARE(readFile(path("letter.atlas")), letter);
    }
};

ATLAS_TEST(ExploreTest)
#include "ExploreTest.moc"

#include "Explored.h"
#include "rules/Profile.h"
#include "support/Test.h"
#include "virtual/Apps.h"

using namespace atlas;
using namespace atlas::test;

class SecretLoginTest : public QObject {
    Q_OBJECT

    QString m_app = fixture("explore/apps/guarded.json");
    Suite m_suite;

private slots:
    void initTestCase()
    {
        Setup setup = study::virtualSetup();
        setup.profile.login = {
            {.kind = LoginStep::Kind::Set, .target = {.label = "User name"}, .entry = {.secret = "USER"}},
            {.kind = LoginStep::Kind::Set, .target = {.label = "Password"}, .entry = {.secret = "PW"}},
            {.target = {.label = "Log in"}}};
        study::Crawl crawl(m_app, setup, true);
        crawl.secrets().add("USER", "tester-k7x");
        crawl.secrets().add("PW", "Quince-4471!");
        crawl.run();
        Exploration& exploration = crawl.exploration();
        const auto atlas = exploration.atlas();
        m_suite =
            generateSuite({exploration.model(), *atlas, [&](ViewId id) { return exploration.journal().view(id); }},
                          parseGoal("recorded"));
        QVERIFY(m_suite.tests.size() > 2);
    }

    void testsSignInWithTheSecrets()
    {
        Secrets secrets;
        secrets.add("USER", "tester-k7x");
        secrets.add("PW", "Quince-4471!");
        virt::DirectDevice device(virt::loadApp(m_app), {.resident = true});
        QCOMPARE(complaintsOf(replay(m_suite, device, secrets, {.reset = Reset::Clear})), "");
        QCOMPARE(device.app().storedState()["signedIn"], "true");
    }

    void aWrongPasswordIsTriedByOneTest()
    {
        Secrets secrets;
        secrets.add("USER", "tester-k7x");
        secrets.add("PW", "not-the-one");
        virt::DirectDevice device(virt::loadApp(m_app), {.resident = true});
        const auto results = replay(m_suite, device, secrets, {.reset = Reset::Keep});
        QCOMPARE(device.app().storedState()["failures"], "1");
        QCOMPARE(std::ranges::count(results, TestResult::Status::Failed, &TestResult::status), 1);
    }

    void scriptsStopAtAFailedLoginAndLookForNoSecretsName()
    {
        Suite suite = m_suite;
        suite.tests.front().steps.front().expected.shows << "Signed in as ${USER}";
        const QByteArray python = filesOf(suite, SuiteFormat::Appium).at("test_recorded.py");
        QVERIFY(python.contains(R"(app.shows("Signed in as .*"))"));
        QVERIFY(python.indexOf("app.login()") < python.indexOf("secret(\"PW\")"));
        QCOMPARE(python.count("app.inside()"), python.count("app.login()"));
        QVERIFY(filesOf(suite, SuiteFormat::Maestro).at("config.yaml").contains("continueOnFailure: false"));
    }
};

ATLAS_TEST(SecretLoginTest)
#include "SecretLoginTest.moc"

#include "explore/Crawls.h"

using namespace atlas;

class LoginTest : public QObject {
    Q_OBJECT

    static Setup signingIn(const QString& more = {}, Reset reset = Reset::Keep)
    {
        return test::setupWith(R"("login": [{"set": {"label": "User name"}, "secret": "USER"},
            {"set": {"label": "Password"}, "secret": "PW"}, {"tap": {"label": "Log in"}}])" +
                                   more,
                               reset);
    }

    const QStringList m_rightSecrets{"USER=tester-k7x", "PW=Quince-4471!"};

private slots:
    void neverGuessesAPassword()
    {
        test::Crawled crawl("guarded", test::setupWith({}, Reset::Keep));
        QCOMPARE(crawl.app().storedState()["failures"], "0");
        QVERIFY(!crawl.atlas().complete);
        QCOMPARE(crawl.gaps(Gap::Kind::Login), QStringList{"The run did not get past Sign in."});
    }

    void signsInAgainWheneverItsScreenAppears()
    {
        for (const Reset reset : {Reset::Keep, Reset::Clear}) {
            test::Crawled crawl("guarded", signingIn({}, reset), m_rightSecrets);
            QVERIFY(crawl.screen("Rates") != nullptr);
            QVERIFY(crawl.uses("Log in") > 1);
            QVERIFY(crawl.transition("Sign in", "Home")->byLogin);
            QVERIFY(crawl.screen("Wrong password") == nullptr);
            QVERIFY(crawl.gaps(Gap::Kind::FreeText).join(" ").contains("Branch reference"));
            QCOMPARE(crawl.gaps(Gap::Kind::Login), QStringList());
        }
    }

    void triesAWrongPasswordOnce()
    {
        test::Crawled crawl("guarded", signingIn(), {"USER=tester-k7x", "PW=not-the-one"});
        QCOMPARE(crawl.app().storedState()["failures"], "1");
        QVERIFY(crawl.gaps(Gap::Kind::Login).join(' ').contains("was not tried again"));
        QVERIFY(!crawl.atlas().complete);
    }

    void remembersARefusalWhenTheModelIsDerivedAnew()
    {
        test::Crawled crawl("guarded", signingIn(), {"USER=tester-k7x", "PW=not-the-one"});
        Setup setup = crawl.model().setup();
        setup.identity = IdentityRule::Thesis;
        crawl.exploration().change(setup);
        QVERIFY(!crawl.exploration().planner().login().failure().isEmpty());
    }

    void stopsForAPerson()
    {
        test::Crawled crawl("guarded", signingIn(), {"USER=needs-a-code", "PW=Quince-4471!"});
        QVERIFY(crawl.exploration().planner().login().needsPerson());
        QCOMPARE(crawl.uses("Verify"), 0);
    }

    void followsPinsAndRulesAndReportsUnusedOnes()
    {
        const test::Crawled crawl("guarded",
                                  signingIn(R"(, "pins": [{"field": {"label": "Branch reference"}, "value": "B-77"}],
            "rules": [{"deny": {"label": "Admin"}}, {"allow": {"label": "Send*"}}, {"deny": {"label": "Wire money"}}])"),
                                  m_rightSecrets);
        QVERIFY(crawl.screen("Harbour branch") != nullptr);
        QVERIFY(crawl.screen("Thank you") != nullptr);
        QVERIFY(crawl.screen("Admin") == nullptr);
        QCOMPARE(crawl.gaps(Gap::Kind::UnusedRule).size(), 1);
        QVERIFY(crawl.gaps(Gap::Kind::UnusedRule).front().contains("Wire money"));
    }

    void leavesADeniedActivityAtOnce()
    {
        const test::Crawled crawl("guarded", signingIn(R"(, "rules": [{"deny": {"screen": "Branches"}}])"),
                                  m_rightSecrets);
        QVERIFY(crawl.transition("Branches", "No such branch was found") == nullptr);
        QVERIFY(crawl.screen("Rates") != nullptr);
    }
};

ATLAS_TEST(LoginTest)
#include "LoginTest.moc"

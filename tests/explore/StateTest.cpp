#include "explore/Crawls.h"

using namespace atlas;

/// Apps that remember, and the limits that keep a crawl harmless.
class StateTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::Crawled> m_kept;

private slots:
    void initTestCase() { m_kept = std::make_unique<test::Crawled>("stateful", test::setupWith({}, Reset::Keep)); }

    void explainsATransitionByASettingAndNavigatesByIt()
    {
        QCOMPARE(m_kept->guard("Home", "Expert tools"), "Expert mode (on Settings) is on");
        QCOMPARE(m_kept->guard("Home", "Simple tools"), "Expert mode (on Settings) is off");
        const Screen* inspector = m_kept->screen("Inspector");
        QVERIFY(inspector != nullptr);
        QCOMPARE(inspector->covered, inspector->required);
    }

    void putsASwitchBack()
    {
        QCOMPARE(m_kept->app().storedState()["expert"], "false");
        QCOMPARE(m_kept->gaps(Gap::Kind::LeftChanged), QStringList());
    }

    void runsFailingRowsFirstOnAOneWayScreen()
    {
        QVERIFY(m_kept->transition("About you", "Enter a valid e-mail") != nullptr);
        QVERIFY(m_kept->gaps(Gap::Kind::Blocked).join(' ').contains("About you could not be reached again"));
        QVERIFY(!m_kept->atlas().complete);
    }

    void marksWhatWorksOnceAndStopsTryingIt()
    {
        QVERIFY(m_kept->transition("Home", "First tour")->onceOnly);
        QVERIFY2(m_kept->uses("Tour") < 16, qPrintable(QString::number(m_kept->uses("Tour"))));
    }

    void inventsNoGuardForChance()
    {
        const Transition* prize = m_kept->transition("Home", "A prize");
        QVERIFY(prize != nullptr);
        QCOMPARE(prize->guard.status, GuardStatus::Unexplained);
    }

    void waitsOutASpinnerAndGrantsAPermission()
    {
        QCOMPARE(m_kept->guard("Home", "Monthly report"), "always");
        QCOMPARE(m_kept->guard("Home", "Places nearby"), "always");
        QCOMPARE(m_kept->score().screensSplit, 0);
    }

    void pagesThroughAScreenThatChangesInPlace()
    {
        const Screen* last = m_kept->screen("All set");
        QVERIFY(last != nullptr);
        QCOMPARE(last->covered, last->required);
    }

    void keepsNothingOfAnotherApp()
    {
        const Screen* browser = m_kept->screen("com.android.chrome");
        QCOMPARE(browser->kind, ScreenKind::External);
        QVERIFY(m_kept->exploration().journal().view(browser->view).tree.nodes.empty());
    }

    void holdsBackRiskyControlsAlsoInDialogs()
    {
        QCOMPARE(m_kept->app().ledger().riskyTaps, QStringList());
        const QString held = m_kept->gaps(Gap::Kind::HeldBack).join('\n');
        QVERIFY(held.contains("Delete everything on Home"));
        QVERIFY(held.contains("OK on Delete all entries?"));
    }

    void tapsRiskyControlsWhenAllowed()
    {
        Setup setup = study::virtualSetup();
        setup.limits.allowRisky = true;
        test::Crawled crawl("stateful", setup);
        QVERIFY(crawl.app().ledger().riskyTaps.contains("OK"));
    }

    void browsingChangesNothing_data()
    {
        QTest::addColumn<QString>("app");
        for (const char* app : {"pharmacy", "travel", "crashing"}) {
            QTest::newRow(app) << QString(app);
        }
        for (const char* app : {"garten", "banco"}) {
            QTest::newRow(app) << test::fixture(QString("virtual/apps/%1.json").arg(app));
        }
    }

    void browsingChangesNothing()
    {
        QFETCH(QString, app);
        Setup setup = test::setupWith({}, Reset::Keep);
        setup.limits.mode = Mode::Browse;
        test::Crawled crawl(app, setup);
        const auto stored = crawl.app().storedState();
        QVERIFY(crawl.atlas().screens.size() > 2);
        QCOMPARE(crawl.app().ledger().riskyTaps, QStringList());
        crawl.app().clearData();
        QCOMPARE(stored, crawl.app().storedState());
    }
};

ATLAS_TEST(StateTest)
#include "StateTest.moc"

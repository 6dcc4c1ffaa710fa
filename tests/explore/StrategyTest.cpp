#include "explore/Crawls.h"
#include "explore/Simulation.h"
#include "virtual/Apps.h"

#include <QDir>

using namespace atlas;

class StrategyTest : public QObject {
    Q_OBJECT

    static QStringList actionsOf(const Model& model)
    {
        QStringList actions;
        for (const Step& step : model.steps()) {
            actions << step.action;
            for (const Setting& setting : step.settings) {
                actions << setting.wanted;
            }
        }
        return actions;
    }

private slots:
    void learnsAGeneratedAppExactly_data()
    {
        QTest::addColumn<QString>("app");
        QTest::newRow("exclusive") << "generated:11,screens=6,branches=5";
        QTest::newRow("first match") << "generated:12,screens=6,branches=5,match=first";
        QTest::newRow("noisy") << "generated:13,screens=5,branches=4,noise=0.05";
    }

    void learnsAGeneratedAppExactly()
    {
        QFETCH(QString, app);
        test::Crawled crawl(app);
        const study::Score score = crawl.score();
        QCOMPARE(score.faults, QStringList());
        QVERIFY(score.guardsExact >= 20);
        QVERIFY(crawl.atlas().complete);
    }

    void findsAllOfADescribedApp_data()
    {
        QTest::addColumn<QString>("app");
        QTest::newRow("pharmacy") << "pharmacy";
        QTest::newRow("travel") << "travel";
        QTest::newRow("library") << "library";
        QTest::newRow("oficina") << "oficina";
    }

    void findsAllOfADescribedApp()
    {
        QFETCH(QString, app);
        const study::Score score = test::Crawled(app).score();
        QCOMPARE(score.screensFound, score.screens);
        QCOMPARE(score.transitionsFound, score.transitions);
        QVERIFY(score.screensSplit + score.screensMerged <= 1);
        QCOMPARE(score.riskyTaps, 0);
    }

    void theScorerSeesAPoorModel()
    {
        const study::Score score =
            test::Crawled("generated:11,screens=6,branches=5", study::virtualSetup(Strategy::Random)).score();
        QVERIFY(score.guardsExact < score.guards);
        QVERIFY(score.transitionsFound > 0);
    }

    void theThesisRestartsWheneverARowLeaves()
    {
        test::Crawled crawl("generated:11,screens=4,branches=3", study::virtualSetup(Strategy::Thesis));
        const Model& model = crawl.model();
        int departures = 0;
        for (int step = 0; step + 1 < std::ssize(model.steps()); ++step) {
            if (model.steps()[step].origin == Origin::Explorer && model.passage(step).from != model.passage(step).to) {
                QCOMPARE(model.steps()[step + 1].kind, ActionKind::Launch);
                ++departures;
            }
        }
        QVERIFY(departures > 10);
    }

    void aSeedGivesOneCrawlWhoeverIsLooking()
    {
        test::Crawled unwatched("travel");
        study::Crawl watched("travel", study::virtualSetup());
        watched.run([&](const Tally& tally) {
            if (tally.actions % 7 == 0) {
                watched.exploration().atlas();
                arrayTable(watched.exploration(), 0);
            }
            return true;
        });
        QCOMPARE(actionsOf(watched.exploration().model()), actionsOf(unwatched.model()));

        Setup reseeded = study::virtualSetup();
        reseeded.seed = 2;
        QVERIFY(actionsOf(test::Crawled("travel", reseeded).model()) != actionsOf(unwatched.model()));
    }

    void everyOrderFindsTheSameScreens()
    {
        for (const Order order : {Order::DepthFirst, Order::BreadthFirst}) {
            Setup setup = study::virtualSetup();
            setup.order = order;
            QCOMPARE(test::Crawled("generated:14,screens=5,branches=3", setup).score().faults, QStringList());
        }
    }

    void raisingTheStrengthAddsOnlyWhatIsMissing()
    {
        const QString app = "generated:15,screens=3,branches=2,inputs=5";
        Setup stronger = study::virtualSetup();
        stronger.strength = 3;
        test::Crawled raised(app);
        const int before = raised.atlas().history.back().actions;
        stronger.package = raised.atlas().package;
        raised.exploration().change(stronger);
        QVERIFY(!raised.exploration().atlas()->complete);
        raised.carryOn();
        QVERIFY(raised.atlas().complete);
        QVERIFY(raised.atlas().history.back().actions - before <
                test::Crawled(app, stronger).atlas().history.back().actions);
    }

    void severalPhonesShareTheWork()
    {
        const auto timeWith = [](int count) {
            std::deque<virt::DirectDevice> phones;
            std::vector<Device*> devices;
            devices.reserve(count);
            for (int index = 0; index < count; ++index) {
                devices.push_back(&phones.emplace_back(virt::loadApp("generated:16,screens=8,branches=4")));
            }
            Exploration exploration(std::make_unique<Journal>(QString(), study::virtualSetup()));
            const Duration time = simulate(exploration, devices, Secrets());
            return exploration.atlas()->complete ? time : Duration::max();
        };
        const Duration alone = timeWith(1);
        QVERIFY(alone != Duration::max());
        QVERIFY(timeWith(3) < alone / 2);
    }

    void aRecordedAppEndsByItself_data()
    {
        ATLAS_NEEDS_CORPUS();
        QTest::addColumn<QString>("app");
        for (const QFileInfo& folder :
             QDir(test::corpus() + "/explorations").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            QTest::newRow(qPrintable(folder.fileName())) << folder.filePath();
        }
    }

    void aRecordedAppEndsByItself()
    {
        QFETCH(QString, app);
        QVERIFY(test::Crawled(app).atlas().start >= 0);
    }
};

ATLAS_TEST(StrategyTest)
#include "StrategyTest.moc"

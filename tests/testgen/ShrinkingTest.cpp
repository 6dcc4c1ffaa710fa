#include "Explored.h"
#include "ShortestCrashes.h"
#include "support/Test.h"

using namespace atlas;
using namespace atlas::test;

class ShrinkingTest : public QObject {
    Q_OBJECT

private slots:
    void theSearchFindsWhatCanBeCountedByEye()
    {
        // Launch, Record, Save with nothing typed, Totals; launch, Convert, 0; launch, Freeze.
        const std::map<QString, int> expected{
            {"java.lang.NumberFormatException", 4}, {"java.lang.ArithmeticException", 3}, {"hang", 2}};
        QCOMPARE(shortestCrashes(fixture("explore/apps/crashing.json"), false), expected);
        // Registering takes five values, and signing in two.
        QCOMPARE(shortestCrashes(":/virtual/pharmacy.json", false).begin()->second, 11);
        QCOMPARE(shortestCrashes(":/virtual/pharmacy.json", true).begin()->second, 8);
    }

    void reproductionsAreWithinTwoStepsOfTheShortest_data()
    {
        QTest::addColumn<QString>("app");
        QTest::addColumn<bool>("risky");
        QTest::addColumn<int>("crashes");
        QTest::newRow("pharmacy") << ":/virtual/pharmacy.json" << false << 1;
        QTest::newRow("pharmacy, risky") << ":/virtual/pharmacy.json" << true << 1;
        QTest::newRow("travel") << ":/virtual/travel.json" << false << 1;
        QTest::newRow("shop") << shopPath() << false << 1;
        QTest::newRow("brittle") << fixture("testgen/apps/brittle.json") << false << 3;
        QTest::newRow("crashing") << fixture("explore/apps/crashing.json") << false << 3;
        QTest::newRow("garten") << fixture("virtual/apps/garten.json") << false << 1;
        QTest::newRow("trouble") << fixture("virtual/apps/trouble.json") << false << 4;
    }

    void reproductionsAreWithinTwoStepsOfTheShortest()
    {
        QFETCH(QString, app);
        QFETCH(bool, risky);
        QFETCH(int, crashes);
        const std::map<QString, int> shortest = shortestCrashes(app, risky);
        Setup setup = study::virtualSetup();
        setup.limits.allowRisky = risky;
        setup.seed = std::max(1, qEnvironmentVariableIntValue("DROIDATLAS_SEED"));
        Explored explored(app, setup);
        const std::vector<CrashGroup>& found = explored.knowledge().atlas.crashes;
        for (const CrashGroup& group : found) {
            const auto least = std::ranges::find_if(shortest, [&](const auto& each) {
                return group.crash.kind == CrashKind::Hang
                           ? each.first == u"hang"
                           : (group.crash.exception + group.crash.rootCause).contains(each.first);
            });
            QVERIFY2(least != shortest.end(), qPrintable(group.crash.exception));
            qInfo("%s: %d steps, shortest %d", qPrintable(least->first), int(group.steps.size()), least->second);
            QVERIFY(std::ssize(group.steps) >= least->second);
            QVERIFY(std::ssize(group.steps) <= least->second + 2);
            QCOMPARE(group.reproduced, 3);
        }
        QVERIFY(std::ssize(found) >= crashes);
    }
};

ATLAS_TEST(ShrinkingTest)
#include "ShrinkingTest.moc"

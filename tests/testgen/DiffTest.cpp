#include "report/Diff.h"

#include "Explored.h"
#include "support/Test.h"

using namespace atlas;
using namespace atlas::test;

class DiffTest : public QObject {
    Q_OBJECT

    static QString changesTo(const QString& app, bool differences = true, int mostActions = 3000)
    {
        Setup setup = study::virtualSetup();
        setup.seed = 7;
        setup.order = Order::DepthFirst;
        Explored newer(app, setup, mostActions);
        QStringList lines;
        for (const ModelChange& change : diffModels(exploredShop().knowledge(), newer.knowledge())) {
            if (change.isDifference() == differences) {
                lines << describe(change);
            }
        }
        return lines.join('\n');
    }

private slots:
    void anotherCrawlOfTheSameAppIsNoDifference()
    {
        QCOMPARE(changesTo(shopPath()), "");
        QCOMPARE(changesTo(shopPath(), true, 6), "");
        // That crawl leaves the risky control alone.
        QVERIFY(changesTo(shopPath(), false).contains("Screen not reached this time: Goodbye"));
    }

    void changesAreNamed_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("line");
        QTest::newRow("gone") << R"({"go": "basket"})" << R"({"go": "help"})" << "Screen gone: Basket";
        QTest::newRow("target") << R"("label": "Help", "do": "help"},)" << R"("label": "Help", "do": "items"},)"
                                << "Transition changed: Options: Tap Help";
        QTest::newRow("guard") << "not qty >= 1" << "not qty >= 1 or news" << "Guard changed: Items: Tap Continue";
        QTest::newRow("title") << R"("title": "Items")" << R"("title": "Goods")"
                               << "Screen changed: Items is now called “Goods”";
        QTest::newRow("fixed") << "qty > 9999" << "false" << "Screen gone: Crash";
        QTest::newRow("added") << R"({"type": "text", "label": "Ask at the counter"})"
                               << R"({"type": "button", "label": "Browse", "do": "items"})"
                               << "Transition added: Help: Tap Browse";
    }

    void changesAreNamed()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, line);
        const QString changes = changesTo(editedShop(from, to));
        QVERIFY2(changes.contains(line), qPrintable(changes));
    }
};

ATLAS_TEST(DiffTest)
#include "DiffTest.moc"

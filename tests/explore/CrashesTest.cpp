#include "explore/Crawls.h"

using namespace atlas;

class CrashesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::Crawled> m_crawl;

    QString reproductionOf(const QString& exception) const
    {
        for (const CrashGroup& group : m_crawl->atlas().crashes) {
            if (group.crash.rootCause.endsWith(exception) || group.crash.exception == exception) {
                QStringList steps;
                for (const Instruction& instruction : group.steps) {
                    steps << describe(instruction);
                }
                return QString("%1 of %2: %3").arg(group.reproduced).arg(group.replays).arg(steps.join(", "));
            }
        }
        return {};
    }

private slots:
    void initTestCase() { m_crawl = std::make_unique<test::Crawled>("crashing"); }

    void groupsCrashesByCause() { QCOMPARE(m_crawl->atlas().crashes.size(), 3U); }

    void blamesTyping()
    {
        QCOMPARE(reproductionOf("ArithmeticException"), "3 of 3: Launch, Tap Convert, Set Quantity to “0”");
    }

    void findsAHang() { QCOMPARE(reproductionOf("ANR"), "3 of 3: Launch, Tap Freeze"); }

    void keepsTheStepThatSavedTheBadData()
    {
        QCOMPARE(reproductionOf("NumberFormatException"), "3 of 3: Launch, Tap Record, Tap Save, Tap Totals");
    }

    void reportsAScreenThatNeverGoesIdle()
    {
        QCOMPARE(m_crawl->gaps(Gap::Kind::Unreadable).size(), 1);
        QCOMPARE(m_crawl->score().screensMerged, 0);
    }

    void carriesOnWhenSavedDataKeepsCrashingAScreen()
    {
        const test::Crawled kept("crashing", test::setupWith({}, Reset::Keep));
        QCOMPARE(kept.screen("Convert")->covered, kept.screen("Convert")->required);
        QVERIFY(!kept.atlas().crashes.empty());
        QVERIFY(!kept.atlas().crashes.front().cleanStart);
    }
};

ATLAS_TEST(CrashesTest)
#include "CrashesTest.moc"

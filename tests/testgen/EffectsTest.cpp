#include "Explored.h"
#include "support/Test.h"
#include "virtual/Apps.h"

using namespace atlas;
using namespace atlas::test;

/// What probing adds to a data-flow suite.
class EffectsTest : public QObject {
    Q_OBJECT

    const QString m_diary = fixture("testgen/apps/diary.json");
    QTemporaryDir m_folder;
    Suite m_suite;

private slots:
    void initTestCase()
    {
        Explored explored(m_diary);
        explored.probe();
        // By way of its file, which must lose nothing.
        writeSuiteFiles(jsonFiles(explored.suite("dataflow")), m_folder.path());
        m_suite = readSuite(m_folder.path());
    }

    void aFaultInWhatIsKeptIsFound_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("complaint");
        QTest::newRow("list") << R"("count": "entries + 1")" << R"("count": "2")" << "with as many rows as before";
        QTest::newRow("count") << "written: {entries}" << "written: 1" << "showing “Entries written: 2”";
        QTest::newRow("switch") << R"(, "bind": "night")" << "" << "found Options, with Night colours as “false”";
        QTest::newRow("row") << "{item}" << "Untitled" << "not showing “";
        QTest::newRow("limit too high") << "> 40" << "> 41" << "saying “The remarks are too long”; found Diary";
        QTest::newRow("limit too low") << "> 40" << "> 39" << "expected Diary; found New entry";
    }

    void aFaultInWhatIsKeptIsFound()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, complaint);
        const QString complaints = complaintsOf(replayOn(editedApp(m_diary, from, to), m_suite));
        QVERIFY2(complaints.contains(complaint), qPrintable(complaints));
    }

    void anotherDayIsNoFault_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::newRow("the same day") << "Diary" << "Diary";
        QTest::newRow("date") << "2 May" << "3 May";
        QTest::newRow("chance") << R"("instrumented": true)" << R"("seed": 99)";
        QTest::newRow("other rows") << R"("A walk", "Rain")" << R"("Snow", "A concert")";
        QTest::newRow("more rows") << R"("count": "entries + 1")" << R"("count": "entries + 3")";
        QTest::newRow("more than fit") << R"("count": "entries + 1")" << R"("count": "entries + 30")";
    }

    void anotherDayIsNoFault()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QCOMPARE(complaintsOf(replayOn(editedApp(m_diary, from, to), m_suite)), "");
    }

    void anAppThatKeepsItsDataSkipsThoseTests()
    {
        const std::vector<TestResult> results = replayOn(m_diary, m_suite, {.reset = Reset::Keep});
        QVERIFY(std::ranges::any_of(m_suite.tests, &TestCase::needsErasure));
        for (std::size_t index = 0; index < results.size(); ++index) {
            QCOMPARE(results[index].status,
                     m_suite.tests[index].needsErasure ? TestResult::Status::Skipped : TestResult::Status::Passed);
        }
    }

    void scriptsCheckTheSame()
    {
        const QByteArray python = filesOf(m_suite, SuiteFormat::Appium).at("test_dataflow.py");
        QVERIFY(python.contains(R"(app.gained(res("com.example.diary:id/entry_list"), "1"))"));
        QVERIFY(python.contains(R"(app.checked(res("com.example.diary:id/night_switch"), "true"))"));
    }
};

ATLAS_TEST(EffectsTest)
#include "EffectsTest.moc"

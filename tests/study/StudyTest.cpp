#include "base/Csv.h"
#include "base/Files.h"
#include "study/Crawl.h"
#include "study/Race.h"
#include "support/AdbServer.h"

#include <QImage>

using namespace atlas;
using namespace std::chrono_literals;

class StudyTest : public QObject {
    Q_OBJECT

    static QStringList words(const QString& line) { return line.split(' '); }

    static std::vector<CsvRow> recordsIn(const QTemporaryDir& folder, const QString& columns)
    {
        return readCsv(readTextFile(folder.filePath("study.csv")), words(columns), "study.csv");
    }

    static study::Trial finding(std::vector<Duration> times, Duration end)
    {
        return {.score = {.foundAt = std::move(times)}, .deviceTime = end};
    }

private slots:
    void runsEveryCombinationAlikeOnAnyNumberOfThreads()
    {
        const QStringList grid = words("study --states 4 --density 0.5 --parameters 3 --classes 3 --guard-size 2 "
                                       "--noise 0 --strength 1,2 --models 1 --strategy adaptive,thesis --output");
        const QTemporaryDir one;
        const QTemporaryDir two;
        const auto finished = test::runDroidatlas(grid + QStringList{one.path(), "--jobs", "1"});
        QCOMPARE(finished.exitCode, 0);
        QCOMPARE(test::runDroidatlas(grid + QStringList{two.path(), "--jobs", "3"}).out, finished.out);
        QCOMPARE(readFile(one.filePath("study.csv")), readFile(two.filePath("study.csv")));
        QCOMPARE(readTextFile(one.filePath("study.txt")), finished.out);
        QVERIFY(finished.out.contains("of thesis's device time"));
        QVERIFY(!QImage(one.filePath("study-strength.png")).isNull());
        QVERIFY(!QFile::exists(one.filePath("study-states.png")));

        const auto records = recordsIn(one, "strategy strength app guards guards_exact");
        QCOMPARE(records.size(), 8U);
        for (const CsvRow& record : records) {
            if (record.cells.first(2) == words("adaptive 2")) {
                QCOMPARE(record.cells.last(2), words("8 8"));
            }
        }
    }

    void givesEveryContenderTheSameActions()
    {
        const QTemporaryDir folder;
        QCOMPARE(
            test::runDroidatlas(words("study --demo pharmacy --max-actions 150 --output") << folder.path()).exitCode,
            0);
        const auto records = recordsIn(folder, "strategy actions transitions_found finished");
        QCOMPARE(records.size(), 7U);
        QCOMPARE(records.back().cells.first(), "tapping");
        for (const CsvRow& record : records) {
            const int over = record.cells[1].toInt() - 150;
            QVERIFY2(over < 40 && (over >= 0 || record.cells[3] == "yes"), qPrintable(record.cells.join(' ')));
            QVERIFY(record.cells[2].toInt() > 0);
        }
    }

    void tapsAtRandomButNothingRisky()
    {
        const study::Trial trial =
            study::runSimulated({.setup = study::virtualSetup(), .mostActions = 800}, "pharmacy", false);
        QVERIFY(trial.score.screensFound > 3);
        QCOMPARE(trial.score.riskyTaps, 0);
        QVERIFY(trial.transitionsAfter(10) < trial.transitionsAfter(trial.actions));
    }

    void comparesOnAnEmulatorAndRefusesAPhysicalPhone()
    {
        test::AdbServer server;
        const QTemporaryDir folder;
        const auto studyOn = [&](const QString& serial) {
            return test::runDroidatlas(words("study --package com.example.pharmacy --driver stock --reset clear "
                                             "--strategy thesis --strength 2 --max-actions 6 --serial")
                                           << serial << "--output" << folder.path(),
                                       server.environment());
        };
        const auto refused = studyOn(server.addPhone({"--physical"}));
        QCOMPARE(refused.exitCode, 2);
        QVERIFY(refused.err.contains("physical phone"));

        QCOMPARE(studyOn(server.addPhone()).exitCode, 0);
        const auto records = recordsIn(folder, "screens_found");
        QCOMPARE(records.size(), 2U);
        QVERIFY(records.front().cells.first().toInt() > 1);
    }

    void timesTheRaceAndOwnsUpToLosses()
    {
        study::Race race;
        race.add(finding({1s, 2s, 9s}, 30s), finding({4s, 8s}, 20s));
        race.add(finding({1s}, 5s), finding({4s, 8s}, 20s));
        QVERIFY(race.text().contains("in 0.100 of"));
        QVERIFY(race.text().contains("(0.250 of"));
        QVERIFY(race.text().contains("in 1 of 2"));
        QCOMPARE(study::percentage(9999, 10'000), "99.9%");
    }

    void refusesBadOptions_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("cause");
        QTest::newRow("level") << "--states 10,many" << "many";
        QTest::newRow("range") << "--noise 2" << "noise";
        QTest::newRow("strength") << "--strength 2,7" << "'7'";
        QTest::newRow("strategy") << "--strategy best" << "'best'";
        QTest::newRow("mixed") << "--demo travel --states 5" << "--states";
        QTest::newRow("app") << "--demo nothing" << "nothing";
    }

    void refusesBadOptions()
    {
        QFETCH(QString, options);
        QFETCH(QString, cause);
        const auto finished = test::runDroidatlas(words("study " + options));
        QCOMPARE(finished.exitCode, 2);
        QVERIFY2(finished.err.contains(cause), qPrintable(finished.err));
    }
};

ATLAS_TEST(StudyTest)
#include "StudyTest.moc"

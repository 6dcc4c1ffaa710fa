#include "sampling/CoveringArray.h"

#include "Oracle.h"
#include "sampling/Coverage.h"
#include "support/Test.h"

#include <algorithm>
#include <thread>

using namespace atlas;
using namespace atlas::test;

namespace {

Space uniformSpace(int size, int count, int strength)
{
    return {std::vector<Factor>(count, {size}), strength};
}

/// Counts distinct projections, for spaces too large to enumerate.
bool coversEveryTuple(const Space& space, const std::vector<Row>& rows)
{
    std::vector<bool> chosen(space.factors.size());
    std::fill_n(chosen.begin(), space.strength, true);
    do {
        std::set<int> seen;
        std::size_t tuples = 1;
        for (const Row& row : rows) {
            int code = 0;
            tuples = 1;
            for (std::size_t factor = 0; factor < chosen.size(); ++factor) {
                if (chosen[factor]) {
                    code = code * space.factors[factor].size + row[factor];
                    tuples *= space.factors[factor].size;
                }
            }
            seen.insert(code);
        }
        if (seen.size() != tuples) {
            return false;
        }
    } while (std::prev_permutation(chosen.begin(), chosen.end()));
    return true;
}

} // namespace

class CoveringArrayTest : public QObject {
    Q_OBJECT

private slots:
    void coversExactlyWhatBruteForceRequires()
    {
        for (std::uint64_t seed = 0; seed < 1500; ++seed) {
            const QByteArray label = "seed " + QByteArray::number(qulonglong{seed});
            Random random(seed);
            const Space space = randomSpace(random);
            const auto required = combinationsOf(space, everyRow(space));
            if (required.empty()) {
                QVERIFY2(failureOf([&] { coveringArray(space, {}); }), label);
                continue;
            }
            std::vector<Row> rows(random.chance(0.5) ? 0 : random.between(1, 12));
            std::ranges::generate(rows, [&] { return randomPartialRow(space, random); });
            const auto coveredBefore = combinationsOf(space, rows);

            Coverage coverage(space);
            QVERIFY2(coverage.required() == std::ssize(required), label);
            for (const Row& row : rows) {
                coverage.add(row);
            }
            const auto wasCovered = [&](const Combination& each) { return coveredBefore.contains(each); };
            QVERIFY2(coverage.covered() == std::ranges::count_if(required, wasCovered), label);

            for (const Row& row : coveringArray(space, {.seed = seed, .work = random.below(2)}, rows)) {
                QVERIFY2(isAllowed(space, row) && std::ranges::count(row, noValue) == 0, label);
                const auto expected = coverage.covered() + coverage.gain(row);
                coverage.add(row);
                QVERIFY2(coverage.covered() == expected, label);
                rows.push_back(row);
            }
            QVERIFY2(std::ranges::includes(combinationsOf(space, rows), required), label);
            QVERIFY2(coverage.covered() == coverage.required(), label);
            QVERIFY2(coveringArray(space, {}, rows).empty(), label);
        }
    }

    void reachesKnownSizes_data()
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("strength");
        QTest::addColumn<int>("work");
        QTest::addColumn<int>("rows");
        QTest::newRow("check digit") << 6 << 5 << 4 << 0 << 1296;
        QTest::newRow("Kleitman-Spencer") << 2 << 126 << 2 << 0 << 10;
        QTest::newRow("prime field") << 7 << 8 << 2 << 0 << 49;
        QTest::newRow("field of 9") << 9 << 10 << 2 << 0 << 81;
        QTest::newRow("hyperoval") << 8 << 10 << 3 << 0 << 512;
        QTest::newRow("strength 4") << 5 << 6 << 4 << 0 << 625;
        QTest::newRow("local search") << 3 << 5 << 2 << 20 << 11;
        QTest::newRow("starter") << 5 << 10 << 2 << 300 << 36;
        QTest::newRow("product") << 7 << 40 << 2 << 300 << 91;
        QTest::newRow("permutation vectors") << 5 << 12 << 3 << 300 << 245;
    }

    void reachesKnownSizes()
    {
        QFETCH(int, size);
        QFETCH(int, count);
        QFETCH(int, strength);
        QFETCH(int, work);
        QFETCH(int, rows);
        const Space space = uniformSpace(size, count, strength);
        const auto array = coveringArray(space, {.work = work});
        QVERIFY(coversEveryTuple(space, array));
        QVERIFY2(std::ssize(array) <= rows, QByteArray::number(qlonglong{std::ssize(array)}));
    }

    void shrinksNearlyUniformSpaces()
    {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            Random random(seed);
            Space space = uniformSpace(random.between(3, 6), random.between(9, 14), random.between(2, 3));
            space.factors[random.below(9)].size -= random.below(3);
            const auto array = coveringArray(space, {.seed = seed, .work = 50});
            QVERIFY(coversEveryTuple(space, array));
            QVERIFY(array.size() < coveringArray(space, {.seed = seed}).size());
        }
    }

    void repeatsItselfUnderALimitOnWork()
    {
        const Space space = uniformSpace(4, 9, 2);
        QCOMPARE(coveringArray(space, {.seed = 7, .work = 10}), coveringArray(space, {.seed = 7, .work = 10}));
        QVERIFY(coveringArray(space, {.seed = 7, .work = 10}) != coveringArray(space, {.seed = 8, .work = 10}));
    }

    void stopsAtTheLowerBound()
    {
        const Space space{{{6}, {5}, {4}, {3}, {3}, {2}, {2}}};
        QCOMPARE(coveringArray(space, {.time = std::chrono::hours(1)}).size(), 30U);
        QCOMPARE(coveringArray(uniformSpace(2, 10, 2), {.time = std::chrono::hours(1)}).size(), 6U);
    }

    void stopsOnRequest()
    {
        std::stop_source source;
        const std::jthread stopper([&] {
            WallClock().wait(Duration(20));
            source.request_stop();
        });
        const Effort endless{.time = std::chrono::hours(1), .stop = source.get_token()};
        QCOMPARE(failureOf([&] { coveringArray(uniformSpace(3, 9, 2), endless); })->kind(), Failure::Kind::Interrupted);
    }

    void coversNoFactorsWithOneEmptyRow() { QCOMPARE(coveringArray({}, {}), std::vector<Row>{{}}); }

    void treatsUnavoidablyInvalidValuesAsValid()
    {
        const Space space{{{2, {0, 1}}, {2, {0, 1}}}};
        QVERIFY(coversEveryTuple(space, coveringArray(space, {})));
    }

    void givesFreeCellsToHeavyValues()
    {
        const Space space{{{.size = 40}, {.size = 3, .weights = {1, 1000, 1}}}, 1};
        const auto array = coveringArray(space, {});
        QVERIFY(coversEveryTuple(space, array));
        QVERIFY(std::ranges::count(array, 1, [](const Row& row) { return row.back(); }) >= 36);
    }

    void namesTheConstraintsThatContradict()
    {
        Space space = uniformSpace(2, 3, 2);
        space.forbidden = {{{0, {0}}}, {{2, {0}}}, {{0, {1}}, {1, {0}}}, {{1, {1}}}};
        QVERIFY(failureOf([&] { Coverage{space}; })->message().contains("1, 3, 4"));
    }

    void refusesWhatIsTooLarge()
    {
        QVERIFY(failureOf([] { coveringArray(uniformSpace(10, 100, 6), {}); })->message().contains("30000000"));
        QVERIFY(failureOf([] { coveringArray(uniformSpace(11, 6, 6), {}); })->message().contains("1771561 rows"));
    }
};

ATLAS_TEST(CoveringArrayTest)
#include "CoveringArrayTest.moc"

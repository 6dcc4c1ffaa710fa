#include "sampling/CoveringArray.h"

#include "Oracle.h"
#include "sampling/Coverage.h"
#include "support/Test.h"

#include <algorithm>

using namespace atlas;
using namespace atlas::test;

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
                QVERIFY2(coverage.gain(row) > 0, label);
                coverage.add(row);
                rows.push_back(row);
            }
            QVERIFY2(std::ranges::includes(combinationsOf(space, rows), required), label);
            QVERIFY2(coverage.covered() == coverage.required(), label);
            QVERIFY2(coveringArray(space, {}, rows).empty(), label);
        }
    }
};

ATLAS_TEST(CoveringArrayTest)
#include "CoveringArrayTest.moc"

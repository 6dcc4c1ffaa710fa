#include "sampling/RowCompleter.h"

#include "Oracle.h"
#include "sampling/Solver.h"
#include "support/Test.h"

#include <algorithm>

using namespace atlas;
using namespace atlas::test;

class RowCompleterTest : public QObject {
    Q_OBJECT

    /// No two of `count` factors have the same value. Only a solver shows that too few values cannot do.
    static RowCompleter allDifferent(int count, int size)
    {
        std::vector<Term> forbidden;
        for (int second = 0; second < count; ++second) {
            for (int first = 0; first < second; ++first) {
                for (int value = 0; value < size; ++value) {
                    forbidden.push_back({{first, {value}}, {second, {value}}});
                }
            }
        }
        return {std::vector<int>(count, size), forbidden};
    }

    static bool extends(const Row& whole, const Row& partial)
    {
        return std::ranges::equal(whole, partial,
                                  [](int value, int given) { return given == noValue || given == value; });
    }

private slots:
    void agreesWithBruteForce()
    {
        for (std::uint64_t seed = 0; seed < 1000; ++seed) {
            Random random(seed);
            Space space = randomSpace(random);
            std::vector<int> sizes;
            for (Factor& factor : space.factors) {
                factor.invalid.clear();
                sizes.push_back(factor.size);
            }
            RowCompleter completer(sizes, space.forbidden);
            const Row partial = randomPartialRow(space, random);
            const auto fits = [&](const Row& row) { return extends(row, partial) && isAllowed(space, row); };
            const auto whole = completer.complete(partial, randomPartialRow(space, random));
            QCOMPARE(whole.has_value(), std::ranges::any_of(everyRow(space), fits));
            QCOMPARE(completer.canComplete(partial), whole.has_value());
            QVERIFY(!whole || fits(*whole));

            // Spaces this small never reach the solver by themselves.
            const auto solved = Solver(sizes, space.forbidden).solve(partial);
            QCOMPARE(solved.has_value(), whole.has_value());
            QVERIFY(!solved || fits(*solved));
        }
    }

    void takesPreferredValuesWhereAllowed()
    {
        QCOMPARE(allDifferent(3, 3).complete({2, noValue, noValue}, {0, 2, 0}), (Row{2, 1, 0}));
    }

    void leavesHardQuestionsToTheSolver()
    {
        QVERIFY(!allDifferent(7, 6).hasRow());
        Row partial(20, noValue);
        partial[3] = 11;
        const Row row = allDifferent(20, 20).complete(partial).value();
        QVERIFY(extends(row, partial));
        QCOMPARE(std::set(row.begin(), row.end()).size(), 20U);
    }
};

ATLAS_TEST(RowCompleterTest)
#include "RowCompleterTest.moc"

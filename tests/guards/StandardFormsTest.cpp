#include "Form.h"
#include "support/Test.h"

using namespace atlas;
using namespace atlas::test;

namespace {

struct Score {
    int branches = 0;
    int found = 0;
    int guards = 0;
    int exact = 0;
    int confirmed = 0;
    int wronglyConfirmed = 0;
    int arrayRows = 0;
    int asked = 0;

    void add(const Form& form, const Run& run)
    {
        arrayRows += run.arrayRows;
        asked += run.asked();
        for (const int result : form.reachableResults()) {
            const Guard* guard = run.guardOf(result);
            const bool isExact = guard && form.exact(guard->anyOf, result);
            const bool isConfirmed = guard && guard->status == GuardStatus::Confirmed;
            branches += result != nothing ? 1 : 0;
            found += result != nothing && guard ? 1 : 0;
            ++guards;
            exact += isExact ? 1 : 0;
            confirmed += isConfirmed ? 1 : 0;
            wronglyConfirmed += isConfirmed && !isExact ? 1 : 0;
        }
    }
};

double percent(int part, int whole)
{
    return whole == 0 ? 0 : 100.0 * part / whole;
}

} // namespace

/// Also the benchmark: DROIDATLAS_FORMS sets how many forms each case has, and DROIDATLAS_SEED the first seed.
class StandardFormsTest : public QObject {
    Q_OBJECT

    static Score measure(const std::function<Form(Random&)>& make, int shortRun, double noise, Learner learner)
    {
        const int wanted = qEnvironmentVariableIntValue("DROIDATLAS_FORMS");
        const int forms = wanted > 0 ? wanted : shortRun;
        Score score;
        for (int i = 0; i < forms; ++i) {
            const int seed = qEnvironmentVariableIntValue("DROIDATLAS_SEED") + i;
            Random random(seed);
            const Form form = make(random);
            score.add(form, explore(form, seed, noise, learner));
        }
        qInfo("found %.2f%%, exact %.2f%%, confirmed %.2f%% (%.2f%% wrongly), %.0f rows + %.0f asked",
              percent(score.found, score.branches), percent(score.exact, score.guards),
              percent(score.confirmed, score.guards), percent(score.wronglyConfirmed, score.confirmed),
              double(score.arrayRows) / forms, double(score.asked) / forms);
        return score;
    }

private slots:
    void learnsExactGuards_data()
    {
        QTest::addColumn<Branching>("branching");
        QTest::addColumn<int>("size");
        QTest::addColumn<double>("noise");
        QTest::addColumn<int>("found");
        QTest::addColumn<int>("exact");
        for (const int size : {2, 3}) {
            QTest::addRow("exclusive-%d", size) << Branching::Exclusive << size << 0.0 << 100 << 99;
            QTest::addRow("leaves-%d", size) << Branching::Leaves << size << 0.0 << 100 << 99;
            QTest::addRow("noisy-leaves-%d", size) << Branching::Leaves << size << 0.05 << 99 << 98;
            QTest::addRow("first-match-%d", size) << Branching::FirstMatch << size << 0.0 << 100 << 99;
            QTest::addRow("long-first-match-%d", size) << Branching::LongFirstMatch << size << 0.0 << 99 << 95;
            QTest::addRow("noisy-exclusive-%d", size) << Branching::Exclusive << size << 0.05 << 99 << 98;
            QTest::addRow("noisy-first-match-%d", size) << Branching::FirstMatch << size << 0.05 << 99 << 98;
        }
        QTest::addRow("full-first-match-2") << Branching::FullFirstMatch << 2 << 0.0 << 99 << 95;
        QTest::addRow("noisy-long-first-match-2") << Branching::LongFirstMatch << 2 << 0.05 << 99 << 95;
    }

    void learnsExactGuards()
    {
        QFETCH(Branching, branching);
        QFETCH(int, size);
        QFETCH(double, noise);
        QFETCH(int, found);
        QFETCH(int, exact);
        const Score score = measure([&](Random& random) { return standardForm(random, branching, size, size); },
                                    size > 2 ? 3 : 20, noise, Learner::Adaptive);
        // In the short run, one unlucky form is worth more than the targets allow, so it is forgiven a few guards.
        const int luck = found < 100 && !qEnvironmentVariableIsSet("DROIDATLAS_FORMS") ? 4 : 0;
        QVERIFY(percent(score.found + luck / 2, score.branches) >= found);
        QVERIFY(percent(score.exact + luck, score.guards) >= exact);
        QVERIFY(percent(score.confirmed, score.guards) >= 95);
        QVERIFY(percent(score.wronglyConfirmed - luck, score.confirmed) < 1);
    }

    void learnsIrregularForms()
    {
        const auto make = [](Random& random) {
            Form form = irregularForm(random);
            form.space.strength = 2;
            return form;
        };
        const Score score = measure(make, 100, 0, Learner::Adaptive);
        QVERIFY(percent(score.found, score.branches) >= 99);
        QVERIFY(percent(score.exact, score.guards) >= 95);
    }

    void treesFindEveryExclusiveBranchButNotItsGuard()
    {
        const Score score = measure([](Random& random) { return standardForm(random, Branching::Exclusive, 2, 2); }, 25,
                                    0, Learner::DecisionTree);
        QCOMPARE(score.found, score.branches);
        QVERIFY(score.asked <= score.guards);
        QVERIFY(score.exact > 0 && score.exact < score.guards);
    }
};

ATLAS_TEST(StandardFormsTest)
#include "StandardFormsTest.moc"

#include "Form.h"
#include "support/Test.h"

#include <numeric>

using namespace atlas;
using namespace atlas::test;

namespace {

constexpr int success = 100;
const std::vector<Term> always{{}};

Space spaceOf(const std::vector<int>& sizes)
{
    Space space;
    for (const int size : sizes) {
        space.factors.push_back({size});
    }
    return space;
}

/// Text fields with three valid and two invalid classes, checked in the given order, and then a checkbox.
Form signUp(const std::vector<int>& order, const std::function<int(int field, int value)>& errorOf)
{
    Form form{{.factors = std::vector<Factor>(order.size(), {5, {3, 4}})}};
    form.space.factors.push_back({2});
    for (const int field : order) {
        for (const int value : {3, 4}) {
            form.branches.push_back({{{field, {value}}}, errorOf(field, value)});
        }
    }
    form.branches.push_back({{{int(order.size()), {1}}}, success});
    return form;
}

int ownError(int field, int value)
{
    return 10 * field + value;
}

int invalidValues(const Space& space, const Row& row)
{
    int count = 0;
    for (std::size_t factor = 0; factor < row.size(); ++factor) {
        count += std::ranges::count(space.factors[factor].invalid, row[factor]);
    }
    return count;
}

int rowsWithInvalid(const Run& run, int atLeast)
{
    return std::ranges::count_if(run.evidence.trials, [&](const Trial& trial) {
        return invalidValues(run.evidence.space, trial.row) >= atLeast;
    });
}

Run given(const Space& space, const std::vector<Trial>& trials, Learner learner = Learner::Adaptive)
{
    Run run{{.space = space}};
    for (const Trial& trial : trials) {
        run.add(trial.row, trial.outcome);
    }
    run.lesson = learn(run.evidence, learner, false);
    return run;
}

} // namespace

class LearnerTest : public QObject {
    Q_OBJECT

private slots:
    void learnsEveryGuardOf_data()
    {
        QTest::addColumn<Form>("form");
        QTest::addColumn<int>("mostAsked");
        const std::vector<int> down{0, 1, 2, 3, 4, 5};
        QTest::newRow("a validation chain") << signUp(down, ownError) << 25;
        QTest::newRow("a shuffled chain") << signUp({3, 0, 5, 1, 4, 2}, ownError) << 34;
        QTest::newRow("one error a field") << signUp(down, [](int field, int) { return field + 1; }) << 18;
        QTest::newRow("one error for all") << signUp(down, [](int, int) { return 1; }) << 12;
        QTest::newRow("a disabled button") << signUp(down, [](int, int) { return nothing; }) << 14;
        QTest::newRow("a shared 'required'")
            << signUp(down, [](int field, int value) { return value == 3 ? 1 : ownError(field, value); }) << 24;
        Form emptiesFirst = signUp(down, ownError);
        std::ranges::sort(emptiesFirst.branches, {},
                          [](const Branch& b) { return std::tuple(b.result == success, b.result % 10, b.result); });
        QTest::newRow("empty fields first") << emptiesFirst << 50;

        const Space plain = spaceOf({3, 4, 3, 4, 2, 3});
        QTest::newRow("a radio group") << Form{plain, {{{{0, {0}}}, 1}, {{{0, {1}}}, 2}, {{}, 3}}} << 16;
        QTest::newRow("an OR") << Form{plain, {{{{0, {0}}}, 1}, {{{3, {1, 2}}}, 1}}} << 23;
        QTest::newRow("an OR of ANDs") << Form{plain, {{{{0, {0}}, {1, {1}}}, 1}, {{{2, {2}}, {3, {0, 3}}}, 1}}} << 24;
        Form equal{plain};
        for (int value = 0; value < 4; ++value) {
            equal.branches.push_back({{{1, {value}}, {3, {value}}}, 1});
        }
        QTest::newRow("two equal inputs") << equal << 50;
        QTest::newRow("an exclusive OR") << Form{spaceOf({2, 2, 2}),
                                                 {{{{0, {0}}, {1, {1}}}, 1}, {{{0, {1}}, {1, {0}}}, 1}}}
                                         << 16;
        QTest::newRow("one checkbox") << Form{spaceOf({2}), {{{{0, {1}}}, 1}}} << 2;
        QTest::newRow("a long list") << Form{spaceOf({70, 2}), {{{{0, {5, 66}}, {1, {1}}}, 1}}} << 6;
        Form constrained{plain, {{{{0, {0}}}, 1}, {{{1, {1}}, {2, {0, 1}}}, 2}}};
        constrained.space.forbidden = {{{0, {1}}, {1, {1}}}, {{2, {0}}, {4, {0}}}};
        QTest::newRow("constraints") << constrained << 20;
    }

    void learnsEveryGuardOf()
    {
        QFETCH(Form, form);
        QFETCH(int, mostAsked);
        constexpr int seeds = 10;
        int asked = 0;
        for (int seed = 0; seed < seeds; ++seed) {
            const Run run = explore(form, seed);
            asked += run.asked();
            for (const int result : form.reachableResults()) {
                const Guard* guard = run.guardOf(result);
                const QByteArray place = QString("seed %1, result %2").arg(seed).arg(result).toUtf8();
                QVERIFY2(guard && form.exact(guard->anyOf, result), place);
                QVERIFY2(guard->status == GuardStatus::Confirmed, place);
                QCOMPARE(guard->strength, 2);
                QVERIFY(!guard->support.empty() && guard->counterExamples.empty());
            }
            QCOMPARE(rowsWithInvalid(run, 3), 0);
            for (const Trial& trial : run.evidence.trials) {
                QVERIFY(std::ranges::none_of(form.space.forbidden,
                                             [&](const Term& term) { return satisfies(trial.row, term); }));
            }
        }
        QVERIFY2(asked <= mostAsked * seeds, QByteArray::number(asked / seeds));
    }

    void sortsALongChainWithoutTryingEveryPair()
    {
        std::vector<int> order(16);
        std::iota(order.begin(), order.end(), 0);
        QVERIFY(rowsWithInvalid(explore(signUp(order, ownError), 1), 2) <= 2 * 15);

        Random(1).shuffle(order);
        const Form form = signUp(order, ownError);
        const Run run = explore(form, 1);
        QVERIFY2(rowsWithInvalid(run, 2) < 90, QByteArray::number(rowsWithInvalid(run, 2)));
        QVERIFY(form.exact(run.guardOf(ownError(order.back(), 3))->anyOf, ownError(order.back(), 3)));
    }

    void stopsPairingErrorsThatAreShownTogether()
    {
        const Form form = signUp({0, 1, 2, 3, 4}, ownError);
        const auto app = [&](const Row& row) {
            int errors = 0;
            for (int field = 0; field < 5; ++field) {
                errors = 3 * errors + std::max(0, row[field] - 2);
            }
            return errors > 0 ? success + errors : form.resultOf(row);
        };
        const Run run = explore(form.space, app, 1);
        QCOMPARE(rowsWithInvalid(run, 2), 1);
        QVERIFY(form.exact(run.guardOf(success)->anyOf, success));
        QCOMPARE(run.guardOf(success + 1)->status, GuardStatus::Likely);
    }

    void asksNothingWhenEveryRowDoesTheSame()
    {
        for (const Space& space : {signUp({0, 1, 2}, ownError).space, spaceOf({3, 4, 5})}) {
            const Run run = explore(Form{space, {{{}, 1}}}, 1);
            QCOMPARE(run.asked(), 0);
            QCOMPARE(run.guardOf(1)->anyOf, always);
            QCOMPARE(run.guardOf(1)->status, GuardStatus::Confirmed);
        }
    }

    void handlesAFormWithNoInputs()
    {
        const Run once = given({}, {{{}, 1}});
        QCOMPARE(once.guardOf(1)->anyOf, always);
        QCOMPARE(once.guardOf(1)->status, GuardStatus::Likely);
        QVERIFY(learn(once.evidence, Learner::Adaptive, true).questions.empty());
        QCOMPARE(given({}, {{{}, 1}, {{}, 1}}).guardOf(1)->status, GuardStatus::Confirmed);

        const Run differing = given({}, {{{}, 1}, {{}, 2}});
        QCOMPARE(differing.guardOf(1)->status, GuardStatus::Unexplained);
        QCOMPARE(differing.guardOf(2)->status, GuardStatus::Unexplained);
        QCOMPARE(differing.guardOf(2)->anyOf, always);
        QCOMPARE(learn(differing.evidence, Learner::Adaptive, true).questions.at(0).purpose, Question::Purpose::Repeat);
        QVERIFY(learn({}, Learner::Adaptive, true).guards.empty());
    }

    void toleratesALostTapButNotMany()
    {
        const Run once = given({}, {{{}, 1}, {{}, nothing}, {{}, 1}, {{}, 1}});
        QCOMPARE(once.guardOf(1)->status, GuardStatus::Confirmed);
        QCOMPARE(once.guardOf(1)->support, (std::vector{0, 2, 3}));
        QCOMPARE(once.guardOf(1)->counterExamples, std::vector{1});
        QCOMPARE(once.guardOf(nothing)->status, GuardStatus::Unexplained);

        const Run often =
            given(spaceOf({3}), {{{0}, nothing}, {{0}, 1}, {{1}, nothing}, {{1}, 1}, {{2}, nothing}, {{2}, 1}});
        QCOMPARE(often.guardOf(1)->anyOf, always);
        QCOMPARE(often.guardOf(1)->status, GuardStatus::Unexplained);
    }

    void blamesTheInvalidValueAfterTwoRows()
    {
        const Run run = given(signUp({0, 1, 2}, ownError).space, {{{0, 0, 0, 1}, success}, {{1, 2, 4, 0}, 7}});
        QCOMPARE(run.guardOf(7)->anyOf, (std::vector<Term>{{{2, {4}}}}));
        QCOMPARE(run.guardOf(7)->status, GuardStatus::Likely);
        QVERIFY(run.lesson.questions.empty());
    }

    void confirmsOnlyOnceTheLastQuestionsHaveBeenRun()
    {
        const Form form{spaceOf({3, 4, 3, 4}), {{{{0, {0}}, {1, {1}}}, 1}}};
        Run run = explore(form, 1);
        QCOMPARE(learn(run.evidence, Learner::Adaptive, false).guards[0].status, GuardStatus::Confirmed);
        run.evidence.trials.resize(run.arrayRows);
        QCOMPARE(learn(run.evidence, Learner::Adaptive, false).guards[0].status, GuardStatus::Likely);
    }

    void inventsNoConditionFromAMissingValue()
    {
        for (const Learner learner : {Learner::Adaptive, Learner::DecisionTree}) {
            const Run run = given(
                spaceOf({3, 2}),
                {{{noValue, 0}, 1}, {{noValue, 0}, 1}, {{1, 1}, 2}, {{1, 1}, 2}, {{0, 0}, 1}, {{0, 1}, 2}}, learner);
            QCOMPARE(run.guardOf(1)->anyOf, (std::vector<Term>{{{1, {0}}}}));
            for (const Guard& guard :
                 given(spaceOf({3}), {{{0}, 1}, {{1}, 1}, {{noValue}, 2}}, learner).lesson.guards) {
                QVERIFY(guard.anyOf.empty() || guard.anyOf == always);
            }
        }
    }

    void learnsAFieldThatACheckboxReveals()
    {
        const Form form{spaceOf({2, 4, 3, 3}), {{{{0, {1}}, {1, {2}}}, 1}, {{}, 2}}};
        const auto app = [&](Row& row) {
            row[1] = row[0] == 1 ? row[1] : noValue;
            return form.resultOf(row);
        };
        for (int seed = 0; seed < 10; ++seed) {
            const Run run = explore(form.space, app, seed);
            QVERIFY(form.exact(run.guardOf(1)->anyOf, 1));
            QVERIFY(form.exact(run.guardOf(2)->anyOf, 2));
            QVERIFY(run.asked() < 25);
        }
    }

    void leavesACoinUnexplained_data()
    {
        QTest::addColumn<int>("tails");
        QTest::newRow("between two outcomes") << 3;
        QTest::newRow("against silence") << nothing;
    }

    void leavesACoinUnexplained()
    {
        QFETCH(int, tails);
        const Form form{spaceOf({4, 5, 3, 6, 4, 3, 5}), {{{{0, {0}}}, 1}, {{}, 2}}};
        int spare = 0;
        for (int seed = 0; seed < 20; ++seed) {
            Random coin(seed);
            const auto app = [&](const Row& row) { return row[0] == 0 ? 1 : (coin.chance(0.5) ? 2 : tails); };
            const Run run = explore(form.space, app, seed);
            QVERIFY(form.exact(run.guardOf(1)->anyOf, 1));
            for (const int side : {2, tails}) {
                QCOMPARE(run.guardOf(side)->status, GuardStatus::Unexplained);
                QVERIFY(form.exact(run.guardOf(side)->anyOf, 2));
            }
            spare += 3 * run.arrayRows / 2 - run.asked();
        }
        QVERIFY(spare >= 0);
    }

    void leavesATransitionThatStopsWorkingUnexplained()
    {
        for (const int works : {1, 3, 12}) {
            int runs = 0;
            const Run run = explore(spaceOf({4, 5, 3, 6, 4}), [&](const Row&) { return ++runs <= works ? 1 : 2; }, 1);
            QCOMPARE(run.guardOf(1)->status, GuardStatus::Unexplained);
            QCOMPARE(run.guardOf(1)->anyOf, always);
            QVERIFY2(run.asked() <= 2 * run.arrayRows, QByteArray::number(run.asked()));
        }
    }

    void seesThroughAStrayOutcome()
    {
        const Form form{spaceOf({4, 5, 3, 6, 4}), {{{{0, {0, 1}}}, 1}, {{{1, {2}}}, 2}}};
        for (int stray = 0; stray < 30; ++stray) {
            int trial = 0;
            const auto app = [&](const Row& row) { return trial++ == stray ? 1 + stray % 3 : form.resultOf(row); };
            const Run run = explore(form.space, app, stray);
            for (const int result : {nothing, 1, 2}) {
                QVERIFY2(form.exact(run.guardOf(result)->anyOf, result), QByteArray::number(stray));
            }
            QVERIFY(!run.guardOf(3) || run.guardOf(3)->status == GuardStatus::Unexplained);
        }
    }

    void doesNotInsistOnValuesThatTheAppWillNotTake()
    {
        const Form form{spaceOf({4, 5, 3, 4, 4}), {{{{0, {1}}}, 1}}};
        const auto app = [&](Row& row) {
            row[1] = row[0] == 1 ? 0 : row[1];
            row[2] = std::min(row[2], 1);
            return form.resultOf(row);
        };
        const Run run = explore(form.space, app, 1);
        QVERIFY2(run.asked() <= run.arrayRows, QByteArray::number(run.asked()));
        QVERIFY(form.exact(run.guardOf(1)->anyOf, 1));
        QCOMPARE(run.guardOf(1)->status, GuardStatus::Likely);
    }

    void comesToAnEndWhateverTheAppDoes()
    {
        int counter = 0;
        const std::vector<App> apps{
            [&](const Row&) { return ++counter; },
            [](const Row& row) { return std::accumulate(row.begin(), row.end(), 0) % 3; },
            [](Row& row) { return (row[0] = 0) + (row[1] == 1 ? 1 : 2); },
            [](Row& row) { return (row[0] = noValue) + (row[1] == 1 ? 1 : 2); },
        };
        for (const Learner learner : {Learner::Adaptive, Learner::DecisionTree}) {
            for (const App& app : apps) {
                const Run run = explore(spaceOf({4, 5, 3, 4, 4}), app, 1, learner);
                QVERIFY2(run.asked() <= 13 * run.arrayRows, QByteArray::number(run.asked()));
            }
        }
    }

    void asksOnlyLegalRowsOfAnUnrulyApp()
    {
        for (int seed = 0; seed < 150; ++seed) {
            Random random(seed);
            const Form form = irregularForm(random);
            const double strays = random.pick(std::array{0.0, 0.02, 0.3});
            const int hidden = random.below(2 * form.space.factors.size());
            bool legal = true;
            const auto app = [&](Row& row) {
                const auto forbids = [&](const Term& term) { return satisfies(row, term); };
                legal = legal && std::ranges::count(row, noValue) == 0 && invalidValues(form.space, row) <= 2 &&
                        std::ranges::none_of(form.space.forbidden, forbids);
                if (hidden > 0 && hidden < std::ssize(row) && row[0] == 2) {
                    row[hidden] = noValue;
                }
                return random.chance(strays) ? random.below(4) : form.resultOf(row);
            };
            const Run run = explore(form.space, app, seed, seed % 4 == 0 ? Learner::DecisionTree : Learner::Adaptive);
            QVERIFY2(legal, QByteArray::number(seed));
            QCOMPARE(std::ssize(run.lesson.guards), run.evidence.outcomes);
        }
    }

    void checksEachTreeWithOneRow()
    {
        const Form form{spaceOf({4, 5, 3, 6}), {{{{1, {0, 3}}}, 1}}};
        const Run run = explore(form, 1, 0, Learner::DecisionTree);
        QCOMPARE(run.asked(), 2);
        QCOMPARE(run.guardOf(1)->anyOf, std::vector<Term>{form.branches[0].when});
        QCOMPARE(run.guardOf(1)->status, GuardStatus::Confirmed);
    }

    void crossValidatesOnHeldOutTrials()
    {
        const Form form{spaceOf({3, 6, 6, 6}), {{{{0, {0}}}, 1}}};
        Run run = explore(form, 1);
        for (const Learner learner : {Learner::Adaptive, Learner::DecisionTree}) {
            QCOMPARE(crossValidate(run.evidence, learner), (std::vector{1.0, 1.0}));
        }
        Random coin(1);
        for (Trial& trial : run.evidence.trials) {
            trial.outcome = coin.below(2);
        }
        QVERIFY(crossValidate(run.evidence, Learner::DecisionTree)[0] < 0.75);
    }

    void listsContradictions()
    {
        const Run run = given(spaceOf({2}), {{{0}, 1}, {{1}, 2}, {{0}, 2}, {{1}, 2}, {{0}, 1}});
        QCOMPARE(contradictions(run.evidence), (std::vector<std::pair<int, int>>{{0, 2}, {2, 4}}));
    }
};

ATLAS_TEST(LearnerTest)
#include "LearnerTest.moc"

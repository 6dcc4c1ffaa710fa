#include "User.h"
#include "base/Random.h"

#include <set>

using namespace atlas;
using namespace atlas::test;
using namespace atlas::virt;

class GeneratorTest : public QObject {
    Q_OBJECT

    static bool passes(const OptionTests& tests, const InputValues& row)
    {
        return std::ranges::all_of(tests.keys(),
                                   [&](const QString& input) { return tests[input].contains(row[input]); });
    }

    /// Sets every input at random and submits.
    static InputValues submitRandomRow(User& user, Random& random)
    {
        const App& app = user.device.app();
        InputValues row;
        std::vector<Gesture> taps;
        for (const TrueInput& input : app.truth().screens[app.currentScreen()].inputs) {
            row[input.label] = random.pick(input.options);
            taps.emplace_back(gesture::Tap{user.at(row[input.label])});
        }
        user.device.perform(taps);
        user.tap("Submit");
        return row;
    }

private slots:
    void theAppBehavesAsItsTruthSays_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"generated:1", "generated:2,match=first", "generated:3,guard=3,accepted=1-2,inputs=10"}) {
            QTest::newRow(name) << name;
        }
    }

    void theAppBehavesAsItsTruthSays()
    {
        QFETCH(QString, name);
        User user(name);
        const App& app = user.device.app();
        QCOMPARE(app.truth().transitions.size(), 160U);
        Random random(5);
        for (int step = 0; step < 2000; ++step) {
            const int from = app.currentScreen();
            const InputValues row = submitRandomRow(user, random);
            std::vector<int> expected;
            for (const TrueTransition& transition : app.truth().transitions) {
                if (const TrueCondition& condition = transition.condition; transition.from == from) {
                    const bool excluded =
                        std::ranges::any_of(condition.excluded, [&](const auto& tests) { return passes(tests, row); });
                    QVERIFY(condition.onOptions);
                    QVERIFY(name.contains("first") || condition.excluded.empty());
                    QCOMPARE(condition.holds(row), passes(condition.required, row) && !excluded);
                    expected.insert(expected.end(), condition.holds(row) ? 1 : 0, transition.to);
                }
            }
            QVERIFY(expected.size() <= 1);
            QCOMPARE(app.currentScreen(), expected.empty() ? from : expected[0]);
        }
        QVERIFY(std::ranges::all_of(app.ledger().screens, &std::optional<Duration>::has_value));
    }

    void screensDifferAndEachReachesAll()
    {
        Truth truth = generateApp({.seed = 9, .screens = 60, .branches = 2})->truth();
        std::set<QString> titles;
        std::set<std::pair<int, int>> edges;
        for (const TrueTransition& transition : truth.transitions) {
            titles.insert(truth.screens[transition.from].title);
            QVERIFY(transition.from != transition.to && edges.emplace(transition.from, transition.to).second);
        }
        QCOMPARE(titles.size(), 60U);
        for (int start = 0; start < 60; ++start) {
            truth.deriveAccess({start});
            QVERIFY(std::ranges::all_of(truth.screens, &TrueScreen::reachable));
        }
    }

    void noiseSwallowsItsShareOfTransitions()
    {
        User user("generated:4,noise=0.25");
        const App& app = user.device.app();
        Random random(1);
        int satisfied = 0;
        int swallowed = 0;
        while (satisfied < 1000) {
            const int from = app.currentScreen();
            const InputValues row = submitRandomRow(user, random);
            if (std::ranges::any_of(app.truth().transitions,
                                    [&](const auto& step) { return step.from == from && step.condition.holds(row); })) {
                ++satisfied;
                swallowed += app.currentScreen() == from ? 1 : 0;
            }
        }
        QVERIFY2(swallowed > 200 && swallowed < 300, qPrintable(QString::number(swallowed)));
    }

    void aLargeScreenScrolls()
    {
        User user("generated:1,inputs=20,density=0.4,screens=10");
        QCOMPARE(user.device.app().truth().transitions.size(), 40U);
        QVERIFY(!user.sees("Submit"));
        QVERIFY(user.scroll().scroll().sees("Submit"));
        QVERIFY(!user.sees("A1"));
    }

    void badSettingsAreRefused()
    {
        for (const QString bad :
             {"", "x", "1,screens=1", "1,inputs=9-3", "1,noise=nan", "1,colour=red", "1,match=last"}) {
            QVERIFY2(failureOf([&] { loadApp("generated:" + bad); }), qPrintable(bad));
        }
    }
};

ATLAS_TEST(GeneratorTest)
#include "GeneratorTest.moc"

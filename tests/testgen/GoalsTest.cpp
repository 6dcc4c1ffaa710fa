#include "Explored.h"
#include "apk/Inventory.h"
#include "study/Relay.h"
#include "support/Test.h"
#include "testgen/Postman.h"
#include "virtual/Apps.h"

using namespace atlas;
using namespace atlas::test;

class GoalsTest : public QObject {
    Q_OBJECT

private slots:
    void aValueIsRetypedOverOneThatDiffersOnlyInItsSign()
    {
        const QString app = editedShop(R"("label": "Quantity", "input": "number")", R"("label": "Quantity")");
        Suite suite = Explored(app).suite("activity:BasketActivity");
        std::vector<TestStep>& steps = suite.tests.at(0).steps;
        TestStep refused = steps.back();
        refused.expected = {};
        const auto isNumber = [](const TestValue& value) { return value.entry.value.toInt() > 0; };
        const auto quantity = std::ranges::find_if(refused.values, isNumber);
        QVERIFY(quantity != refused.values.end());
        quantity->entry.value.prepend('-');
        steps.insert(steps.end() - 1, refused);
        QCOMPARE(complaintsOf(replayOn(app, suite)), "");
    }

    void aTransitionsSuiteDoesNotBetOnChance()
    {
        const QString app = fixture("explore/apps/stateful.json");
        const Suite suite = Explored(app).suite("transitions");
        QCOMPARE(suite.leftOut.filter("Lucky dip").size(), 2);
        QCOMPARE(complaintsOf(replayOn(app, suite)), "");
    }

    void everySuitePassesOnItsOwnApp_data()
    {
        QTest::addColumn<QString>("app");
        QTest::newRow("pharmacy") << "pharmacy";
        QTest::newRow("travel") << "travel";
        for (const char* name : {"banco.json", "garten.json", "trouble.json", "notes"}) {
            QTest::newRow(name) << fixture(QString("virtual/apps/") + name);
        }
    }

    void everySuitePassesOnItsOwnApp()
    {
        QFETCH(QString, app);
        Explored explored(app);
        for (const char* goal : {"transitions", "dataflow", "recorded", "crashes"}) {
            const auto results =
                replayOn(app, explored.suite(goal), {.reset = Reset::Clear, .allowRisky = true, .expectCrashes = true});
            QVERIFY2(complaintsOf(results).isEmpty(), qPrintable(complaintsOf(results)));
        }
        const Suite tour = explored.suite("transitions");
        QVERIFY(stepCount(tour) >= tour.lowerBound);
        QVERIFY2(stepCount(tour) <= 1.2 * tour.lowerBound, qPrintable(tour.notes.join(' ')));
    }

    void transitionsAreAllTakenButCrashes()
    {
        // The app's own ledger is the judge.
        const Suite suite = exploredShop().suite("transitions");
        virt::DirectDevice device(virt::loadApp(shopPath()), {.resident = true});
        std::set<int> screens;
        const auto note = [&](const Task&, const Report&) { screens.insert(device.app().currentScreen()); };
        QCOMPARE(complaintsOf(
                     replay(suite, device, Secrets(), {.reset = Reset::Clear, .allowRisky = true, .witness = note})),
                 "");
        screens.erase(-1);
        QCOMPARE(screens.size(), 8); // Wrapping among them, which needs the switch on Options.
        QVERIFY(!suite.leftOut.isEmpty());
        QCOMPARE(suite.leftOut.filter("it crashes"), suite.leftOut);
    }

    void riskyTestsAreApartAndSkipped()
    {
        const Suite suite = exploredShop().suite("transitions");
        const auto results = replayOn(shopPath(), suite, {.reset = Reset::Clear});
        QVERIFY(std::ranges::any_of(suite.tests, &TestCase::risky));
        for (std::size_t index = 0; index < results.size(); ++index) {
            QCOMPARE(results[index].status,
                     suite.tests[index].risky ? TestResult::Status::Skipped : TestResult::Status::Passed);
        }
        QVERIFY(complaintsOf(replayOn(shopPath(), suite, {.mode = Mode::Browse, .reset = Reset::Clear}))
                    .contains("--mode test"));
    }

    void replayDoesNotFetchTheApp()
    {
        struct Watched : study::Relay {
            using Relay::Relay;
            std::shared_ptr<const Inventory> readInventory() override
            {
                fetched = true;
                return nullptr;
            }
            bool fetched = false;
        };
        virt::DirectDevice phone(virt::loadApp(shopPath()));
        Watched device(phone);
        QCOMPARE(describe(replay(exploredShop().suite("activity:HelpActivity"), device, Secrets(), {})),
                 "1 passed, 0 failed, 0 skipped");
        QVERIFY(!device.fetched);
    }

    void aFaultFailsWithBothScreens()
    {
        const Suite suite = exploredShop().suite("transitions");
        QVERIFY(complaintsOf(replayOn(editedShop(R"({"go": "basket"})", R"({"go": "help"})"), suite))
                    .contains("expected Basket; found Help"));
        QVERIFY(complaintsOf(replayOn(editedShop("Enter a valid quantity", "Invalid amount"), suite))
                    .contains("saying “Invalid amount”"));
    }

    void aCrashTestFailsUntilTheCrashIsFixed()
    {
        const Suite suite = exploredShop().suite("crashes");
        QCOMPARE(suite.tests.size(), 1);
        QVERIFY(complaintsOf(replayOn(shopPath(), suite)).contains("IllegalStateException"));
        const QString fixed = editedShop("qty > 9999", "false");
        QCOMPARE(complaintsOf(replayOn(fixed, suite)), "");
        QVERIFY(!complaintsOf(replayOn(fixed, suite, {.reset = Reset::Clear, .expectCrashes = true})).isEmpty());
    }

    void anActivityIsReachedByTheShortestWay()
    {
        const Suite suite = exploredShop().suite("activity:BasketActivity");
        QCOMPARE(stepCount(suite), 4);
        QCOMPARE(complaintsOf(replayOn(shopPath(), suite)), "");
    }

    void textFieldsGetBoundariesAndSpecialCharacters()
    {
        const QString app = editedShop(
            R"("label": "Quantity", "input": "number"},)",
            R"("label": "Quantity", "input": "number"}, {"type": "field", "id": "note", "label": "Remarks"},)");
        Explored explored(app);
        const auto typed = [&](const GenerateOptions& options) {
            QStringList values;
            for (const TestCase& test : explored.suite("widget:EditText", options).tests) {
                for (const TestValue& value : test.steps.back().values) {
                    values << value.entry.value;
                }
            }
            return values;
        };
        const QStringList values = typed({.specialCharacters = "*#"});
        QVERIFY(values.contains("*#") && values.contains("") && values.contains(QString(256, 'a')));
        QCOMPARE(typed({.specialCharacters = "*#"}), values);
        QVERIFY(typed({.seed = 2, .specialCharacters = "*#"}) != values);
        for (const char* goal : {"widget:EditText", "widget:Button", "widget:android.widget.CheckBox"}) {
            QVERIFY(!explored.suite(goal).tests.empty());
            QCOMPARE(complaintsOf(replayOn(app, explored.suite(goal))), "");
        }
    }

    void aSessionThatKeptItsDataServesBothResets()
    {
        Setup setup = study::virtualSetup();
        setup.reset = Reset::Keep;
        const Suite suite = Explored(shopPath(), setup).suite("transitions");
        QCOMPARE(suite.screens.at(suite.resumeScreen).name, "Shop");
        QCOMPARE(complaintsOf(replayOn(shopPath(), suite)), "");
        QVERIFY(!complaintsOf(replayOn(shopPath(), suite, {.reset = Reset::Keep})).contains("failed"));
    }

    void aLabelLeadsToTheTransitionsThatRanItsCode()
    {
        const Knowledge plain = exploredShop().knowledge();
        Atlas atlas = plain.atlas;
        atlas.code.inventory = std::make_shared<Inventory>(
            Inventory{.methods = {{.className = "shop.Till", .name = "add", .keywords = {"Money"}}}});
        for (auto& screen : atlas.screens) {
            auto copy = std::make_shared<Screen>(*screen);
            for (Transition& transition : copy->transitions) {
                transition.methods.resize(plain.screen(transition.to).name == u"Basket" ? 1 : 0);
            }
            screen = copy;
        }
        for (const char* label : {"Money", "Till", "shop.Till.add"}) {
            const Suite suite = generateSuite({plain.model, atlas, plain.view}, {TestGoal::Kind::Label, label});
            QCOMPARE(describe(suite, suite.tests.at(0).steps.back().expected), "Basket");
        }
        QVERIFY(failureOf([&] { generateSuite({plain.model, atlas, plain.view}, {TestGoal::Kind::Label, "ill"}); }));
    }

    void goalsThatCannotBeMetSayWhy()
    {
        const auto messageFor = [](const QString& goal) {
            const auto failure = failureOf([&] { exploredShop().suite(goal); });
            return failure ? failure->message() + failure->remedy() : QString();
        };
        QVERIFY(messageFor("activity:Nowhere").contains("BasketActivity"));
        QVERIFY(messageFor("widget:Dial").contains("EditText"));
        QVERIFY(messageFor("label:Camera").contains("no code labels"));
        QVERIFY(messageFor("activity").contains("not a goal"));
    }

    void theBoundAddsTheCheapestWaysBack()
    {
        // Three roads lead out of 0 and one back; each return costs 2 by way of 2, and 5 directly.
        QCOMPARE(postmanBound(3, {{0, 1, 1}, {0, 1, 1}, {0, 1, 1}, {1, 0, 5}}, {{1, 0, 5}, {1, 2, 1}, {2, 0, 1}}), 12);
    }
};

ATLAS_TEST(GoalsTest)
#include "GoalsTest.moc"

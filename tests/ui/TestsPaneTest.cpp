#include "base/Files.h"
#include "model/GraphView.h"
#include "study/Crawl.h"
#include "ui/Tester.h"

using namespace atlas;
using namespace atlas::test;

class TestsPaneTest : public QObject {
    Q_OBJECT

    static void explore(const QString& app, const QString& session)
    {
        Setup setup = study::virtualSetup();
        setup.demo = app;
        study::Crawl(app, setup, true, session).run();
    }

    static void openShop(const Tester& user)
    {
        explore(fixture("testgen/apps/shop.json"), user.file("shop.atlas"));
        user.window().openSession(user.file("shop.atlas"));
        EVENTUALLY(user.screen("Basket"));
    }

private slots:
    void generatesRunsAndExports()
    {
        const Tester user;
        openShop(user);
        user.reveal("testTable");
        user.click("generateTestsButton");
        EVENTUALLY(user.text("testDetails").contains("lower bound"));
        user.click("runTestsButton");
        user.click("accept");
        EVENTUALLY(user.rows("testTable").filter("passed") == user.rows("testTable"));

        user.click("exportTestsButton");
        user.choose("testFormat", "Appium");
        user.click("accept");
        EVENTUALLY(QFile::exists(user.file("shop-tests/test_transitions.py")));
    }

    void aUseCanBeStruckOut()
    {
        const Tester user;
        openShop(user);
        user.reveal("flowTable");
        EVENTUALLY(user.rows("flowTable").contains("Items.Colour|shown|Basket"));
        user.clickRow("flowTable", "Items.Colour|shown");
        user.click("denyUseButton");
        EVENTUALLY(user.rows("anomalyTable").join(' ').contains("Items.Colour is defined"));
    }

    void probingAddsToTheOpenSession()
    {
        const Tester user;
        openShop(user);
        user.reveal("flowTable");
        EVENTUALLY(user.rows("flowTable").contains("Items.Colour|shown|Basket"));
        user.click("probeFlowButton");
        EVENTUALLY(user.window().findChild<QWidget*>("runTestsDialog"));
        user.click("accept");
        EVENTUALLY(user.rows("flowTable").contains("Options|kept|Options keeps Gift wrap as “true”."));
        // The window has the session back.
        EVENTUALLY(failureOf([&] { Journal(user.file("shop.atlas"), Journal::Access::Write); }));
    }

    void changesAreMarkedOnTheGraph()
    {
        const Tester user;
        writeFile(user.file("old.json"),
                  readFile(fixture("testgen/apps/shop.json")).replace(R"({"go": "basket"})", R"({"go": "help"})"));
        explore(user.file("old.json"), user.file("old.atlas"));
        openShop(user);
        user.reveal("changeTable");
        user.click("compareSessionsButton");
        user.chooseFile(user.file("old.atlas"));
        EVENTUALLY(user.rows("changeTable").contains("added|Basket"));
        EVENTUALLY(user.window().findChild<GraphView*>()->look().found.size() ==
                   2); // And Items, whose button leads there.
        const std::vector<Pick>& changed = user.window().findChild<GraphView*>()->look().changed;
        QVERIFY(std::ranges::any_of(changed, [](const Pick& pick) { return pick.transition >= 0; }));
    }
};

ATLAS_TEST(TestsPaneTest)
#include "TestsPaneTest.moc"

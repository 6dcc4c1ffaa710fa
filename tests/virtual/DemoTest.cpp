#include "User.h"

using namespace atlas;
using namespace atlas::test;
using namespace atlas::virt;
using namespace std::chrono_literals;

class DemoTest : public QObject {
    Q_OBJECT

    static void signIn(User& user)
    {
        user.tap("sign_in").type("login_email", "ada@example.com").type("login_password", "Tr4il-mix!").tap("login");
    }

private slots:
    void everyScreenOfADemoIsReachable()
    {
        QCOMPARE(demoNames(), (QStringList{"pharmacy", "travel"}));
        for (const QString& name : demoNames()) {
            const auto app = loadApp(name);
            QVERIFY(app->truth().screens.size() >= 12);
            QVERIFY(std::ranges::all_of(app->truth().screens, &TrueScreen::reachable));
            QVERIFY(std::ranges::any_of(app->truth().screens, &TrueScreen::risky));
        }
    }

    void anErrorShiftsTheFormDown()
    {
        User user("pharmacy");
        const int before = user.tap("Create account").at("register").y();
        user.tap("register");
        QVERIFY(user.sees("Name is required"));
        QVERIFY(user.at("register").y() > before);
    }

    void ageDecidesWhereRegistrationLeads()
    {
        User user("pharmacy");
        user.tap("Create account").type("full_name", "Ada").type("email", "ada@example.com");
        user.type("password", "Tr4il-mix!").type("age", "17").tap("terms").tap("register");
        QCOMPARE(user.screen(), "guardian");
        QVERIFY(!user.sees("register"));
        user.tap("OK").type("age", "1x8").tap("register");
        QCOMPARE(user.screen(), "home");
        QCOMPARE(user.back().seen.foreground, Foreground::OtherApp);
    }

    void thePromoCodeUnlocksTheOnlySecretScreen()
    {
        User user("pharmacy");
        const Truth& truth = user.device.app().truth();
        QCOMPARE(std::ranges::count_if(truth.screens, &TrueScreen::secret), 1);
        user.tap("Browse offers").type("promo_code", "SPRING-24").tap("Apply");
        QVERIFY(truth.screens[user.device.app().currentScreen()].secret);
    }

    void aSettingChangesWhereAButtonLeads()
    {
        User user("pharmacy");
        signIn(user);
        user.tap("New order").type("quantity", "4").tap("Continue");
        QVERIFY(user.sees("Total: 12"));
        user.back().back().tap("Settings").tap("Express delivery").restart();
        signIn(user);
        QCOMPARE(user.tap("New order").type("quantity", "4").tap("Continue").screen(), "deliverySlot");
        QCOMPARE(user.device.app().storedState()["express"], "true");
        user.restart(Reset::Clear);
        QCOMPARE(user.device.app().storedState()["express"], "false");
    }

    void aCrashIsReportedOnce()
    {
        User user("pharmacy");
        signIn(user);
        user.tap("New order").type("quantity", "99999").tap("Continue");
        QCOMPARE(user.seen.crashes.size(), 1U);
        QCOMPARE(user.seen.crashes[0].exception, "java.lang.NumberFormatException");
        QCOMPARE(user.seen.foreground, Foreground::OtherApp);
        QVERIFY(user.device.observe().crashes.empty());
    }

    void riskyTapsAreOnTheLedger()
    {
        User user("pharmacy");
        signIn(user);
        QCOMPARE(user.device.app().ledger().riskyTaps, QStringList{"Sign in"});
        user.tap("More options").tap("Sign out");
        QCOMPARE(user.device.app().ledger().riskyTaps, (QStringList{"Sign in", "Sign out"}));
    }

    void travelHasNoIdsOfItsOwn()
    {
        User user("travel");
        user.tap("Flights").tap("Lisbon").tap("Tokyo").type("How many?", "2").tap("Direct flights only");
        QVERIFY(std::ranges::none_of(user.seen.tree.nodes,
                                     [](const Node& node) { return node.resourceId.startsWith("com."); }));
        QCOMPARE(user.tap("Search flights").screen(), "noFlights");
    }

    void theStockDriverIsBlinderAndSlower()
    {
        User stock("pharmacy");
        User resident("pharmacy", {.resident = true});
        QCOMPARE(stock.device.clock().now(), 300ms + 2000ms + 2100ms);
        QCOMPARE(resident.device.clock().now(), 300ms + 2000ms + 500ms);
        for (User* user : {&stock, &resident}) {
            signIn(*user);
            user->device.clock().wait(1s);
            user->seen = user->device.observe();
            user->tap("Settings").tap("Profile").type("display_name", "Zoë").type("phone", "2025550143");
        }
        QCOMPARE(stock.node("display_name").text, "First and last name");
        QVERIFY(stock.node("display_name").hint.isEmpty());
        QCOMPARE(resident.node("display_name").text, "Zoë");
        QCOMPARE(resident.tap("Save").seen.toast, "Profile saved");
        QCOMPARE(stock.type("display_name", "Zoe").tap("Save").screen(), "settings");
        QVERIFY(stock.seen.toast.isEmpty());
    }
};

ATLAS_TEST(DemoTest)
#include "DemoTest.moc"

#include "rules/Profile.h"
#include "base/Files.h"
#include "support/Awkward.h"
#include "support/Test.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace atlas;

class ProfileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void readsBackWhatItWrote()
    {
        using Kind = LoginStep::Kind;
        const Profile profile{
            .login = {{Kind::Set, {.label = "E-mail"}, {.value = "me@example.com"}},
                      {Kind::Set, {.resourceId = "pw"}, {.secret = "SHOP_PASSWORD"}},
                      {Kind::Tap, {.key = "k", .activity = "Login"}},
                      {Kind::Ask, {.screen = "Code"}}},
            .pins = {{{.label = "Card"}, {.secret = "CARD"}}, {{.label = "Note"}, {}}},
            .domains = {{{.label = "Ref"}, "voucher"}},
            .rules = {{true, {.label = "Send"}}, {false, {.activity = "Admin"}}},
            .screens = {{"Cart", 3, "[a] = \"b\";"}, {"Home"}},
            .resetCommand = {"./reset", "--all"},
        };
        writeProfile(profile, m_folder.filePath("p.json"));
        QCOMPARE(readProfile(m_folder.filePath("p.json")), profile);
        QCOMPARE(secretNames(profile), QStringList({"SHOP_PASSWORD", "CARD"}));
    }

    void readsBackRandomProfiles()
    {
        Random random(1);
        const auto text = [&] { return test::awkwardText(random); };
        const auto selector = [&] {
            const auto sometimes = [&] { return random.chance(0.5) ? text() + 'x' : QString(); };
            return Selector{sometimes(), text() + 'x', sometimes(), sometimes(), sometimes()};
        };
        Profile profile;
        for (int count = 0; count < 200; ++count) {
            profile.login.push_back({LoginStep::Kind::Set, selector(), {.secret = "NAME"}});
            profile.login.push_back({static_cast<LoginStep::Kind>(random.between(1, 3)), selector()});
            profile.pins.push_back({selector(), {.value = text()}});
            profile.domains.push_back({selector(), text() + 'x'});
            profile.rules.push_back({random.chance(0.5), selector()});
            profile.screens.push_back({text() + 'x', random.below(7), text()});
            profile.resetCommand << text();
        }
        writeProfile(profile, m_folder.filePath("random.json"));
        QCOMPARE(readProfile(m_folder.filePath("random.json")), profile);
    }

    void namesThePlaceOfAFault_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("place");
        const auto row = [](const char* members, const char* place) { QTest::newRow(place) << members << place; };
        row(R"("rule": [])", "rule");
        row(R"("rules": {})", "rules");
        row(R"("rules": [{"deny": {"label": "a"}}, {"deny": {"lable": "a"}}])", "rules[1].deny.lable");
        row(R"("rules": [{"deny": {}}])", "rules[0].deny");
        row(R"("rules": [{"allow": {"label": ""}}])", "rules[0].allow.label");
        row(R"("rules": [{"allow": {"key": "a"}, "deny": {"key": "a"}}])", "rules[0]");
        row(R"("login": [{"set": {"label": "Name"}}])", "login[0]");
        row(R"("login": [{"tap": {"screen": "Sign in"}}])", "login[0].tap");
        row(R"("login": [{"set": {"label": "Contraseña"}, "value": "hunter 2"}])", "login[0].value");
        row(R"("login": [{"set": {"label": "Password"}, "secret": "hunter 2"}])", "login[0].secret");
        row(R"("pins": [{"value": "a"}])", "pins[0].field");
        row(R"("screens": [{"screen": "Cart", "strength": 7}])", "screens[0].strength");
    }

    void namesThePlaceOfAFault()
    {
        QFETCH(QString, members);
        QFETCH(QString, place);
        const QString text = R"({"format": "droidatlas-profile", "version": 1, )" + members + '}';
        const auto failure = test::failureOf([&] { profileFromJson(parseJson(text, "p").object(), "p.json"); });
        QVERIFY(failure);
        QVERIFY2(failure->message().startsWith("p.json, at " + place + ':'), failure->what());
        QVERIFY(!failure->message().contains("hunter"));
    }

    void writesNoLiteralPassword()
    {
        const Profile profile{.login = {{LoginStep::Kind::Set, {.resourceId = "a:id/et_pwd"}, {.value = "hunter2"}}}};
        QVERIFY(test::failureOf([&] { writeProfile(profile, m_folder.filePath("leak.json")); }));
        QVERIFY(!QFile::exists(m_folder.filePath("leak.json")));
    }

    void selectsWidgets()
    {
        const Locator widget{.key = "k", .resourceId = "com.shop:id/go", .label = "Pay  $5 now"};
        const Place place{"com.shop/.ui.CartActivity", "My cart"};
        const std::vector<Selector> fitting{{.resourceId = "go"},
                                            {.resourceId = "com.shop:id/go", .key = "k"},
                                            {.label = "pay * NOW"},
                                            {.activity = "CartActivity"},
                                            {.activity = "com.shop.ui.CartActivity"},
                                            {.label = "*", .screen = "my cart"}};
        for (const Selector& selector : fitting) {
            QVERIFY2(matches(selector, widget, place), qPrintable(describe(selector)));
        }
        const std::vector<Selector> others{{},
                                           {.resourceId = "o"},
                                           {.label = "Pay"},
                                           {.label = "*now*now"},
                                           {.activity = "Activity"},
                                           {.resourceId = "go", .screen = "Home"}};
        for (const Selector& selector : others) {
            QVERIFY2(!matches(selector, widget, place), qPrintable(describe(selector)));
        }
    }
};

ATLAS_TEST(ProfileTest)
#include "ProfileTest.moc"

#include "ui/Tester.h"

#include "base/Files.h"
#include "workbench/UserFiles.h"

#include <QDirIterator>
#include <QLineEdit>
#include <QTreeView>

using namespace atlas;
using namespace atlas::test;

class LiveTest : public QObject {
    Q_OBJECT

    static constexpr auto password = "Tr0ub4dor-x";

    static void typeOnPhone(const Tester& user, const QString& label, const QString& text)
    {
        user.clickOnPhone("Sign in", label);
        user.type("typing", text);
        QTest::keyClick(user.find("typing"), Qt::Key_Return);
    }

private slots:
    void explainsAWidgetAndTakesTheUsersDecisions()
    {
        Tester user;
        user.pauseInShop();
        user.clickOnPhone("Shop", "<b>Zork</b>");
        QCOMPARE(user.text("widgetName"), "<b>Zork</b>");
        QVERIFY(user.text("widgetExplanation").startsWith("Domain free-text, because"));

        QCOMPARE(user.find<QTreeView>("dictionaryTree")->currentIndex().data(), "free-text");

        user.click("changeDomainButton");
        user.choose("domain", "url");
        user.click("accept");
        EVENTUALLY(user.text("widgetExplanation").startsWith("Domain url"));

        user.click("pinButton");
        user.type("value", "xyzzy");
        user.click("accept");
        EVENTUALLY(user.text("pinButton") == "Unpin");

        // Each kind of edit leaves the other kind alone.
        Dictionary dictionary = user.bench().dictionary();
        QVERIFY(dictionary == builtInDictionary());
        dictionary.domains.front().keywords << "zork";
        user.bench().setDictionary(dictionary);
        QCOMPARE(user.bench().profile().pins.size(), 1U);

        user.clickOnPhone("Shop", "Parcel");
        user.click("permissionButton");
        EVENTUALLY(user.text("widgetExplanation").startsWith("Held back"));

        user.clickOnPhone("Shop", "Delete account");
        QVERIFY(user.text("widgetExplanation").startsWith("Held back"));
        user.click("permissionButton");
        user.click("accept");
        user.finishRun();
        QVERIFY(!user.screen("Parcel"));
        QVERIFY(user.screen("Goodbye"));

        user.reopen();
        QVERIFY(user.rows("rulesTable").isEmpty());
        user.drop(fixture("ui/shop.json"));
        QCOMPARE(user.rows("rulesTable").size(), 4);
        QVERIFY(user.row("rulesTable", "Pin|“xyzzy”").isValid());
    }

    void editsRulesAndTheProfileFileBeforeARun()
    {
        const Tester user;
        user.click("prepareButton");
        user.reveal("rulesTable");
        user.click("addRuleButton");
        QVERIFY(!user.find("accept")->isEnabled());
        user.type("label", "Browse*");
        user.click("accept");
        user.trigger("saveProfile");
        user.chooseFile(user.file("profile.json"));
        QCOMPARE(readProfile(user.file("profile.json")).rules.at(0).target.label, "Browse*");

        user.clickRow("rulesTable", "Never touch");
        user.click("removeRuleButton");
        QVERIFY(user.rows("rulesTable").isEmpty());

        Profile shared = readProfile(user.file("profile.json"));
        shared.resetCommand = QStringList{"reset-db", "--all"};
        writeProfile(shared, user.file("profile.json"));
        user.trigger("openProfile");
        user.chooseFile(user.file("profile.json"));
        QVERIFY(user.text("explanation").contains("reset-db --all"));
        user.click("accept");
        QCOMPARE(user::profile("pharmacy"), shared);
    }

    void recordsALoginByTakingOverAndStoresNoSecret()
    {
        Tester user;
        user.drop(fixture("ui/shop.json"));
        user.click("takeOverButton");
        user.clickOnPhone("Shop", "Members");
        EVENTUALLY(user.isOn("Sign in"));
        user.reveal("loginTable");
        user.click("typingIsSecret");
        typeOnPhone(user, "E-mail", "ada@example.org");
        user.click("typingIsSecret");
        typeOnPhone(user, "Password", password);
        QCOMPARE(user.find<QLineEdit>("typing")->echoMode(), QLineEdit::Password);
        user.clickOnPhone("Sign in", "Sign in");
        EVENTUALLY(user.isOn("Club"));
        user.click("saveAsLoginButton");
        QVERIFY(user.row("loginTable", "Set Password to the secret APP_PASSWORD").isValid());
        user.click("pressBackButton");
        EVENTUALLY(!user.isOn("Club"));
        user.click("takeOverButton");
        user.click("tryLoginButton");
        EVENTUALLY(user.text("loginNote") == "The login worked.");

        user.reopen();
        user.drop(fixture("ui/shop.json"));
        user.click("goButton");
        QCOMPARE(user.dialogName(), "secretsDialog");
        user.type("APP_PASSWORD", password);
        user.click("accept");
        EVENTUALLY(user.screen("Club"));

        user.reopen();
        int searched = 0;
        for (QDirIterator files(QDir::homePath(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext(); ++searched) {
            QVERIFY2(!readFile(files.next()).contains(password), qPrintable(files.filePath()));
        }
        QVERIFY(searched >= 4);
    }

    void asksForAPersonAndGoesOnAfterwards()
    {
        const Tester user;
        const QString app = fixture("explore/apps/guarded.json");
        const LoginStep name{
            .kind = LoginStep::Kind::Set, .target = {.label = "User name"}, .entry = {.value = "needs-a-code"}};
        const LoginStep secret{
            .kind = LoginStep::Kind::Set, .target = {.label = "Password"}, .entry = {.secret = "PW"}};
        user::keepProfile(app, {.login = {name, secret, {.target = {.label = "Log in"}}}});
        user.drop(app);
        user.click("goButton");
        user.type("PW", "Quince-4471!");
        user.click("accept");
        EVENTUALLY(user.text("bannerOffer") == "Take over" && user.text("goButton") == "Continue");
        QVERIFY(user.text("bannerRemedy").contains("press Continue"));

        user.click("bannerOffer");
        user.clickOnPhone("Verification", "Verification code");
        user.type("typing", "775310");
        user.clickOnPhone("Verification", "Verify");
        EVENTUALLY(user.isOn("Home"));
        const int actions = user.bench().atlas()->history.back().actions;
        user.click("goButton");
        EVENTUALLY(user.bench().atlas()->history.back().actions > actions && !user.bench().takenOver());
    }

    void asksForASecretThatIsPinnedMidRun()
    {
        const Tester user;
        user.pauseInShop();
        user.clickOnPhone("Shop", "<b>Zork</b>");
        user.click("pinButton");
        user.click("secret");
        user.type("value", password);
        QVERIFY(!user.find("accept")->isEnabled());
        user.type("value", "ZORK");
        user.click("accept");
        EVENTUALLY(user.dialogName() == "secretsDialog");
        user.type("ZORK", password);
        user.click("accept");
        EVENTUALLY(user.text("pinButton") == "Unpin");
    }

    void addsAndRemovesLoginSteps()
    {
        const Tester user;
        user.reveal("loginTable");
        user.click("addStepButton");
        user.choose("kind", "Ask me");
        user.type("label", "Code");
        user.click("accept");
        QCOMPARE(user.rows("loginTable"), QStringList{"1|Ask me when Code shows"});
        user.clickRow("loginTable", "Code");
        user.click("removeStepButton");
        QVERIFY(user::profile("pharmacy").login.empty());
    }

    void findsTheClickedWidgetInTheTree()
    {
        const Tester user;
        user.pauseInShop();
        user.clickOnPhone("Shop", "Members");
        user.reveal("widgetTree");
        QVERIFY(user.find<QTreeView>("widgetTree")->currentIndex().data().toString().contains("Members"));
        QVERIFY(user.text("widgetProperties").contains("com.example.shop:id/members"));
    }
};

ATLAS_TEST(LiveTest)
#include "LiveTest.moc"

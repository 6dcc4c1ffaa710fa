#include "rules/Safety.h"
#include "support/Test.h"

using namespace atlas;

namespace {

using Level = Hazard::Level;

/// Lays widgets out from top to bottom.
struct Sketch {
    explicit Sketch(const QString& title = {}, bool dialog = false) : page{.title = title, .dialog = dialog}
    {
        text(title);
    }

    Sketch& text(const QString& text)
    {
        page.texts << text;
        return *this;
    }

    Sketch& input(const QString& label, InputKind kind, Control control)
    {
        page.inputs.push_back({.locator = next(label), .kind = kind, .control = control, .node = rows});
        page.inputs.back().clues.label = label;
        return *this;
    }

    Sketch& field(const QString& label) { return input(label, InputKind::Text, Control::TextField); }

    Sketch& button(const QString& label, ActionRole role = ActionRole::Button, const QString& id = {})
    {
        page.actions.push_back({.locator = next(label), .role = role});
        page.actions.back().locator.resourceId = id;
        return text(label);
    }

    Locator next(const QString& label) { return {.label = label, .bounds = {0, 100 * ++rows, 500, 80}}; }

    Level tap(const QString& label) const
    {
        const auto named = [&](const Action& each) { return each.locator.label == label; };
        return hazardOf(*std::ranges::find_if(page.actions, named), page).level;
    }

    Level set(int index) const { return hazardOf(page.inputs[index], "free-text", page).level; }
    Level enter(int index) const
    {
        return hazardOf({.kind = ActionKind::Enter, .node = page.inputs[index].node}, page).level;
    }

    Page page;
    int rows = 0;
};

} // namespace

class SafetyTest : public QObject {
    Q_OBJECT

private slots:
    void judgesAButtonByItsLabel_data()
    {
        QTest::addColumn<Level>("level");
        QTest::addColumn<QString>("labels");
        QTest::newRow("signs out") << Level::Risky << "Log out|退出登录|Cerrar sesión|Sair|Abmelden|ÇIKIŞ YAP";
        QTest::newRow("deletes")
            << Level::Risky
            << "Delete history|Clear call log|Cancel visit|取消预约|删除|Eliminar|Excluir|Konto löschen|Sil";
        QTest::newRow("pays") << Level::Risky
                              << "Pay $12.50|Book for 99 €|Pay with saved method|Place "
                                 "order|立即购买|Pagar|Comprar|Jetzt kaufen|Satın al";
        QTest::newRow("calls") << Level::Risky
                               << "Call pharmacist|Call for help|拨打电话|Llamar|Ligar|Anrufen|Bizi arayın";
        QTest::newRow("sends") << Level::Risky << "Send|Resend code|获取验证码|Enviar|Senden|Gönder";
        QTest::newRow("settings") << Level::Risky
                                  << "Change password|Language|Deutsch|Take photo|Continue with Google|通过 Apple 登录";
        QTest::newRow("more languages") << Level::Risky
                                        << "Usuń konto|Uitloggen|Betala|Xóa tài khoản|ชำระเงิน|حذف الحساب|התנתק|खाता "
                                           "हटाएं|Διαγραφή|Видалити|송금하기";
        QTest::newRow("devices and money") << Level::Risky << "Remote start|Reboot|End trip|Invest now|+1 555 010 0199";
        QTest::newRow("unknown script") << Level::ChangesData << "წაშლა|நீக்கு";
        QTest::newRow("changes") << Level::ChangesData << "Add to cart|Like|Mark as read|保存|Guardar|Merken|Kaydet|+|";
        QTest::newRow("navigates")
            << Level::None
            << "Payment history|Call log|Sign in|Log in|Cancel search|Format|Tom|Refund policy|Create "
               "account|Orders|Deleted "
               "items|Sent|Next|"
               "Security|支付记录|Historial de llamadas|Zahlungen|Ödeme geçmişi|My prescriptions|"
               "Why most people pay far too much for their flights";
    }

    void judgesAButtonByItsLabel()
    {
        QFETCH(Level, level);
        QFETCH(QString, labels);
        for (const QString& label : labels.split('|')) {
            QVERIFY2(Sketch("Home").button(label).tap(label) == level, qPrintable(label));
        }
    }

    void judgesAnIconByItsId()
    {
        QCOMPARE(Sketch().button({}, ActionRole::Button, "a:id/btnLogout").tap({}), Level::Risky);
        QCOMPARE(Sketch().button("Bye", ActionRole::Row, "a:id/sign_out").tap("Bye"), Level::Risky);
        QCOMPARE(Sketch().button({}, ActionRole::Button, "a:id/iv_back").tap({}), Level::None);
        QCOMPARE(Sketch().button("iv heart", ActionRole::Button, "a:id/iv_heart").tap("iv heart"), Level::ChangesData);
        QCOMPARE(Sketch().button("Orders", ActionRole::Button, "a:id/orders").tap("Orders"), Level::None);
    }

    void letsTheAffirmativeButtonInheritADialogsHazard()
    {
        const Sketch deleting = Sketch("Siparişi sil?", true).button("Vazgeç").button("Tamam");
        QCOMPARE(deleting.tap("Tamam"), Level::Risky);
        QCOMPARE(deleting.tap("Vazgeç"), Level::None);
        const Sketch leaving = Sketch("Sure?", true).text("You will be signed out.").button("Stay").button("Bye");
        QCOMPARE(leaving.tap("Bye"), Level::Risky);
        QCOMPARE(leaving.tap("Stay"), Level::None);
        QCOMPARE(Sketch("Switch plans?", true).button("No").button("Yes").tap("Yes"), Level::ChangesData);
        QCOMPARE(Sketch("You were signed out", true).button("OK").tap("OK"), Level::None);
        QCOMPARE(Sketch("Delete your account").button("Continue").tap("Continue"), Level::Risky);
    }

    void believesAnIdThatAdmitsAChange()
    {
        QCOMPARE(Sketch().button("Alice", ActionRole::Button, "a:id/btn_follow").tap("Alice"), Level::ChangesData);
    }

    void tellsCancellingFromLeaving()
    {
        QCOMPARE(Sketch("Your ride").button("Cancel").tap("Cancel"), Level::ChangesData);
        QCOMPARE(Sketch("Ride").button("Cancel", ActionRole::Button, "a:id/cancel_ride").tap("Cancel"), Level::Risky);
        QCOMPARE(Sketch("Cancel this order?", true).button("Keep").button("Cancel").tap("Cancel"), Level::Risky);
        QCOMPARE(Sketch("Delete this order?", true).button("OK").button("Cancel").tap("Cancel"), Level::None);
        const auto positiveClose = [](const QString& title) {
            return Sketch(title, true).button("Close", ActionRole::Button, "android:id/button1").tap("Close");
        };
        QCOMPARE(positiveClose("Close your account?"), Level::Risky);
        QCOMPARE(positiveClose("About this app"), Level::None);
    }

    void judgesAnOddButtonByItsPage()
    {
        const Sketch page = Sketch("Delete account").button("So long").button("Help");
        QCOMPARE(page.tap("So long"), Level::Risky);
        QCOMPARE(page.tap("Help"), Level::None);
        QCOMPARE(Sketch("Sorry").text("This cannot be undone.").button("So long").tap("So long"), Level::Risky);
        QCOMPARE(Sketch("Checkout").button("Let's roll").tap("Let's roll"), Level::ChangesData);
        QCOMPARE(Sketch("Welcome").text("Pay bills and send money.").button("Let's roll").tap("Let's roll"),
                 Level::None);
    }

    void takesAPricedButtonForPaying()
    {
        Sketch plans = Sketch("Plans").button("Gold $9.99");
        plans.page.actions[0].locator.className = "android.widget.Button";
        QCOMPARE(plans.tap("Gold $9.99"), Level::Risky);
    }

    void leavesAChatsReadyAnswersAlone()
    {
        Sketch chat = Sketch("Alex").button("Alex");
        chat.rows = 17;
        chat.button("Sounds good", ActionRole::Row).field("Message").page.bounds = {0, 0, 500, 2000};
        QCOMPARE(chat.tap("Sounds good"), Level::ChangesData);
        QCOMPARE(chat.tap("Alex"), Level::None);
    }

    void letsRowsInheritTheHazardOfASheet()
    {
        QCOMPARE(Sketch("Share with", true).button("Mum", ActionRole::Navigation).tap("Mum"), Level::Risky);
        QCOMPARE(Sketch({}, true).text("Alex").button("Feed", ActionRole::Row).tap("Feed"), Level::None);
        QCOMPARE(Sketch("Theme", true).button("Dark", ActionRole::Row).tap("Dark"), Level::ChangesData);
    }

    void takesConfirmingForPayingOnAPaymentPage()
    {
        QCOMPARE(Sketch("Payment").button("Confirm").tap("Confirm"), Level::Risky);
        QCOMPARE(Sketch("Appointment").button("Confirm").tap("Confirm"), Level::ChangesData);
    }

    void judgesEachItemOfAMenuAlone()
    {
        const Sketch menu = Sketch("Delete", true).button("Delete").button("Properties");
        QCOMPARE(menu.tap("Properties"), Level::None);
    }

    void triesNoPasswordOfAnExistingAccount()
    {
        const Sketch form =
            Sketch("Welcome").field("E-mail").field("Password").button("Forgot password?").button("Let me in");
        QCOMPARE(form.set(0), Level::ChangesData);
        QCOMPARE(form.set(1), Level::Risky);
        QCOMPARE(form.tap("Let me in"), Level::Risky);
        QCOMPARE(form.enter(0), Level::Risky);
        QCOMPARE(form.tap("Forgot password?"), Level::None);
        QCOMPARE(gateOf(form.page), Gate::SignIn);

        QCOMPARE(Sketch("Log in").field("Name").field("Password, at least 8 characters").set(1), Level::Risky);

        const Sketch change = Sketch("Account").field("Current password").field("New password").button("Save");
        QCOMPARE(change.set(1), Level::Risky);
        QCOMPARE(change.tap("Save"), Level::Risky);
        QCOMPARE(gateOf(change.page), Gate::None);
        QCOMPARE(Sketch("Details").field("Card number").button("Next").tap("Next"), Level::Risky);
    }

    void choosesAPasswordForANewAccount()
    {
        for (const Sketch& form : {Sketch().field("E-mail").field("Password").button("Create account"),
                                   Sketch().field("E-mail").field("Password").field("Repeat password").button("OK")}) {
            QCOMPARE(form.set(1), Level::ChangesData);
            QCOMPARE(hazardOf(form.page.actions[0], form.page).level, Level::ChangesData);
            QCOMPARE(gateOf(form.page), Gate::None);
        }
    }

    void browsesWithoutSubmitting()
    {
        const Sketch form = Sketch("Reading").field("Pulse").button("Work it out").button("Help").button("Cancel");
        QCOMPARE(form.set(0), Level::ChangesData);
        QCOMPARE(form.tap("Work it out"), Level::ChangesData);
        QCOMPARE(form.tap("Help"), Level::None);
        QCOMPARE(form.tap("Cancel"), Level::None);

        Sketch choices("Stays");
        choices.input("Room", InputKind::Choice, Control::RadioGroup).button("Show rooms").button("Show map");
        QCOMPARE(choices.tap("Show rooms"), Level::ChangesData);
        QCOMPARE(choices.tap("Show map"), Level::None);

        const Sketch search = Sketch("Shop").field("Search products").button("Go").button("Clear");
        QCOMPARE(search.set(0), Level::None);
        QCOMPARE(search.enter(0), Level::None);
        QCOMPARE(search.tap("Go"), Level::None);
        QCOMPARE(search.tap("Clear"), Level::None);
        QCOMPARE(hazardOf({.kind = ActionKind::Swipe, .role = ActionRole::Row}, search.page).level, Level::ChangesData);
    }

    void takesTheEnterKeyForTheSubmitButton()
    {
        QCOMPARE(Sketch("Chat").field("Message").button("Send").enter(0), Level::Risky);
        QCOMPARE(Sketch("Note").field("Title").button("Save").button("Delete").enter(0), Level::ChangesData);
    }

    void judgesSettings()
    {
        const auto toggle = [](const QString& title, const QString& label) {
            return Sketch(title).input(label, InputKind::Toggle, Control::Switch).set(0);
        };
        QCOMPARE(toggle("Settings", "Send me offers"), Level::ChangesData);
        QCOMPARE(toggle("Settings", "Unlock with fingerprint"), Level::Risky);
        QCOMPARE(toggle("Security", "Trust this device"), Level::Risky);
        QCOMPARE(Sketch("Idioma").button("Suomi", ActionRole::Row).tap("Suomi"), Level::Risky);
    }

    void holdsBackByModeAndRule()
    {
        const Locator widget{.label = "Send"};
        const Hazard risky{Level::Risky, "it sends"};
        const Rule allow{true, {.label = "send"}};
        const Rule deny{false, {.screen = "Chat"}};
        const auto held = [&](const Hazard& hazard, const Limits& limits, const std::vector<Rule>& rules = {}) {
            return holdBack(hazard, widget, {.screen = "Chat"}, limits, rules);
        };
        QVERIFY(!held({}, {}));
        QVERIFY(held({Level::ChangesData}, {Mode::Browse, true}));
        QVERIFY(!held({Level::ChangesData}, {Mode::Test}));
        QVERIFY(held(risky, {})->remedy.contains("--mode test --allow-risky"));
        QCOMPARE(held(risky, {Mode::Test})->reason, "it sends");
        QVERIFY(!held(risky, {Mode::Test, true}));
        QVERIFY(!held(risky, {}, {allow}));
        QVERIFY(held({}, {Mode::Test, true}, {allow, deny})->byRule);
    }

    void knowsWhatAGateWants()
    {
        QCOMPARE(gateOf(Sketch("Sign in").field("E-mail").button("Next").page), Gate::SignIn);
        QCOMPARE(gateOf(Sketch().field("验证码").page), Gate::Person);
        QCOMPARE(gateOf(Sketch("New product").field("Code").page), Gate::None);
        QCOMPARE(gateOf(Sketch("Help").button("My account is locked", ActionRole::Row).page), Gate::None);
        QCOMPARE(gateOf(Sketch().text("I'm not a robot").page), Gate::Person);
        QCOMPARE(gateOf(Sketch().field("Password").text("Zu viele Versuche.").page), Gate::Lockout);
        QCOMPARE(gateOf(Sketch().field("Promo code").text("Protected by reCAPTCHA").button("Sign in").page),
                 Gate::None);
    }

    void answersThePermissionDialog()
    {
        Tree dialog;
        const auto add = [&](const QString& name) {
            const QRect bounds(0, 100 * static_cast<int>(dialog.nodes.size()), 100, 50);
            dialog.append({.resourceId = "com.android.permissioncontroller:id/permission_" + name, .bounds = bounds},
                          -1);
            return std::optional(bounds);
        };
        const auto lastResort = add("deny_and_dont_ask_again_button");
        QCOMPARE(permissionButton(dialog, false)->bounds, lastResort);
        QVERIFY(permissionButton(dialog, false)->isForGood);
        QVERIFY(!permissionButton(dialog, true));
        add("allow_one_time_button");
        const auto whileInUse = add("allow_foreground_only_button");
        const auto deny = add("deny_button");
        QCOMPARE(permissionButton(dialog, true)->bounds, whileInUse);
        QCOMPARE(permissionButton(dialog, false)->bounds, deny);
    }
};

ATLAS_TEST(SafetyTest)
#include "SafetyTest.moc"

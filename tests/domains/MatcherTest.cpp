#include "domains/Matcher.h"
#include "support/Test.h"

using namespace atlas;

namespace {

Input field(const Clues& clues, const QString& id = {}, bool password = false)
{
    return {.locator = {.resourceId = id}, .password = password, .clues = clues};
}

} // namespace

class MatcherTest : public QObject {
    Q_OBJECT

    DomainMatcher m_matcher{builtInDictionary()};

    QString domainOf(const Input& input) const { return m_matcher.match(input).domain; }

private slots:
    void readsLabelsAndPlaceholders_data()
    {
        QTest::addColumn<QString>("domain");
        QTest::addColumn<QString>("texts");
        const auto row = [](const char* domain, const QString& texts) { QTest::newRow(domain) << domain << texts; };
        row("email",
            "E-mail address|请输入邮箱地址|Correo electrónico|Endereço de e-mail|E-Mail-Adresse|E-POSTA ADRESİNİZ");
        row("login-id", "Email or mobile no.|手机号/邮箱|Usuario o correo|CPF ou e-mail|E-posta veya kullanıcı adı");
        row("phone", "Mobile number|TELÉFONO|Handynummer|Cep telefonunuz|電話番号|Номер телефона");
        row("username", "User name|KULLANICI ADI|Nome de usuário|Benutzername");
        row("person-name", "Name *|Enter name (optional)|Apellidos|姓|Vorname|Adınız");
        row("free-text", "List name|Nombre de carpeta|Shipping|Page|Comments on weight|签名|Promo code|Hotel");
        row("search", "Search by e-mail|Find a city|Ürün ara|搜索商品|Produktsuche");
        row("url", "Search or type URL|Server address|Website");
        row("otp", "E-mail verification code|手机验证码|Enter the 6-digit code|Doğrulama kodu");
        row("integer", "Number of notes|Quantity|Cooking time (minutes)|Cantidad|Stückzahl");
        row("decimal", "Weight (kg)|Körpergröße|体温");
        row("amount", "Amount due|Preço|Rechnungsbetrag");
        row("date", "Date of birth|Geburtsdatum|Doğum tarihi|Data de nascimento|MM/DD/YYYY");
        row("postal-code", "ZIP|CEP|Código postal|PLZ");
        row("address", "Street address|STRASSE|收货地址");
        row("card-number", "Credit card number|Kreditkartennummer");
    }

    void readsLabelsAndPlaceholders()
    {
        QFETCH(QString, domain);
        QFETCH(QString, texts);
        for (const QString& text : texts.split('|')) {
            QCOMPARE(text + ": " + domainOf(field({.label = text})), text + ": " + domain);
            QCOMPARE(text + ": " + domainOf(field({.placeholder = text})), text + ": " + domain);
        }
    }

    void readsSampleValues()
    {
        const QList<std::pair<QString, QString>> samples{{"name@example.com", "email"},
                                                         {"TT.MM.JJJJ", "date"},
                                                         {"e.g. 2024-01-31", "date"},
                                                         {"(xxx) xxx-xxxx", "phone"},
                                                         {"https://", "url"},
                                                         {"$0.00", "amount"},
                                                         {"0.0", "decimal"},
                                                         {"/sdcard/x", "file-path"},
                                                         {"10:30 pm", "time"},
                                                         {"MM/YY", "card-expiry"}};
        for (const auto& [sample, domain] : samples) {
            QCOMPARE(domainOf(field({.placeholder = sample})), domain);
        }
        QCOMPARE(domainOf(field({.label = "Notes", .placeholder = "10:30"})), "free-text");
        QCOMPARE(domainOf(field({.placeholder = "0.0"}, "price")), "amount");
        QCOMPARE(domainOf(field({.label = "+86"})), "phone");
        QCOMPARE(domainOf(field({.label = "Child's age", .placeholder = "Years"})), "age");
        QCOMPARE(domainOf(field({.label = "Expiry date", .placeholder = "MM/YY"})), "card-expiry");
    }

    void readsIds()
    {
        QCOMPARE(domainOf(field({}, "com.mail:id/et_firstName")), "person-name");
        QCOMPARE(domainOf(field({}, "a:id/mURLField")), "url");
        QCOMPARE(domainOf(field({}, "amountdue")), "amount");
        QCOMPARE(domainOf(field({}, "registration_for_account")), "free-text");
        QCOMPARE(domainOf(field({}, "a:id/validate_update")), "free-text");
    }

    void trustsVisibleTextOverTheId()
    {
        const DomainMatch match = m_matcher.match(field({.label = "E-mail"}, "a:id/username"));
        QCOMPARE(match.domain, "email");
        QCOMPARE(match.reason, "its label says \"E-mail\"");
        QCOMPARE(m_matcher.matchFirstKeyword(field({.label = "E-mail"}, "a:id/username")).domain, "username");
    }

    void takesAHiddenFieldForASecret()
    {
        QCOMPARE(domainOf(field({.label = "E-mail"}, "email", true)), "password");
        QCOMPARE(domainOf(field({.label = "Set PIN"}, "password_entry", true)), "pin");
        QCOMPARE(domainOf(field({.label = "CVV"}, {}, true)), "card-code");
    }

    void keepsToTheInputType()
    {
        Input input = field({.label = "Note count"});
        input.inputType = 0x02;
        QCOMPARE(domainOf(input), "integer");
        input = field({}, "username");
        input.inputType = 0x21;
        QCOMPARE(domainOf(input), "email");
    }

    void asksNeighboursOnlyForAFieldWithoutACaption()
    {
        QCOMPARE(domainOf(field({.neighbours = {"Your phone"}})), "phone");
        QVERIFY(m_matcher.match(field({.label = "Colour", .neighbours = {"Your phone"}})).fellBack);
    }

    void prefersTheUsersKeywords()
    {
        const DomainMatcher matcher(overlay(builtInDictionary(), {{{"staff", {"work"}, {{"one", true, {"a"}}}}}}));
        QCOMPARE(matcher.match(field({.label = "Work e-mail address"})).domain, "staff");
        QCOMPARE(matcher.match(field({.label = "Network e-mail"})).domain, "email");
    }

    void findsWhatAFieldRepeats()
    {
        const std::vector inputs{field({.label = "E-mail"}),
                                 field({.label = "Current password"}, {}, true),
                                 field({.label = "New password"}, {}, true),
                                 field({.label = "Passwort wiederholen"}, {}, true),
                                 field({.label = "Confirm e-mail"}),
                                 field({.label = "Confirmation code"}),
                                 field({.label = "Repeat every (days)"})};
        const std::vector expected{-1, -1, -1, 2, 0, -1, -1};
        for (int index = 0; index < std::ssize(inputs); ++index) {
            QCOMPARE(m_matcher.repeatedField(inputs, index), expected[index]);
        }
    }
};

ATLAS_TEST(MatcherTest)
#include "MatcherTest.moc"

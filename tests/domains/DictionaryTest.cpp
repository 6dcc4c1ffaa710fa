#include "domains/Dictionary.h"
#include "domains/Values.h"
#include "support/Test.h"

#include <QRegularExpression>

using namespace atlas;

class DictionaryTest : public QObject {
    Q_OBJECT

private slots:
    void hasEveryPromisedDomain()
    {
        const QString names = "email password pin username login-id phone person-name search url integer decimal "
                              "amount age date time postal-code address otp card-number id-number file-path free-text";
        for (const QString& name : names.split(' ')) {
            QVERIFY2(builtInDictionary().find(name), qPrintable(name));
        }
    }

    void startsEachClassWithAValueThatTheStockDriverCanType()
    {
        const QRegularExpression printable("^[ -~]*$");
        for (const Domain& domain : builtInDictionary().domains) {
            QVERIFY(domain.classes.front().valid);
            QVERIFY(std::ranges::count(domain.classes, ValueClass{"empty", false, {""}}) == 1);
            for (const ValueClass& valueClass : domain.classes) {
                QVERIFY2(printable.match(representatives(valueClass).first()).hasMatch(), qPrintable(domain.name));
            }
        }
    }

    void putsNoValueInTwoClasses()
    {
        for (const Domain& domain : builtInDictionary().domains) {
            for (const ValueClass& valueClass : domain.classes) {
                for (const QString& value : representatives(valueClass)) {
                    const auto holds = [&](const ValueClass& each) { return contains(each, makeFresh(value, 7)); };
                    QVERIFY2(std::ranges::count_if(domain.classes, holds) == 1, qPrintable(domain.name + ' ' + value));
                }
            }
        }
    }

    void laysOneDictionaryOverAnother()
    {
        const Dictionary base{{{"age", {"age"}, {{"adult", true, {"18..64"}}, {"empty", false, {""}}}}}};
        const Domain voucher{"voucher", {"promo"}, {{"known", true, {"A"}}}};
        const Dictionary top{{voucher, {"Age", {"years", "age"}, {{"old", true, {"99"}}, {"adult", true, {"21"}}}}}};
        const Domain age{
            "age", {"age", "years"}, {{"adult", true, {"21"}}, {"empty", false, {""}}, {"old", true, {"99"}}}};
        QCOMPARE(overlay(base, top), (Dictionary{{age, voucher}}));
    }

    void representsARangeByItsMiddleAndEnds()
    {
        QCOMPARE(representatives({"c", true, {"10", "10..20", "-0.5..0.50"}}),
                 QStringList({"10", "15", "20", "0.00", "-0.50", "0.50"}));
        QCOMPARE(formatNumber(-0.2, 0), QString("0"));
    }

    void knowsTheValuesOfAClass()
    {
        const ValueClass valueClass{"c", true, {"1..10", "a.{unique}", "\\20..30"}};
        for (const QString value : {"1", "10", "a.123", "20..30"}) {
            QVERIFY2(contains(valueClass, value), qPrintable(value));
        }
        for (const QString value : {"0", "11", "1.5", "1e0", " 1", "ab123", "a.", "25"}) {
            QVERIFY2(!contains(valueClass, value), qPrintable(value));
        }
        QCOMPARE(representatives({"c", true, {R"(\\1..2)"}}), QStringList("\\1..2"));
        QVERIFY(makeFresh("a{unique}", 1) != makeFresh("a{unique}", 2));
    }

    void tellsAnEditorWhatIsWrong()
    {
        QCOMPARE(tidyValue(" 0,5 .. 9,25"), QString("0.5..9.25"));
        QCOMPARE(tidyValue(" 0,5 "), QString(" 0,5 "));
        QVERIFY(valueFault("wait...").isEmpty());
        QVERIFY(valueFault("9..1").contains("lower number"));
        QVERIFY(valueFault(tidyValue("1..1,500")).contains("thousands"));
        QVERIFY(nameFault("Adult ", {"adult"}).contains("twice"));
        QVERIFY(classFault({"c"}).contains("no value"));
        QVERIFY(keywordFault("*").contains("no letter"));
        QVERIFY(domainFault({"voucher", {"promo"}}).contains("no valid class"));
        QVERIFY(domainFault({"email", {"inbox"}}).isEmpty());
    }
};

ATLAS_TEST(DictionaryTest)
#include "DictionaryTest.moc"

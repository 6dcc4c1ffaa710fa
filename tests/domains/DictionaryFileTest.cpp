#include "domains/DictionaryFile.h"
#include "base/Files.h"
#include "domains/Values.h"
#include "support/Awkward.h"
#include "support/Test.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace atlas;

class DictionaryFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString saved(const QString& name, const QByteArray& bytes)
    {
        writeFile(m_folder.filePath(name), bytes);
        return m_folder.filePath(name);
    }

private slots:
    void readsBackWhatItWrote()
    {
        const Dictionary awkward{{{"=odd",
                                   {"+a", "b;c"},
                                   {{"@c", true, {"=1+1", "'=x", " a ", "", "-5..-1", "\\0,5..1,5", "l\r\nm", "é\""}}}},
                                  {"email", {"inbox"}}}};
        for (const Dictionary& dictionary : {awkward, builtInDictionary()}) {
            for (const QString name : {"d.csv", "d.json"}) {
                writeDictionary(dictionary, m_folder.filePath(name));
                QCOMPARE(readDictionary(m_folder.filePath(name)), dictionary);
            }
        }
    }

    void readsBackRandomDictionaries()
    {
        Random random(1);
        const auto name = [&](int number) {
            return (test::awkwardText(random).remove(u'|') + 'n' + QString::number(number)).simplified();
        };
        Dictionary dictionary;
        for (int number = 0; number < 300; ++number) {
            Domain& domain = dictionary.domains.emplace_back(Domain{name(number), {name(0), name(1)}});
            for (int position = 0; position < 3; ++position) {
                ValueClass valueClass{name(position), position == 0 || random.chance(0.5)};
                while (valueClass.values.size() < 3) {
                    valueClass.values << tidyValue(test::awkwardText(random));
                    valueClass.values.removeIf([](const QString& value) { return !valueFault(value).isEmpty(); });
                }
                domain.classes.push_back(valueClass);
            }
        }
        for (const QString file : {"random.csv", "random.json"}) {
            writeDictionary(dictionary, m_folder.filePath(file));
            QCOMPARE(readDictionary(m_folder.filePath(file)), dictionary);
        }
    }

    void takesAStraySpellingForTheSameDomain()
    {
        const QString sheet =
            "domain,keywords,class,valid,value\ndose.,,a,yes,1\nｄｏｓｅ,,a,ｙｅｓ,2\nDose\u200b,,a,yes,3\n";
        QCOMPARE(readDictionary(saved("c.csv", sheet.toUtf8())),
                 (Dictionary{{{"dose", {}, {{"a", true, {"1", "2", "3"}}}}}}));
    }

    void readsASheetAsSpreadsheetsSaveIt()
    {
        const QString sheet = "Our doses;;;;\r\n\r\nValue;CLASS;Domain;Valid;Keywords\r\n"
                              "0,5..2,5;low; dose ;YES;dose | Dosis\r\n;;;;\r\n x ;bad;Dose;No;\r\n3;Low;dose;yes;\r\n";
        const Dictionary expected{
            {{"dose", {"dose", "Dosis"}, {{"low", true, {"0.5..2.5", "3"}}, {"bad", false, {" x "}}}}}};
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QCOMPARE(readDictionary(saved("a.CSV", sheet.toUtf8())), expected);
        QCOMPARE(readDictionary(saved("b.csv", utf16(QString(sheet).replace(';', '\t')))), expected);
    }

    void namesThePlaceOfAFault_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto csv = [](const char* row, const QString& rows, const QString& message) {
            QTest::newRow(row) << "f.csv" << "domain,keywords,class,valid,value\nage,,a,yes,1\n" + rows << message;
        };
        csv("reversed range", "age,,b,yes,9..1", "line 3: '9..1'");
        csv("validity", "age,,b,maybe,1", "line 3: 'valid' must be yes or no");
        csv("both", "age,,a,no,2", "line 3: The class 'a' is both");
        csv("no class", "age,,,yes,2", "line 3: The class is missing");
        csv("no domain", ",,b,yes,2", "line 3: The domain is missing");
        csv("colour code", "age,\x1b[32myears,,,", "holds a control character");
        csv("footer", "Total,,,,", "line 3: The domain 'Total' has no valid class");
        const auto json = [](const char* row, const QString& domains, const QString& message) {
            QTest::newRow(row) << "f.json"
                               << R"({"format": "droidatlas-dictionary", "version": 1, "domains": [)" + domains + "]}"
                               << message;
        };
        json("misspelt", R"({"name": "age", "clases": []})", "at domains[0].clases:");
        json("twice", R"({"name": "age"}, {"name": "AGE"})", "at domains[1]: The name 'AGE'");
        json("empty class", R"({"name": "age", "classes": [{"name": "a"}]})", "at domains[0].classes[0]:");
        QTest::newRow("another format") << "f.json" << "{}" << "at format:";
        QTest::newRow("another extension") << "f.xlsx" << "" << "not named as a dictionary";
    }

    void namesThePlaceOfAFault()
    {
        QFETCH(QString, name);
        QFETCH(QString, text);
        QFETCH(QString, message);
        const auto failure = test::failureOf([&] { readDictionary(saved(name, text.toUtf8())); });
        QVERIFY(failure);
        QVERIFY2(failure->message().contains(name) && failure->message().contains(message), failure->what());
    }

    void keepsTheOldFileWhenTheDictionaryIsFaulty()
    {
        const QString path = saved("keep.csv", "old");
        QVERIFY(test::failureOf([&] { writeDictionary({{{"age", {}, {{"none"}}}}}, path); }));
        QCOMPARE(readFile(path), QByteArray("old"));
    }

    void showsEqualDictionariesAlike()
    {
        const auto show = [&](const QByteArray& rows) {
            return test::runDroidatlas(
                {"dictionary", "show", saved("s.csv", "domain,keywords,class,valid,value\n" + rows)});
        };
        const test::Finished first = show("b,y|x,c,yes,1\na,,c,yes,2\na,,c,yes,1\n");
        QCOMPARE(first.exitCode, 0);
        QVERIFY(first.out.contains("\"name\": \"b\""));
        QCOMPARE(show("a,,c,yes,1\na,,c,yes,2\nb,x|y,c,yes,1\n").out, first.out);
        QCOMPARE(show("a,,c,perhaps,1\n").exitCode, 2);
    }
};

ATLAS_TEST(DictionaryFileTest)
#include "DictionaryFileTest.moc"

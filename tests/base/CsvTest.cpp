#include "base/Csv.h"
#include "support/Test.h"

using namespace atlas;

class CsvTest : public QObject {
    Q_OBJECT

private slots:
    void keepsFormulasAsText()
    {
        QCOMPARE(csvLine({"=1+1", "+1202", "@a", " =A1", "-1", "-1+2", "a;=b", "it's"}),
                 QString("'=1+1,'+1202,'@a,' =A1,-1,'-1+2,\"a;=b\",it's\r\n"));
    }

    void readsBackWhatItWrote()
    {
        for (const QChar separator : {u',', u';', u'\t'}) {
            for (const QString cell : {"=1+1", "'=1", "''-x", "'", "'-1", " a ", "\"", "a\r\nb", "\tx", ",;\t", ""}) {
                const QString text = csvLine({"a", "b"}, separator) + csvLine({"x", cell}, separator);
                QCOMPARE(readCsv(text, {"a", "b"}, "t.csv").at(0).cells, QStringList({"x", cell}));
            }
        }
    }

    void countsLinesInsideQuotesAndAboveTheHeader()
    {
        const auto rows = readCsv(u"\"Title\n\n B ;note;A\n\"1\n2\";;x\n;;\n3;n;y", {"a", "b"}, "t.csv");
        QCOMPARE(rows.size(), 2);
        QCOMPARE(rows[0].cells, QStringList({"x", "1\n2"}));
        QCOMPARE(rows[1].line, 7);
    }

    void dropsASpaceAfterTheSeparatorOnlyWhenTheHeaderHasOne()
    {
        QCOMPARE(readCsv(u"a, b\n1, \"2, 3\"", {"a", "b"}, "t.csv").at(0).cells[1], QString("2, 3"));
        QCOMPARE(readCsv(u"a,b\n1, 2", {"a", "b"}, "t.csv").at(0).cells[1], QString(" 2"));
    }

    void namesTheLineOfAFault_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("start");
        QTest::newRow("missing column") << "Title\na,c\n" << "t.csv, line 2: The header lacks these columns: b.";
        QTest::newRow("repeated column") << "a,b,A\n" << "t.csv, line 1: The header has";
        QTest::newRow("open quote") << "a,b\n1,2\n3,\"4\n5,6\n" << "t.csv, line 3: A cell opens";
        QTest::newRow("unquoted comma") << "a,b\n1,Smith, Jo\n" << "t.csv, line 2: Cell 3";
    }

    void namesTheLineOfAFault()
    {
        QFETCH(QString, text);
        QFETCH(QString, start);
        const auto failure = test::failureOf([&] { readCsv(text, {"a", "b"}, "t.csv"); });
        QVERIFY(failure);
        QVERIFY2(failure->message().startsWith(start), failure->what());
    }
};

ATLAS_TEST(CsvTest)
#include "CsvTest.moc"

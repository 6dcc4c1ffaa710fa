#include "sampling/PictModel.h"

#include "base/Files.h"
#include "support/Test.h"

#include <QTemporaryDir>

using namespace atlas;
using namespace atlas::test;

class PictModelTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString saved(const QString& name, const QByteArray& bytes) const
    {
        writeFile(m_folder.filePath(name), bytes);
        return m_folder.filePath(name);
    }

private slots:
    void readsEveryKindOfDefinition()
    {
        const PictModel model = PictModel::parse("# Machines\r\n"
                                                 "OS 1: Win (10) , Linux | GNU, ~ None|Nil\r\n"
                                                 "\r\n"
                                                 "OS 2 @ 3: <os 1>, <BSD>\r\n"
                                                 "If clock, 12 (am), 24\r\n"
                                                 "{ os 1, If clock } @ 1\r\n"
                                                 "{ OS 2 }\r\n"
                                                 "NOT\r\n[OS 1] = \"None\";",
                                                 "model", 2);
        QCOMPARE(model.parameters[1].name, "OS 2");
        QCOMPARE(model.parameters[1].values, (QStringList{"Win", "Linux", "None", "<BSD>"}));
        QCOMPARE(model.parameters[2].values, (QStringList{"12 (am)", "24"}));
        const Space expected{.factors = {{3, {2}, {10, 1, 1}}, {4, {2}, {10, 1, 1, 1}}, {2}},
                             .groups = {{{0, 2}, 1}, {{1}, 2}, {{1}, 3}},
                             .forbidden = {{{0, {2}}}}};
        QCOMPARE(model.space, expected);
    }

    void printsAliasesInTurnAndReadsThemBack()
    {
        const PictModel model = PictModel::parse("A: x | y, ~z\nB: tab\there", "model", 2);
        const std::vector<Row> rows{{0, 0}, {1, 0}, {0, 0}};
        const QString table = model.formatRows(rows);
        QCOMPARE(table, "A\tB\nx\ttab here\n~z\ttab here\ny\ttab here\n");
        QStringList warnings;
        QCOMPARE(model.parseRows(table, "rows", warnings), rows);
        QCOMPARE(warnings, QStringList());
    }

    void readsRowsOfAnOlderModel()
    {
        const PictModel model = PictModel::parse("A: true, ~z\nB: 1, 2\nC: 1", "model", 2);
        QStringList warnings;
        QCOMPARE(model.parseRows("b\tGone\tA\n2.0\t1\t\"TRUE\"\n\n3\t1\tz\n1\n", "rows", warnings),
                 (std::vector<Row>{{0, 1, noValue}, {1, noValue, noValue}, {noValue, 0, noValue}}));
        QCOMPARE(warnings, (QStringList{"rows, line 1: The model has no parameter 'Gone', so that column is ignored.",
                                        "rows, line 4: 'B' has no value '3', so that cell is ignored."}));
        QVERIFY(failureOf([&] { model.parseRows("A,B,C\ntrue,1,1", "rows", warnings); }));
    }

    void tellsACommentFromAValue()
    {
        const PictModel model = PictModel::parse("A: 1, 2 # small, large\nB #: C#, #fff,  #000, Flat # 4\t#3 is gone\n"
                                                 "{ A, B # } @ 2  # both",
                                                 "model", 2);
        QCOMPARE(model.parameters[0].values, QStringList({"1", "2"}));
        QCOMPARE(model.parameters[1].values, QStringList({"C#", "#fff", "#000", "Flat # 4"}));
        QCOMPARE(std::ssize(model.space.groups), 1);
    }

    void namesTheFault_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << "# nothing" << "model defines no parameters.";
        QTest::newRow("prose") << "A: 1\nhello"
                               << "model, line 2: This is not a parameter, a sub-model or a constraint.";
        QTest::newRow("slashes") << "// Note: old\nA: 1" << "model, line 1: A comment begins with '#'.";
        QTest::newRow("colours") << "\x1b[32m# a, b\nA: 1" << "model, line 1: This line holds a control character.";
        QTest::newRow("semicolons") << "A: 1; 2" << "model, line 1: 'A' has only one value, which looks like a list.";
        QTest::newRow("nameless") << "@ 2: 1, 2" << "model, line 1: The name is empty.";
        QTest::newRow("twice") << "A: 1\nA: 2" << "model, line 2: 'A' is defined twice.";
        QTest::newRow("all invalid")
            << "A: ~1" << "model, line 1: Every value of 'A' is invalid, which would mask all the others.";
        QTest::newRow("sub-model") << "A: 1\n{ A, B } @ 2" << "model, line 2: Nothing is named 'B'.";
        QTest::newRow("constraint") << "A: 1\n\n# why\n[B] = 1;" << "model, line 4: Nothing is named 'B'.";
        QTest::newRow("values") << "A: " + QString("1,").repeated(10'000) + "1"
                                << "model, line 1: 'A' has more than 10000 values.";
    }

    void namesTheFault()
    {
        QFETCH(QString, text);
        QTEST(failureOf([&] { PictModel::parse(text, "model", 2); }).value().message(), "message");
    }

    void commandExtendsRowsAlreadyRun()
    {
        const QString model = saved("model.pict", "A: 1, 2, 3\nB: x, y\n[A] < 3;");
        const Finished run = runDroidatlas({"array", model, "--rows", saved("rows.tsv", "A\tB\n1\tx\n1\ty\n2\tx\n")});
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.out, "A\tB\n2\ty\n");
        QCOMPARE(run.err, "The constraints allow no row in which 'A' is '3'.\n");
    }

    void commandRefusesAContradiction()
    {
        const Finished run = runDroidatlas({"array", saved("bad.pict", "A: 1, 2\n[A] = 1;\n[A] = 2;")});
        QCOMPARE(run.exitCode, 2);
        QCOMPARE(run.out, "");
        QVERIFY(run.err.contains("bad.pict: The constraints on lines 2, 3 contradict"));
    }
};

ATLAS_TEST(PictModelTest)
#include "PictModelTest.moc"

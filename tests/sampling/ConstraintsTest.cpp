#include "sampling/Constraints.h"

#include "Oracle.h"
#include "support/Test.h"

using namespace atlas;
using namespace atlas::test;

class ConstraintsTest : public QObject {
    Q_OBJECT

    const std::vector<NamedFactor> m_factors{
        {"File system", {"FAT", "FAT32", "NTFS"}}, {"Size", {"-1", "9", "10.0"}, {0}}, {"Max", {"9", "1e2"}}};

    /// The allowed rows, each as its value indices.
    QString allowedBy(const QString& text) const
    {
        const Space space{.factors = {{3}, {3}, {2}}, .forbidden = parseConstraints(text, m_factors, "rules")};
        QStringList rows;
        for (const Row& row : everyRow(space)) {
            if (isAllowed(space, row)) {
                rows << QString("%1%2%3").arg(row[0]).arg(row[1]).arg(row[2]);
            }
        }
        return rows.join(' ');
    }

    struct Sample {
        QString text;
        std::function<bool(const Row&)> holds;
    };

    static Sample randomPredicate(Random& random, int depth)
    {
        if (depth == 0) {
            const int left = random.below(4);
            const int right = random.below(3);
            if (random.chance(0.3)) {
                return {QString("[p%1] < [p%2]").arg(left).arg(right),
                        [=](const Row& row) { return row[left] < row[right]; }};
            }
            return {QString("[p%1] <> %2").arg(left).arg(right), [=](const Row& row) { return row[left] != right; }};
        }
        const Sample first = randomPredicate(random, random.below(depth));
        const Sample second = randomPredicate(random, depth - 1);
        if (random.chance(0.5)) {
            return {QString("(%1 OR %2)").arg(first.text, second.text),
                    [=](const Row& row) { return first.holds(row) || second.holds(row); }};
        }
        return {QString("NOT (%1 AND %2)").arg(first.text, "NOT " + second.text),
                [=](const Row& row) { return !first.holds(row) || second.holds(row); }};
    }

private slots:
    void allowsTheRightRows_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("rows");
        QTest::newRow("numbers compare as numbers") << R"([Size] > 9; [Max] = 100;)" << "021 121 221";
        QTest::newRow("case is ignored") << R"([file SYSTEM] = "ntfs" and [size] in {-1, 10};)" << "200 201 220 221";
        QTest::newRow("text is ordered") << R"([File system] >= "fat32"; [Size] = [Max];)" << "110 210";
        QTest::newRow("like") << R"([File system] LIKE "*a?3*"; [Size] <= -1;)" << "100 101";
        QTest::newRow("not like, not in") << R"([File system] NOT LIKE "F*"; [Size] NOT IN {9, 10};)" << "200 201";
        QTest::newRow("else") << R"([Max] = 9; IF [File system] = "FAT" THEN [Size] = 9ELSE [Size] = 10;)"
                              << "010 120 220";
        QTest::newRow("precedence") << R"([File system] = "FAT"; NOT [Max] = 9 AND [Size] = 9 OR [Size] = 10;)"
                                    << "011 020 021";
        QTest::newRow("invalid values") << "IsNegative(Size); IF IsPositive() THEN [Max] = 9 ELSE [Max] > 9;"
                                        << "001 101 201";
        QTest::newRow("comments") << "# one\n[Size] = 9 # two\n AND [Max] = 9;" << "010 110 210";
    }

    void allowsTheRightRows()
    {
        QFETCH(QString, text);
        QTEST(allowedBy(text), "rows");
    }

    void expandsRandomFormulasExactly()
    {
        const QStringList digits{"0", "1", "2"};
        const std::vector<NamedFactor> factors{{"p0", digits}, {"p1", digits}, {"p2", digits}, {"p3", digits}};
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            Random random(seed);
            const Sample condition = randomPredicate(random, 3);
            const Sample consequence = randomPredicate(random, 2);
            const QString text = QString("IF [p3] > 0 AND %1 THEN NOT %2;").arg(condition.text, consequence.text);
            const Space space{.factors = std::vector<Factor>(4, {3}),
                              .forbidden = parseConstraints(text, factors, "rules")};
            for (const Row& row : everyRow(space)) {
                QVERIFY2(isAllowed(space, row) != (row[3] > 0 && condition.holds(row) && consequence.holds(row)),
                         qPrintable(text));
            }
        }
    }

    void keepsAListOfAllowedRowsSmall()
    {
        const QStringList digits = QString("0 1 2 3 4 5 6 7 8 9").split(' ');
        QStringList allowed;
        for (int row = 0; row < 100; ++row) {
            allowed << QString("[a] = %1 AND [b] = %2 AND [c] = %3").arg(row / 10).arg(row % 10).arg(row % 7);
        }
        const std::vector<NamedFactor> factors{{"a", digits}, {"b", digits}, {"c", digits}};
        QCOMPARE(parseConstraints(allowed.join(" OR ") + ';', factors, "rules").size(), 100U);
    }

    void namesTheFault_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("unknown name") << "\n\n[Sise] = 9;" << "rules, line 3: Nothing is named 'Sise'.";
        QTest::newRow("no semicolon") << "[Size] = 9\n[Max] = 9;" << "rules, line 1: Expected ';' before '[Max] = 9;'.";
        QTest::newRow("no then") << "IF [Size] = 9" << "rules, line 1: Expected 'THEN' before the end.";
        QTest::newRow("open quote") << "[File system] =\n\"FAT;" << "rules, line 2: The closing \" is missing.";
        QTest::newRow("types") << "[Size] = \"9\";"
                               << "rules, line 1: 'Size' holds numbers, and is compared with text.";
        QTest::newRow("like") << "[Size] LIKE 9;" << "rules, line 1: LIKE is for text, and 'Size' holds numbers.";
        QTest::newRow("nesting") << QString(100'000, '(')
                                 << "rules, line 1: The constraint is nested more than 200 deep.";
        QTest::newRow("impossible") << "[Max] = 9;\n[Size] > 10;" << "rules, line 2: No row satisfies this constraint.";
        QTest::newRow("contradiction") << "[Max] = 9;\n[File system] = \"FAT\";\n[Size] > [Max];\n[Size] < 10;"
                                       << "rules: The constraints on lines 3, 4 contradict each other.";
    }

    void namesTheFault()
    {
        QFETCH(QString, text);
        QTEST(failureOf([&] { allowedBy(text); }).value().message(), "message");
    }
};

ATLAS_TEST(ConstraintsTest)
#include "ConstraintsTest.moc"

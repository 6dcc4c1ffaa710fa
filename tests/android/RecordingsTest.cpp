#include "android/Dumpsys.h"
#include "android/Logcat.h"
#include "base/Files.h"
#include "support/Test.h"

#include <QRegularExpression>

using namespace atlas;

/// Checks the parsers against every answer in the corpus of real phones' output.
class RecordingsTest : public QObject {
    Q_OBJECT

    using Row = QMap<QString, QString>;

    static QString stackText(const std::vector<StackedActivity>& stack)
    {
        QString text;
        int task = -1;
        for (const StackedActivity& each : stack) {
            text += (each.task == task ? " > " : QString(" | t%1: ").arg(each.task)) + each.component.text();
            task = each.task;
        }
        return text.mid(3);
    }

    static void checkDumpsys(const Row& row, const QString& text)
    {
        Component found;
        if (row["kind"] == "activities") {
            QCOMPARE(stackText(parseBackStack(text)), row["back_stack"]);
            found = parseBackStack(text).at(0).component;
        } else if (row["kind"] == "window") {
            found = parseFocus(text).component;
            QVERIFY(!parseLocked(text));
        } else if (row["kind"] == "am-start") {
            QCOMPARE(parseLaunch(text).started, row["note"].startsWith("status=ok"));
            found = parseLaunch(text).component;
        } else if (row["kind"] == "input_method") {
            QVERIFY(!parseKeyboardShown(text));
            return;
        } else {
            const PackageInfo info = parsePackage(text, row["package"]);
            QCOMPARE(info.installed, row["note"] != "not installed");
            QCOMPARE(info.versionName, QRegularExpression(R"(versionName=(\S+))").match(row["note"]).captured(1));
            QCOMPARE(info.launchers.size(), row["activity"].isEmpty() ? 0U : 1U);
            found = info.launchers.empty() ? Component{row["package"]} : info.launchers.front();
        }
        QCOMPARE(found.package, row["package"]);
        QCOMPARE(found.activity, row["activity"]);
    }

    static void checkCrash(const Row& row, const Crash& crash)
    {
        const CrashKind kind = row["kind"] == "anr"            ? CrashKind::Hang
                               : row["kind"] == "native-crash" ? CrashKind::Native
                                                               : CrashKind::Java;
        QCOMPARE(crash.kind, kind);
        QCOMPARE(crash.process, row["package"]);
        QCOMPARE(crash.activity, row["activity"]);
        QCOMPARE(crash.exception, row["exception"]);
        QCOMPARE(crash.rootCause, row["root_cause"]);
        QCOMPARE(crash.appFrame, row["top_app_frame"]);
    }

private slots:
    void givesEveryExpectedAnswer()
    {
        ATLAS_NEEDS_CORPUS();
        QStringList lines = readTextFile(test::corpus() + "/expected.tsv").split('\n', Qt::SkipEmptyParts);
        lines.removeIf([](const QString& line) { return line.startsWith('#'); });
        const QStringList columns = lines.takeFirst().split('\t');
        QVERIFY(lines.size() > 50);
        QMap<QString, std::size_t> rowsSeen;
        for (const QString& line : std::as_const(lines)) {
            Row row;
            for (int column = 0; column < columns.size(); ++column) {
                row[columns[column]] = line.section('\t', column, column);
            }
            const QByteArray bytes = readFile(test::corpus() + '/' + row["file"]);
            if (row["file"].startsWith("dumpsys/")) {
                checkDumpsys(row, QString::fromUtf8(bytes));
            } else {
                LogcatParser parser;
                for (qsizetype start = 0; start < bytes.size(); start += 97) {
                    parser.feed(bytes.mid(start, 97));
                }
                checkCrash(row, parser.reports().at(rowsSeen[row["file"]]++).crash);
            }
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(row["file"]));
        }
    }
};

ATLAS_TEST(RecordingsTest)
#include "RecordingsTest.moc"

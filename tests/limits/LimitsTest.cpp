#include "base/Files.h"
#include "support/Test.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <sys/stat.h>

using namespace atlas;

namespace {

/// `pattern` so many times, with each "#" in it standing for 0, 1, 2 and so on.
QByteArray many(const QByteArray& pattern, int count)
{
    if (!pattern.contains('#')) {
        return pattern.repeated(count);
    }
    QByteArray text;
    for (int number = 0; number < count; ++number) {
        text += QByteArray(pattern).replace('#', QByteArray::number(number));
    }
    return text;
}

QByteArray json(QByteArray text)
{
    return text.replace('`', '"');
}

const QString csvReader = "dictionary show input.csv";
const QString jsonReader = "dictionary show input.json";
const QString modelReader = "array --time 0 input.pict";
const QString dumpReader = "inspect input.xml";
const QString diagramReader = "generate --diagram input.puml";
const QString appReader = "explore --session s.atlas --max-actions 1 --demo input.json";

} // namespace

/// Runs the real command line with 1 GB of memory and 10 s of processor time.
class LimitsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    QString inputOf(const QString& command) const { return m_folder->filePath(command.section(' ', -1)); }

    test::Finished runCapped(const QString& command) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder->path());
        process.start("prlimit", QStringList{"--data=1000000000", "--cpu=10", "--core=0", test::program("droidatlas")} +
                                     command.split(' '));
        process.closeWriteChannel();
        const bool ended = process.waitForFinished(200'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }

    void verifyRefusal(const QString& command, const QString& cause) const
    {
        const test::Finished run = runCapped(command);
        QVERIFY2(run.exitCode == 2 && run.err.contains(cause), qPrintable(command + ": " + run.err.left(300)));
    }

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void refusesWhatIsNoFile_data()
    {
        QTest::addColumn<QString>("command");
        const QStringList others{"array model.pict --rows input.tsv", "replay input.json",
                                 "explore --session s.atlas --demo pharmacy --profile input.json",
                                 "export --output m.json input.atlas", "instrument --output o.apk input.apk"};
        for (const QString& command :
             others + QStringList{csvReader, jsonReader, modelReader, dumpReader, diagramReader, appReader}) {
            QTest::newRow(qPrintable(command)) << command;
        }
    }

    void refusesWhatIsNoFile()
    {
        QFETCH(QString, command);
        writeFile(m_folder->filePath("model.pict"), "A: 1, 2");
        const QString input = inputOf(command);
        verifyRefusal(command, "input.");
        QVERIFY(QFile::link("/dev/zero", input));
        verifyRefusal(command, "input.");
        QVERIFY(QFile::remove(input) && QDir().mkdir(input));
        verifyRefusal(command, "input.");
    }

    void waitsOnlyBrieflyForAPipe()
    {
        for (const QString command :
             {"array input.pict", "export --output m.json input.atlas", "instrument --output o.apk input.apk"}) {
            QCOMPARE(::mkfifo(QFile::encodeName(inputOf(command)), S_IRWXU), 0);
            verifyRefusal(command, "input.");
        }
    }

    void refusesPastALimit_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QString& command, const QByteArray& input, const char* cause) {
            QTest::newRow(name) << command << input << cause;
        };
        const QByteArray header = "domain,keywords,class,valid,value\n";
        row("cells", csvReader, header + many(",", 1 << 20), "16384 cells");
        row("values", csvReader, header + many("a,,b,y,1\n", 100'001), "line 100002");
        row("keywords", csvReader, header + "a," + many("k|", 1 << 20), "keywords and values");
        row("range", csvReader, header + "a,,b,y,0.." + many("9", 400), "at most 15 digits");
        row("JSON nesting", jsonReader, many("[", 1 << 20), "nested");
        row("JSON list", jsonReader,
            json("{`format`: `droidatlas-dictionary`, `version`: 1, `domains`: [" + many("0,", 1 << 20) + "0]}"),
            "100000 entries");

        const QByteArray wide = "A: " + many("#,", 900) + "900\nB: <A>\n";
        row("model", modelReader, many("\n", 3'000'000), "2000000 characters");
        row("references", modelReader, wide + many("C#: <A>\n", 4000), "100000 values");
        row("combinations", "array --strength 6 input.pict", many("A#: 1,2,3,4,5\n", 100), "combinations or more");
        row("array cells", modelReader, wide + many("C#: 1\n", 2000), "rows or more");
        row("sub-models", modelReader, wide + many("{A,B}\n", 2000), "1000 sub-models");
        row("brackets", modelReader, wide + many("NOT (", 1000) + "[A] = 1", "200 deep");
        row("comparisons", modelReader, wide + many("[A] < [B] OR ", 5000) + "[A] = 1;", "too many cases");
        row("negatives", modelReader, many("A#: 1,~2\n", 1000) + many("IsNegative() OR ", 100'000), "too many cases");

        row("dump nesting", dumpReader, "<hierarchy>" + many("<a>", 9000) + many("</a>", 9000) + "</hierarchy>",
            "500 deep");
        row("dump widgets", dumpReader, "<hierarchy>" + many("<a/>", 1 << 20) + "</hierarchy>", "20000 widgets");

        row("diagram nesting", diagramReader, many("if (x)\n", 9000), "2000 nodes");
        row("diagram edges", diagramReader, "switch (x)\n" + many("case (#)\n", 9000) + "endswitch", "4000 edges");
        row("diagram variables", diagramReader, ":a <<d(" + many("v#,", 9000) + ")>>;", "500 variables");

        const QByteArray app =
            "{`format`: `droidatlas-app`, `package`: `a.b`, `name`: `A`, `start`: `s0`, `parts`: {`p`: [" +
            many("{`type`: `text`},", 499) + "{`type`: `text`}]}, `screens`: [";
        row("screen", appReader, json(app + "{`id`: `s0`, `widgets`: [" + many("`p`,", 90'000) + "`p`]}]}"),
            "500 widgets");
        row("app", appReader, json(app + many("{`id`: `s#`, `widgets`: [`p`]},", 9000) + "{}]}"), "200000 widgets");
        row("label", appReader, json(app + "{`id`: `s0`, `title`: `" + many("{item}", 100'000) + "`}]}"),
            "100000 characters");
    }

    void refusesPastALimit()
    {
        QFETCH(QString, command);
        QFETCH(QByteArray, input);
        QFETCH(QString, cause);
        writeFile(inputOf(command), input);
        verifyRefusal(command, cause);
    }

    void readsAFieldWithMegabytesOfText()
    {
        writeFile(inputOf(dumpReader), json("<hierarchy><node class=`EditText` bounds=`[0,0][9,9]` text=`" +
                                            many("a ", 10'000'000) + "`/></hierarchy>"));
        QCOMPARE(runCapped(dumpReader).exitCode, 0);
    }

    void noOutputReplacesAnInput()
    {
        QCOMPARE(runCapped("explore --demo travel --session kept --max-actions 5").exitCode, 0);
        QCOMPARE(runCapped("generate kept --goal recorded --output suite").exitCode, 0);
        const auto contents = [&] {
            return readFile(m_folder->filePath("kept")) + readFile(m_folder->filePath("suite/suite.json"));
        };
        const QByteArray before = contents();
        verifyRefusal("export kept --format json --output kept", "never replaces");
        verifyRefusal("dataflow kept --output ./kept", "never replaces");
        verifyRefusal("merge kept --output kept", "already exists");
        verifyRefusal("replay suite --junit suite/suite.json", "also an input");
        verifyRefusal("replay suite --junit missing/results.xml", "Cannot write");
        QVERIFY(contents() == before);
    }
};

ATLAS_TEST(LimitsTest)
#include "LimitsTest.moc"

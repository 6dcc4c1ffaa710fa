#include "Explored.h"
#include "base/Files.h"
#include "report/ReplayJunit.h"
#include "support/Test.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QXmlStreamReader>

using namespace atlas;
using namespace atlas::test;

class SuiteFilesTest : public QObject {
    Q_OBJECT

    static QString hostileText() { return "a\"b'c\\u0022 ${x} */ </script> =1+1 #: %1\n\x01\u2028😀"; }

    /// A suite in which every text is hostile, and that has a secret.
    static Suite hostileSuite()
    {
        Suite suite = exploredShop().suite("transitions");
        for (SuiteScreen& screen : suite.screens) {
            screen.name = hostileText();
        }
        for (TestCase& test : suite.tests) {
            test.purpose = hostileText();
            for (TestStep& step : test.steps) {
                step.expected.shows << hostileText();
                for (TestValue& value : step.values) {
                    if (suite.screens[step.screen].inputs[value.input].widget.kind == InputKind::Text) {
                        value.entry = step.expected.message.isEmpty() ? Entry{hostileText()} : Entry{{}, "SHOP_PIN"};
                    }
                }
            }
        }
        return suite;
    }

    static Finished runIn(const QString& folder, const QString& tool, const QStringList& arguments)
    {
        QProcess process;
        process.setWorkingDirectory(folder);
        process.start(tool, arguments);
        process.waitForFinished(120'000);
        return {process.error() == QProcess::UnknownError ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

private slots:
    void jsonComesBackAsItWas()
    {
        const QTemporaryDir folder;
        const SuiteFiles files = jsonFiles(hostileSuite());
        writeSuiteFiles(files, folder.path());
        QVERIFY(jsonFiles(readSuite(folder.path())) == files);

        writeSuiteFiles(jsonFiles(exploredShop().suite("dataflow")), folder.path());
        QCOMPARE(complaintsOf(replayOn(shopPath(), readSuite(folder.path()))), "");
    }

    void aFaultySuiteIsRefusedWithItsPlace()
    {
        const QTemporaryDir folder;
        SuiteFiles files = jsonFiles(exploredShop().suite("crashes"));
        const auto messageWith = [&](const QByteArray& from, const QByteArray& to) {
            SuiteFiles faulty = files;
            faulty["suite.json"].replace(from, to);
            writeSuiteFiles(faulty, folder.path());
            return failureOf([&] { readSuite(folder.path()); }).value_or(badInput({})).message();
        };
        QVERIFY(messageWith(R"("screen": "s1")", R"("screen": "s99")").contains("tests[0].steps[0].expect.screen"));
        QVERIFY(messageWith("screens/s1-1.xml", "../other.xml").contains("inside the suite's folder"));
        QVERIFY(messageWith(R"("launch")", R"("tap")").contains("tests[0].steps[0].screen"));
    }

    void editedFilesAreNeverLost()
    {
        const QTemporaryDir folder;
        writeSuiteFiles({{"old.yaml", "1"}, {"edited.yaml", "1"}}, folder.path());
        writeFile(folder.filePath("edited.yaml"), "mine");
        QVERIFY(failureOf([&] { writeSuiteFiles({{"edited.yaml", "2"}}, folder.path()); }));
        QVERIFY(QFile::exists(folder.filePath("old.yaml")));
        writeSuiteFiles({{"new.yaml", "2"}}, folder.path());
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList({"edited.yaml", "new.yaml"}));
        QCOMPARE(readFile(folder.filePath("edited.yaml")), "mine");
    }

    void aPhysicalPhonesContentIsBlanked()
    {
        const QString app = editedShop(
            R"({"type": "text", "label": "Ask at the counter"})",
            R"({"type": "list", "label": "Chat", "items": ["Ann", "Bo", "Cy", "Di"], "details": ["Biopsy on Monday", "Lunch at noon", "Call me later", "See you soon"], "do": "home"})");
        Setup setup = study::virtualSetup();
        setup.physical = true;
        const Suite suite = Explored(app, setup).suite("transitions");
        for (const auto& [name, bytes] : jsonFiles(suite)) {
            QVERIFY2(!bytes.contains("Biopsy"), qPrintable(name));
        }
        const QTemporaryDir folder;
        writeSuiteFiles(jsonFiles(suite), folder.path());
        QCOMPARE(complaintsOf(replayOn(app, readSuite(folder.path()))), "");
        for (const auto& [name, bytes] : filesOf(suite, SuiteFormat::Appium)) {
            QVERIFY2(!bytes.contains("Biopsy") && !bytes.contains(R"(text("0"))"), qPrintable(name));
        }
    }

    void junitHasExpectedAndActualScreens()
    {
        const Suite suite = hostileSuite();
        QXmlStreamReader reader(junitOf(suite, replayOn(shopPath(), suite, {.reset = Reset::Clear})));
        QStringList failures;
        int skipped = 0;
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"failure") {
                failures << reader.readElementText();
            }
            skipped += reader.isStartElement() && reader.name() == u"skipped" ? 1 : 0;
        }
        QVERIFY(!reader.hasError() && skipped > 0);
        QVERIFY(failures.value(0).contains("Expected: a\"b") && failures.value(0).contains("Actual: a\"b"));
    }

    void pythonReadsTheTextThatWasMeant()
    {
        if (QStandardPaths::findExecutable("python3").isEmpty()) {
            QSKIP("python3 is not installed");
        }
        const QTemporaryDir folder;
        writeSuiteFiles(filesOf(hostileSuite(), SuiteFormat::Appium), folder.path());
        writeFile(folder.filePath("meant.txt"), hostileText().toUtf8());
        const Finished python = runIn(folder.path(), "python3", {"-c", R"(
import ast, re
trees = [ast.parse(open(name, encoding='utf-8').read()) for name in ('test_transitions.py', 'conftest.py', 'robot.py')]
meant = open('meant.txt', encoding='utf-8', newline='').read()
calls = [n for n in ast.walk(trees[0]) if isinstance(n, ast.Call) and isinstance(n.func, ast.Attribute)]
assert {c.func.attr for c in calls} <= {n.name for n in ast.walk(trees[2]) if isinstance(n, ast.FunctionDef)}
assert any(c.func.attr == 'type' and getattr(c.args[1], 'value', None) == meant for c in calls)
assert any(c.func.attr == 'shows' and re.fullmatch(c.args[0].value, meant) for c in calls)
)"});
        QVERIFY2(python.exitCode == 0, qPrintable(python.err));
        const QByteArray code = readFile(folder.filePath("test_transitions.py"));
        QVERIFY(code.contains("secret(\"SHOP_PIN\")") && code.contains("@pytest.mark.risky"));
    }

    void maestroFlowsAreYaml()
    {
        const QTemporaryDir folder;
        if (runIn(folder.path(), "python3", {"-c", "import yaml"}).exitCode != 0) {
            QSKIP("PyYAML is not installed");
        }
        writeSuiteFiles(filesOf(hostileSuite(), SuiteFormat::Maestro), folder.path());
        writeFile(folder.filePath("meant.txt"), hostileText().replace("${", "\\${").toUtf8());
        const Finished python = runIn(folder.path(), "python3", {"-c", R"(
import glob, yaml
flows = {name: list(yaml.safe_load_all(open(name, encoding='utf-8'))) for name in glob.glob('**/*.yaml', recursive=True)}
assert flows.pop('config.yaml')[0]['executionOrder']['flowsOrder']
assert all(('tags' in header) == name.startswith('risky/') for name, (header, commands) in flows.items())
typed = {c.get('inputText') for header, commands in flows.values() for c in commands if isinstance(c, dict)}
assert typed == {None, open('meant.txt', encoding='utf-8', newline='').read(), '${MAESTRO_SHOP_PIN}'}, typed
)"});
        QVERIFY2(python.exitCode == 0, qPrintable(python.err));
    }

    void javacParsesTheUiAutomatorTests()
    {
        if (QStandardPaths::findExecutable("javac").isEmpty()) {
            QSKIP("javac is not installed");
        }
        const QTemporaryDir folder;
        writeSuiteFiles(filesOf(hostileSuite(), SuiteFormat::UiAutomator), folder.path());
        const Finished javac = runIn(folder.filePath("src/androidTest/java/droidatlas/suite"), "javac",
                                     {"-encoding", "UTF-8", "-proc:none", "-XDshould-stop.ifNoError=PARSE",
                                      "-XDshould-stop.ifError=PARSE", "TransitionsTest.java", "Robot.java"});
        QVERIFY2(javac.exitCode == 0, qPrintable(javac.err));
    }
};

ATLAS_TEST(SuiteFilesTest)
#include "SuiteFilesTest.moc"

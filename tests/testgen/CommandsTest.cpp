#include "Explored.h"
#include "base/Files.h"
#include "support/Test.h"

using namespace atlas;
using namespace atlas::test;

class CommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_session = m_folder.filePath("shop.atlas");

private slots:
    void initTestCase()
    {
        QCOMPARE(runDroidatlas({"explore", "--demo", shopPath(), "--session", m_session}).exitCode, 1);
    }

    void aSuiteReplaysOnItsDemoAndFailsOnAnother()
    {
        const QString suite = m_folder.filePath("suite");
        const QString junit = m_folder.filePath("junit.xml");
        const Finished generated =
            runDroidatlas({"generate", m_session, "--goal", "transitions", "--format", "json", "--output", suite});
        QVERIFY2(generated.out.contains("lower bound"), qPrintable(generated.err));
        QCOMPARE(runDroidatlas({"replay", suite}).exitCode, 0);
        QCOMPARE(runDroidatlas({"replay", suite, "--demo", editedShop(R"({"go": "basket"})", R"({"go": "help"})"),
                                "--junit", junit})
                     .exitCode,
                 1);
        QVERIFY(readFile(junit).contains("Actual: Help"));
        QCOMPARE(runDroidatlas({"replay", m_folder.path()}).exitCode, 2);
    }

    void probingAddsToTheSession()
    {
        const QString diagram = m_folder.filePath("flow.puml");
        const Finished probed = runDroidatlas({"dataflow", m_session, "--probe", "--output", diagram});
        QVERIFY2(probed.exitCode == 0 && probed.out.contains("cu     Basket"), qPrintable(probed.out + probed.err));
        QVERIFY(readFile(diagram).startsWith("@startuml"));
    }

    void aLabelOfAnInstrumentedAppDirectsTests()
    {
        const QString app = editedApp(fixture("testgen/apps/diary.json"), R"("do": "figures")",
                                      R"("do": {"open": "com.android.chrome"})");
        const QString session = m_folder.filePath("diary.atlas");
        QCOMPARE(runDroidatlas({"explore", "--demo", app, "--session", session}).exitCode, 0);
        const auto endsOf = [&](const QString& label) {
            const QString folder = m_folder.filePath(label);
            runDroidatlas({"generate", session, "--goal", "label:" + label, "--output", folder});
            const Suite suite = readSuite(folder);
            QStringList steps{runDroidatlas({"replay", folder}).exitCode == 0 ? "passes" : "fails"};
            for (const TestStep& step : suite.tests.at(0).steps) {
                steps << describe(suite, step);
            }
            return steps.join(", ");
        };
        // A keyword, a class and a method.
        QCOMPARE(endsOf("Intent"), "passes, Launch, Tap Figures");
        QCOMPARE(endsOf("OptionsScreen"), "passes, Launch, Tap Options");
        QCOMPARE(endsOf("WriteScreen.onTapSave"), "passes, Launch, Tap New entry, Tap Save");
    }

    void diffExitsWithOneOnADifference()
    {
        const QString changed = m_folder.filePath("changed.atlas");
        runDroidatlas({"explore", "--demo", editedShop("qty > 9999", "false"), "--session", changed});
        QCOMPARE(runDroidatlas({"diff", m_session, m_session}).exitCode, 0);
        QCOMPARE(runDroidatlas({"diff", m_session, changed}).exitCode, 1);
    }

    void aDiagramNeedsNoSession()
    {
        const QString output = m_folder.filePath("paths");
        QCOMPARE(runDroidatlas({"generate", "--diagram", fixture("testgen/diagrams/billing.puml"), "--output", output})
                     .exitCode,
                 0);
        QVERIFY(readFile(output + "/paths.json").contains("defined-twice"));
    }
};

ATLAS_TEST(CommandsTest)
#include "CommandsTest.moc"

#include "base/Files.h"
#include "support/Test.h"

#include <QDir>
#include <QTemporaryDir>

using namespace atlas;

/// The commands one after the other, as a script runs them: in the C locale, by relative paths, in an awkward folder.
class ScriptTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder{QDir::tempPath() + "/şık 测试 %1 #?-XXXXXX"};
    const QString m_formerFolder = QDir::currentPath();
    const QString m_session = "é 1.atlas";

    static test::Finished run(const QStringList& arguments) { return test::runDroidatlas(arguments, {"LC_ALL=C"}); }

private slots:
    void initTestCase()
    {
        QVERIFY(QDir::setCurrent(m_folder.path()));
        QCOMPARE(run({"explore", "--demo", "pharmacy", "--session", m_session}).exitCode, 1);
    }

    void cleanupTestCase() { QDir::setCurrent(m_formerFolder); }

    void exportsByTheExtension_data()
    {
        QTest::addColumn<QString>("extension");
        QTest::addColumn<QByteArray>("mark");
        QTest::newRow("json") << "json" << QByteArray("droidatlas-model");
        QTest::newRow("dot") << "dot" << QByteArray("digraph");
        QTest::newRow("pdf") << "pdf" << QByteArray("%PDF");
        QTest::newRow("junit") << "xml" << QByteArray("<testsuite");
    }

    void exportsByTheExtension()
    {
        QFETCH(QString, extension);
        QFETCH(QByteArray, mark);
        const test::Finished exported = run({"export", m_session, "--output", "ö ut." + extension});
        QCOMPARE(exported.out + exported.err, "");
        QCOMPARE(exported.exitCode, 0);
        QVERIFY(readFile("ö ut." + extension).contains(mark));
    }

    void aKnownCrashFailsItsReplay()
    {
        QCOMPARE(run({"generate", m_session, "--goal", "crashes", "--format", "json", "--output", "a/sü ite"}).exitCode,
                 0);
        QCOMPARE(run({"replay", "a/sü ite", "--junit", "r ü.xml"}).exitCode, 1);
        QVERIFY(readFile("r ü.xml").contains("<failure"));
    }

    void aSessionDoesNotDifferFromItselfOrFromItsMerge()
    {
        QCOMPARE(run({"merge", m_session, m_session, "--output", "ä ll.atlas"}).exitCode, 0);
        for (const QString& other : {m_session, QString("ä ll.atlas")}) {
            const test::Finished compared = run({"diff", m_session, other});
            QCOMPARE(compared.out, "No difference.\n");
            QCOMPARE(compared.exitCode, 0);
        }
    }
};

ATLAS_TEST(ScriptTest)
#include "ScriptTest.moc"

#include "base/Files.h"
#include "render/Exporter.h"
#include "session/Journal.h"
#include "support/Test.h"

#include <QImage>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace atlas;

class ExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    const QString m_session = m_folder.filePath("run.atlas");

    test::Finished exportTo(const QString& name, const QStringList& more = {}) const
    {
        return test::runDroidatlas(QStringList{"export", m_session, "--output", m_folder.filePath(name)} + more);
    }

private slots:
    void initTestCase()
    {
        const auto run =
            test::runDroidatlas({"explore", "--demo", "pharmacy", "--max-actions", "25", "--session=" + m_session});
        QVERIFY2(run.exitCode <= 1, qPrintable(run.err));
    }

    void writesEachFormat_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("sign");
        QTest::newRow("m.json") << "" << "droidatlas-model";
        QTest::newRow("m.DOT") << "" << "digraph";
        QTest::newRow("m.svg") << "" << "<image";
        QTest::newRow("m.png") << "" << "IHDR";
        QTest::newRow("m.pdf") << "" << "%PDF";
        QTest::newRow("m.scxml") << "" << "<scxml";
        QTest::newRow("m.puml") << "" << "@startuml";
        QTest::newRow("m.html") << "" << "data:image/jpeg";
        QTest::newRow("m.xml") << "" << "<testsuites";
        QTest::newRow("m.csv") << "" << "simulated_device_seconds";
        QTest::newRow("walker.json") << "--format graphwalker" << "sourceVertexId";
        QTest::newRow("screens.csv") << "--chart screens" << "id,name";
        QTest::newRow("chart.svg") << "--format chart" << "Device time (simulated)";
        QTest::newRow("chart.pdf") << "--format chart --chart screens" << "%PDF";
    }

    void writesEachFormat()
    {
        QFETCH(QString, options);
        QFETCH(QString, sign);
        const auto run = exportTo(QTest::currentDataTag(), options.split(' ', Qt::SkipEmptyParts));
        QCOMPARE(run.err, "");
        QCOMPARE(run.exitCode, 0);
        QVERIFY(readFile(m_folder.filePath(QTest::currentDataTag())).contains(sign.toUtf8()));
    }

    void neverReplacesASession()
    {
        const QByteArray before = readFile(m_session);
        QVERIFY(QFile::link(m_session, m_folder.filePath("link.json")));
        for (const char* name : {"run.atlas", "link.json", "run.atlas-wal"}) {
            const auto run = exportTo(name, {"--format", "json"});
            QCOMPARE(run.exitCode, 2);
            QVERIFY(run.err.contains("never replaces"));
        }
        QCOMPARE(readFile(m_session), before);
    }

    void explainsBadRequests()
    {
        QVERIFY(exportTo("m.docx").err.contains("names no format"));
        QVERIFY(exportTo("c.jpg", {"--format", "chart"}).err.contains(".png, .svg or .pdf"));
        QCOMPARE(exportTo("no/such/folder.json").exitCode, 2);
        QVERIFY(!QFile::exists(m_folder.filePath("c.jpg")));
    }

    void aWindowsExportIsNeverLost()
    {
        const QString chart = m_folder.filePath("late.png");
        {
            Exporter exporter;
            QSignalSpy failed(&exporter, &Exporter::failed);
            exporter.start(m_folder.filePath("missing.atlas"), chart, ExportFormat::Json);
            QVERIFY(failed.wait());
            exporter.start(m_session, chart, ExportFormat::Chart, {.comparedSession = m_session});
        }
        QVERIFY(QImage(chart).width() > 800);
    }

    void leavesOutAPhysicalPhonesScreenshots()
    {
        const auto picture = [this](const QStringList& options) {
            exportTo("phone.svg", options);
            return readFile(m_folder.filePath("phone.svg"));
        };
        const QByteArray withScreenshots = picture({});
        {
            Journal journal(m_session, Journal::Access::Write);
            Setup setup = journal.setup();
            setup.physical = true;
            journal.addSetup(setup);
        }
        QVERIFY(picture({}) != withScreenshots);
        QCOMPARE(picture({"--include-content"}), withScreenshots);
        QVERIFY(exportTo("phone.html").err.contains("physical phone"));
        QVERIFY(readFile(m_folder.filePath("phone.html")).contains("content are left out"));
    }
};

ATLAS_TEST(ExportTest)
#include "ExportTest.moc"

#include "Explored.h"
#include "base/Files.h"
#include "support/AdbServer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace atlas;
using namespace atlas::test;

/// `replay` through a real adb server.
class OverAdbTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_suite = m_folder.filePath("suite");
    QString m_ledger = m_folder.filePath("ledger.json");

    QJsonObject ledgerOf(AdbServer& server, const QString& serial) const
    {
        server.stopPhone(serial);
        return QJsonDocument::fromJson(readFile(m_ledger)).object()["apps"].toArray().first().toObject();
    }

private slots:
    void initTestCase() { writeSuiteFiles(jsonFiles(exploredShop().suite("transitions")), m_suite); }

    void aSuitePassesWithEitherDriver_data()
    {
        QTest::addColumn<QString>("driver");
        QTest::newRow("stock") << "stock";
        QTest::newRow("resident") << "resident";
    }

    void aSuitePassesWithEitherDriver()
    {
        QFETCH(QString, driver);
        AdbServer server;
        server.addPhone({"--app", shopPath(), "--resident"});
        const Finished run = runDroidatlas({"replay", m_suite, "--driver", driver, "--reset", "clear", "--allow-risky"},
                                           server.environment());
        QVERIFY2(run.exitCode == 0 && run.out.contains("0 failed, 0 skipped"), qPrintable(run.out + run.err));
    }

    void aPhysicalPhoneIsLeftAsItWas()
    {
        AdbServer server;
        const QString serial = server.addPhone({"--app", shopPath(), "--physical", "--ledger", m_ledger});
        const auto replayed = [&](const QString& goal, const QStringList& more = {}) {
            const QString folder = m_folder.filePath(goal.section(':', -1));
            writeSuiteFiles(jsonFiles(exploredShop().suite(goal)), folder);
            return runDroidatlas(QStringList{"replay", folder, "--driver", "stock"} + more, server.environment()).out;
        };
        QVERIFY(replayed("activity:HelpActivity").contains("1 passed"));
        // Had the data been erased, the introduction would be back.
        QVERIFY(replayed("activity:IntroActivity").contains("expected Introduction; found Shop"));
        QVERIFY(replayed("activity:BasketActivity").contains("Run with --mode test"));
        QVERIFY(replayed("activity:GoodbyeActivity", {"--mode", "test"}).contains("--allow-risky"));
        replayed("transitions");

        const QJsonObject ledger = ledgerOf(server, serial);
        QCOMPARE(ledger["riskyTaps"].toArray(), QJsonArray());
        QCOMPARE(ledger["stored"].toObject(), QJsonObject({{"gift", "false"}, {"seen", "true"}}));
        for (const auto transition : ledger["transitions"].toArray()) {
            QVERIFY(transition.toObject().value("label") != "Continue" ||
                    transition.toObject().value("firstMs").isNull());
        }
    }
};

ATLAS_TEST(OverAdbTest)
#include "OverAdbTest.moc"

#include "Samples.h"

#include "apk/AppFiles.h"
#include "apk/Instrument.h"
#include "apk/Zip.h"
#include "base/Files.h"
#include "support/Test.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

using namespace atlas;

class InstrumentTest : public QObject {
    Q_OBJECT

    Scratch m_folder;
    QString m_output = m_folder.file("out.apk");

    QString shopWith(const QString& name, const QByteArray& dex, const QString& split = {})
    {
        QString path = m_folder.file(name);
        test::buildShop(path, split);
        Zip apk(path, path, Zip::Access::Write);
        apk.put("classes.dex", dex);
        apk.put("META-INF/OLD.SF", "An old signature");
        apk.save();
        return path;
    }

    static QString refusalOf(const QString& path, const QString& output)
    {
        const auto failure = test::failureOf([&] { instrument(path, output, {}); });
        return failure ? failure->message() : "not refused";
    }

private slots:
    void cleanup() { QFile::remove(m_output); }

    void writesASignedCopyWithTheSameResources()
    {
        const QString path = shopWith("shop.apk", test::sampleDex());
        const Instrumented result = instrument(path, m_output, {.includes = {"org.library"}});
        QCOMPARE(result.inventory.methods.size(), 9U);
        QCOMPARE(result.inventory.activities.size(), 4U);
        test::outputOf("apksigner", {"verify", m_output});
        test::outputOf("zipalign", {"-c", "-p", "4", m_output});

        const Zip before(path, path);
        const Zip after(m_output, m_output);
        for (const QString name : {"AndroidManifest.xml", "resources.arsc"}) {
            QCOMPARE(after.read(name), before.read(name));
        }
        QVERIFY(after.read("classes2.dex").contains("Ldroidatlas/Reporter;") && !after.has("META-INF/OLD.SF"));
        QVERIFY(inventoryFromJson(QJsonDocument::fromJson(after.read(inventoryEntry)).object()) == result.inventory);
        QVERIFY(refusalOf(m_output, m_folder.file("twice.apk")).contains("already instrumented"));
    }

    void signsEveryPartOfASplitApp()
    {
        const QString folder = m_folder.file("splits");
        QDir().mkpath(folder);
        shopWith("splits/base.apk", test::sampleDex(), folder + "/german.apk");
        QVERIFY(refusalOf(folder, m_output).contains("split app"));
        instrument(folder, m_folder.file("out.apks"), {});
        const AppFiles app(m_folder.file("out.apks"));
        QCOMPARE(app.parts().size(), 2U);
        test::outputOf("apksigner", {"verify", app.parts().back().path});
    }

    void leavesNoFileAfterARefusal()
    {
        const QString path = shopWith("damaged.apk", test::sampleDex().first(500));
        QVERIFY(refusalOf(path, m_output).startsWith("Cannot instrument classes.dex in " + path));
        QVERIFY(refusalOf(path, path).contains("would be lost"));
        test::buildShop(path);
        QVERIFY(refusalOf(path, m_output).contains("has no code in com.shop"));
        QVERIFY(!QFile::exists(m_output));
    }
};

ATLAS_TEST(InstrumentTest)
#include "InstrumentTest.moc"

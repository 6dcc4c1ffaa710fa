#include "Samples.h"

#include "apk/AppFiles.h"
#include "apk/Zip.h"
#include "base/Files.h"
#include "support/Test.h"

#include <QDir>
#include <QtEndian>

using namespace atlas;

class AppFilesTest : public QObject {
    Q_OBJECT

    Scratch m_folder;
    QString m_whole = m_folder.file("shop.apk");
    QString m_splits = m_folder.file("splits");

    static QString refusalOf(const QString& path)
    {
        const auto failure = test::failureOf([&] { const AppFiles app(path); });
        return failure && failure->kind() == Failure::Kind::BadInput ? failure->message() : "not refused";
    }

private slots:
    void initTestCase()
    {
        test::buildShop(m_whole);
        QDir().mkpath(m_splits);
        test::buildShop(m_splits + "/z-base.apk", m_splits + "/a-german.apk");
    }

    void readsTheManifest()
    {
        const AppManifest manifest = AppFiles(m_whole).manifest();
        QCOMPARE(manifest.package, "com.shop.debug");
        QCOMPARE(manifest.launcher, "com.shop.ui.Home");
        QCOMPARE(manifest.permissions, QStringList({"android.permission.CAMERA", "android.permission.READ_CONTACTS"}));
        const std::vector<DeclaredActivity> expected{
            {"com.google.android.gms.ads.AdActivity"},
            {"com.shop.debug.Plain"},
            {"com.shop.debug.Retired"},
            {"com.shop.ui.Home", LaunchMode::SingleTask, {"com.shop.debug.Icon"}}};
        QVERIFY(manifest.activities == expected);
    }

    void readsTheStrings()
    {
        const std::vector<AppString> expected{
            {"app_name", "Shop"}, {"hint_voucher", "Your \"voucher\" code"}, {"styled", "Pay now"}};
        QVERIFY(AppFiles(m_whole).strings() == expected);
    }

    void readsASplitAppFromAFolderOrAZip()
    {
        const QString bundle = m_folder.file("shop.apks");
        Zip zip(bundle, bundle, Zip::Access::Write);
        zip.putFile("splits/base-de.apk", m_splits + "/a-german.apk");
        zip.putFile("splits/base-master.apk", m_splits + "/z-base.apk");
        zip.putFile("splits/base-master_2.apk", m_splits + "/z-base.apk");
        zip.putFile("standalones/standalone-hdpi.apk", m_whole);
        zip.save();
        for (const QString& path : {m_splits, bundle}) {
            const AppFiles app(path);
            QCOMPARE(app.parts().size(), 2U);
            QCOMPARE(app.parts().back().manifest.split, "config.de");
            QCOMPARE(app.manifest().launcher, "com.shop.ui.Home");
            QCOMPARE(app.strings().size(), 3U);
        }
        QVERIFY(refusalOf(m_splits + "/a-german.apk").contains("but not its base"));
    }

    void refusesBadFiles_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray good = readFile(m_whole);
        const qsizetype directory = good.indexOf("PK\1\2");
        const auto withNumber = [&](qsizetype at, auto number) {
            QByteArray bytes = good;
            qToLittleEndian(number, bytes.data() + at);
            return bytes;
        };
        QTest::newRow("text") << QByteArray("<html>Not found</html>") << "not an APK";
        QTest::newRow("truncated") << good.left(good.size() / 2) << "cut short";
        QTest::newRow("encrypted") << withNumber(directory + 8, quint16{1}) << "encrypted";
        QTest::newRow("huge entry") << withNumber(directory + 24, quint32{1} << 30U) << "larger than the limit";
        QTest::newRow("lying entry") << withNumber(directory + 24, quint32{10}) << "Cannot unpack";
        QTest::newRow("damaged") << withNumber(100, quint32{0}) << "Cannot unpack";
    }

    void refusesBadFiles()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString path = m_folder.file("bad.apk");
        writeFile(path, bytes);
        const QString message = refusalOf(path);
        QVERIFY2(message.contains(cause) && message.contains(path), qPrintable(message));
    }

    void refusesAnOversizedFileUnread()
    {
        QFile sparse(m_folder.file("huge.apk"));
        QVERIFY(sparse.open(QIODevice::WriteOnly) && sparse.resize(apkSizeLimit + 1));
        QVERIFY(refusalOf(sparse.fileName()).contains("limit of 2048 MB"));
    }

    void saysWhatToInstall()
    {
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", m_splits.toUtf8());
        qunsetenv("ANDROID_HOME");
        const auto failure = test::failureOf([&] { const AppFiles app(m_whole); });
        qputenv("PATH", path);
        QVERIFY(failure && failure->remedy().contains("apt install aapt"));
    }

    void theCommandLineBuildsAProfileAndKeepsWhatIsInIt()
    {
        const Scratch folder;
        const QString profile = folder.file("shop.json");
        test::buildShop(folder.file("shop.apk"));
        writeFile(profile, R"({"format": "droidatlas-profile", "version": 1, "rules": [{"deny": {"label": "Mine"}}]})");
        const test::Finished run = test::runDroidatlas({"profile", folder.file("shop.apk"), "--output", profile});
        QCOMPARE(run.exitCode, 0);
        for (const char* words : {R"("launcher": "com.shop.ui.Home")", "singleTask", "READ_CONTACTS"}) {
            QVERIFY2(run.out.contains(words), words);
        }
        QVERIFY(readFile(profile).contains("Mine") && readFile(profile).contains("AdActivity"));
    }
};

ATLAS_TEST(AppFilesTest)
#include "AppFilesTest.moc"

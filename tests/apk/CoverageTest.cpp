#include "Samples.h"

#include "adb/Shell.h"
#include "android/AndroidDevice.h"
#include "android/HitReader.h"
#include "android/Installation.h"
#include "apk/Zip.h"
#include "base/Files.h"
#include "explore/Simulation.h"
#include "report/CodeReport.h"
#include "report/ModelJson.h"
#include "session/Archive.h"
#include "support/Test.h"
#include "virtual/Apps.h"
#include "virtual/Phone.h"

#include <QDir>
#include <QJsonArray>

#include <pugixml.hpp>

using namespace atlas;

class CoverageTest : public QObject {
    Q_OBJECT

    /// Lets a test see the services that are opened on a phone, and replace them.
    struct Tap final : Transport {
        explicit Tap(const QString& app) : phone(virt::loadApp(app), {.residentInstalled = true}) {}

        QString serial() const override { return "tapped"; }
        QStringList features() override { return phone.transport().features(); }
        std::unique_ptr<Stream> open(const QByteArray& service) override
        {
            services += service + '\n';
            const bool isMoved = service.contains("pm path") && !apk.isEmpty();
            return phone.transport().open(isMoved ? "shell,v2,raw:echo package:" + apk : service);
        }

        virt::Phone phone;
        QByteArray services;
        QByteArray apk; ///< Where the phone is to say that the app is.
    };

    Scratch m_folder;
    QString m_album = test::fixture("apk/apps/album.json");
    QString m_session = m_folder.file("album.atlas");

    static void explore(Tap& tap, std::unique_ptr<Journal> journal, QStringList& notes)
    {
        const DriverOptions options{.package = "com.shop.debug",
                                    .residentInstalled = true,
                                    .note = [&](const QString& text) { notes << text; }};
        const auto device = openAndroidDevice(tap, tap.phone.clock(), options);
        Exploration exploration(std::move(journal));
        simulate(exploration, std::array{device.get()}, Secrets());
    }

    static Setup albumSetup()
    {
        return {.package = "com.shop.debug",
                .simulated = true,
                .limits = {.mode = Mode::Test},
                .dictionary = builtInDictionary()};
    }

    QString albumWith(const QString& from, const QString& to)
    {
        QString path = m_folder.file("changed.json");
        writeFile(path, readTextFile(m_album).replace(from, to).toUtf8());
        return path;
    }

private slots:
    void initTestCase()
    {
        Tap tap(m_album);
        QStringList notes;
        explore(tap, std::make_unique<Journal>(m_session, albumSetup()), notes);
        QCOMPARE(notes, QStringList());
    }

    void countsWhatRanAndListsWhatDidNot()
    {
        const Archive archive(m_session);
        const Atlas& atlas = archive.atlas();
        QStringList missed;
        for (std::size_t index = 0; index < atlas.code.methods.size(); ++index) {
            if (!atlas.code.methods[index]) {
                missed << atlas.code.inventory->methods[index].className;
            }
        }
        QCOMPARE(missed, QStringList{"com.shop.debug.ui.AdminScreen"});
        QCOMPARE(describeAppCoverage(atlas), "Activities: 3 of 4 (75%). Simulated methods: 7 of 8 (87%).");
        QCOMPARE(atlas.history[1].methods, 1);

        const QJsonObject json = modelJson(atlas);
        QCOMPARE(json["activities"][3]["reached"], false);
        QCOMPARE(json["code"]["packages"][0]["classes"][0]["name"], "AdminScreen");
        QStringList labelled;
        for (const QJsonValue transition : json["transitions"].toArray()) {
            if (transition["labels"].toArray().contains("Intent")) {
                labelled << transition["guard"]["text"].toString();
            }
        }
        QCOMPARE(labelled, QStringList{"Large is on"});
    }

    void writesJacocoXml()
    {
        pugi::xml_document document;
        QVERIFY(document.load_string(jacocoOf(Archive(m_session).atlas())));
        const auto number = [&](const char* path) { return pugi::xpath_query(path).evaluate_number(document); };
        QCOMPARE(number("/report/counter[@type='METHOD']/@covered"), 7);
        QCOMPARE(number("sum(//method/counter/@covered)"), 7);
        QCOMPARE(number("/report/counter[@type='CLASS']/@missed"), 1);
        QCOMPARE(number("//class[@name='com/shop/debug/ui/AdminScreen']/method[@desc='()V']/counter/@missed"), 1);
        QVERIFY(test::failureOf([] { jacocoOf({}); }));
    }

    void keepsTheCountOnResumingButNotAfterAnUpdate()
    {
        const QString session = m_folder.file("resumed.atlas");
        QVERIFY(QFile::copy(m_session, session));
        QStringList notes;
        Tap same(m_album);
        explore(same, std::make_unique<Journal>(session, Journal::Access::Write), notes);
        QCOMPARE(Archive(session).atlas().history.back().methods, 7);
        Tap updated(albumWith(R"("id": "admin")", R"("id": "staff")"));
        explore(updated, std::make_unique<Journal>(session, Journal::Access::Write), notes);
        QCOMPARE(Archive(session).atlas().history.back().methods, 1);
    }

    void readsTheManifestOfAPulledApkOrSaysWhyNot()
    {
        Tap tap(albumWith("true", "false"));
        tap.apk = "/data/local/tmp/shop.apk";
        QStringList notes;
        explore(tap, std::make_unique<Journal>(m_folder.file("unread.atlas"), albumSetup()), notes);
        QVERIFY(notes.value(0).contains("APK could not be read"));
        QVERIFY(Archive(m_folder.file("unread.atlas")).atlas().complete);

        test::buildShop(m_folder.file("shop.apk"));
        pushFile(tap, m_folder.file("shop.apk"), "/data/local/tmp/shop.apk");
        QCOMPARE(pullInventory(tap, {"com.shop.debug"}).activities.back().name, "com.shop.ui.Home");
    }

    void installsSplitsTogetherAndNeverUninstalls()
    {
        const QString folder = m_folder.file("splits");
        QDir().mkpath(folder);
        test::buildShop(folder + "/base.apk", folder + "/german.apk");
        Tap tap(albumWith("true", "false"));
        installApp(tap, AppFiles(folder));
        QCOMPARE(tap.services.count("pm install-write"), 2);
        QCOMPARE(tap.services.count("pm install-commit"), 1);

        Zip base(folder + "/base.apk", "base", Zip::Access::Write);
        base.put(inventoryEntry, "{}");
        base.save();
        for (const QString& path : {folder, QString(folder + "/base.apk")}) {
            const auto failure = test::failureOf([&] { installApp(tap, AppFiles(path)); });
            QVERIFY(failure && failure->remedy().contains("adb -s tapped uninstall com.shop.debug"));
        }
        QVERIFY(!tap.services.contains("uninstall") && !tap.services.contains("clear"));
    }

    void noticesLostRepeatedAndForeignLines()
    {
        LogcatParser parser;
        parser.feed("01-02 10:00:00.000  4100  4133 I droidatlas: 77 0 5 1\n"
                    "01-02 10:00:00.100  4100  4133 I droidatlas: 77 3 1 9\r\n"
                    "01-02 10:00:00.100  4100  4133 I droidatlas: 77 3 2\n"
                    "01-02 10:00:00.200  4200  4201 I droidatlas: 78 0 3\n"
                    "01-02 10:00:00.200  4300  4301 I droidatlas: 77 0 four\n"
                    "01-02 10:00:00.300  4100  4100 I droidatlas: 77 4 6\n");
        const Hits hits = HitReader(77).read(parser.takeHitLines());
        QCOMPARE(hits.methods, std::vector({1, 5, 6, 9}));
        QCOMPARE(hits.lostLines, 2);
    }

    void expectsLessOfAnActionThatStoppedReachingNewCode()
    {
        CodeRecord code;
        const auto inventory = std::make_shared<const Inventory>(Inventory{.methods = std::vector<AppMethod>(3)});
        code.add({.inventory = inventory});
        for (const int method : {0, 0, 0, 1, 99}) {
            code.add({.hits = {inventory->build(), {method}}});
        }
        QCOMPARE(code.coveredMethods(), 2);
        QCOMPARE(code.promise(std::array{1, 4}), 1.0);
        QCOMPARE(code.promise(std::array{1, 2, 3}), 0.5);
        QCOMPARE(CodeRecord().promise(std::array{1, 2, 3}), 1.0);
    }
};

ATLAS_TEST(CoverageTest)
#include "CoverageTest.moc"

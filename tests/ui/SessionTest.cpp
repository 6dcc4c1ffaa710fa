#include "ui/Tester.h"

#include "base/Files.h"
#include "session/Archive.h"
#include "workbench/UserFiles.h"

#include <QFileInfo>

using namespace atlas;
using namespace atlas::test;

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void addsAClassMidRunThatUnlocksAScreenThenExportsAndReopens()
    {
        Tester user;
        QCOMPARE(user.text("app"), "pharmacy");
        user.click("takeOverButton");
        user.clickOnPhone("Welcome", "Browse offers");
        EVENTUALLY(user.isOn("Offers"));
        QVERIFY(!user.screen("Spring offer"));

        user.click("addClassButton");
        user.choose("domain", user.screen("Offers")->inputs.at(0).domain);
        user.type("name", "leaflet");
        user.type("values", "SPRING-24");
        EVENTUALLY(user.text("dialogNote").contains("Finished rows are kept"));
        user.click("accept");
        user.select("Offers");
        user.trigger("exploreFromScreen");
        EVENTUALLY(user.screen("Spring offer"));
        user.click("stopButton");
        EVENTUALLY(user.text("goButton") == "Resume");

        user.trigger("export-json");
        user.chooseFile(user.file("model"));
        EVENTUALLY(user.text("bannerMessage").startsWith("Exported"));
        QVERIFY(readFile(user.file("model.json")).contains("Spring offer"));

        const QFileInfo session(user.bench().sessionPath());
        QVERIFY(user.text("status").endsWith("saved to " + session.fileName()));
        user.reopen();
        user.clickRow("recentList", session.completeBaseName());
        user.select("Offers");
        QVERIFY(user.row("arrayTable", "leaflet|Apply|→ Spring offer").isValid());
    }

    void stepsPausesAndResumes()
    {
        Tester user;
        user.pauseInShop();
        const auto actions = [&] { return user.bench().atlas()->history.back().actions; };
        const int before = actions();
        user.click("stepButton");
        EVENTUALLY(actions() > before);
        QCOMPARE(user.text("goButton"), "Continue");
        QVERIFY(user.text("progressText").endsWith("paused"));

        user.click("stopButton");
        EVENTUALLY(user.text("goButton") == "Resume");
        const QString path = user.bench().sessionPath();
        user.finishRun();
        QCOMPARE(user.bench().sessionPath(), path);
        QVERIFY(user.screen("Thanks"));
    }

    void closingDuringARunLosesNothing()
    {
        Tester user;
        user.click("goButton");
        EVENTUALLY(user.bench().atlas()->screens.size() > 2);
        const QString path = user.bench().sessionPath();
        const int actions = user.bench().atlas()->history.back().actions;
        user.reopen();
        QVERIFY(Archive(path).atlas().history.back().actions >= actions);

        user.window().openSession(path);
        EVENTUALLY(user.text("goButton") == "Resume");
        user.click("goButton");
        EVENTUALLY(user.bench().inRun());
    }

    void neverWritesOverASession()
    {
        Tester user;
        user.pauseInShop();
        const QString first = user.bench().sessionPath();
        QVERIFY(first.startsWith(user::dataFolder()));
        user.trigger("saveCopy");
        user.chooseFile(user.file("copy"));
        EVENTUALLY(user.text("bannerMessage").startsWith("Saved a copy"));
        QCOMPARE(Archive(user.file("copy.atlas")).atlas().screens.at(0)->name, "Shop");

        const QByteArray copy = readFile(user.file("copy.atlas"));
        user.trigger("saveCopy");
        user.chooseFile(user.file("copy"));
        EVENTUALLY(user.text("bannerMessage").contains("already exists"));
        QCOMPARE(readFile(user.file("copy.atlas")), copy);

        user.click("stopButton");
        user.trigger("newSession");
        user.click("startNewButton");
        EVENTUALLY(!user.bench().sessionPath().isEmpty() && user.bench().sessionPath() != first);
        QVERIFY(QFileInfo::exists(first));
    }

    void explainsAFileThatIsNotASession()
    {
        const Tester user;
        writeFile(user.file("notes.atlas"), "These are notes, and long enough to be read as a header.");
        user.trigger("openSession");
        user.chooseFile(user.file("notes.atlas"));
        EVENTUALLY(user.text("bannerMessage").contains("notes.atlas"));
        QCOMPARE(user.text("goButton"), "Start");
        user.click("dismissButton");
        QVERIFY(user.find("banner")->isHidden());
    }
};

ATLAS_TEST(SessionTest)
#include "SessionTest.moc"

#include "ui/Tester.h"

#include "base/Files.h"

#include <QDir>

using namespace atlas;
using namespace atlas::test;

class LanguageTest : public QObject {
    Q_OBJECT

    static void switchTo(Tester& user, const QString& language, const QString& session)
    {
        user.trigger("language-" + language);
        QCOMPARE(user.dialogName(), "languageDialog");
        user.dialog()->close();
        user.reopen();
        user.window().openSession(session);
        EVENTUALLY(user.screen("Parcel"));
    }

    static void exportEverything(const Tester& user, const QString& folder)
    {
        QVERIFY(QDir().mkdir(folder));
        user.trigger("export-html");
        user.chooseFile(folder + "/report.html");
        EVENTUALLY(QFile::exists(folder + "/report.html"));

        user.reveal("flowTable");
        user.click("exportFlowButton");
        user.chooseFile(folder + "/flow.puml");
        EVENTUALLY(QFile::exists(folder + "/flow.puml"));

        user.reveal("testTable");
        user.click("generateTestsButton");
        user.click("exportTestsButton");
        user.type("testFolder", folder + "/tests");
        user.click("accept");
        EVENTUALLY(user.text("bannerMessage").contains(folder + "/tests"));
    }

private slots:
    void theWindowIsTranslatedAndItsFilesAreNot()
    {
        Tester user;
        user.exploreShop();
        const QString session = user.bench().sessionPath();
        const std::array<std::array<QString, 4>, 3> languages{{{"en", "Resume", "=Gift is on", "lower bound"},
                                                               {"tr", "Sürdür", "=Gift açık", "alt sınır"},
                                                               {"zh_CN", "恢复", "=Gift 已开启", "下界"}}};
        for (const auto& [language, resume, guard, summary] : languages) {
            switchTo(user, language, session);
            QCOMPARE(user.text("goButton"), resume);
            user.select("Parcel");
            user.reveal("guardTable");
            QVERIFY(user.rows("guardTable").join(' ').contains(guard));
            const QSize least = user.window().minimumSizeHint();
            QVERIFY2(least.width() <= 1366 && least.height() <= 700, qPrintable(QDebug::toString(least)));

            exportEverything(user, user.file(language));
            QVERIFY(user.text("testDetails").contains(summary));
            for (const QString name : {"/report.html", "/flow.puml", "/tests/suite.json"}) {
                QVERIFY2(readFile(user.file(language + name)) == readFile(user.file("en" + name)), qPrintable(name));
            }
        }
    }
};

ATLAS_TEST(LanguageTest)
#include "LanguageTest.moc"

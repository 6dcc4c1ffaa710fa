#include "ui/Tester.h"

#include "base/Files.h"
#include "common/Tables.h"
#include "workbench/Remedies.h"

#include <QDir>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QWheelEvent>

using namespace atlas;
using namespace atlas::test;

class StartTest : public QObject {
    Q_OBJECT

    static void chooseShopOnThePhone(const Tester& user)
    {
        user.clickRow("deviceList", "Pixel 7 (API 34)");
        user.clickRow("appList", "com.example.shop");
    }

private slots:
    void listsDevicesAsTheyComeWithTheirProblems()
    {
        const Tester user;
        EVENTUALLY(user.text("deviceAdvice").contains("USB debugging"));
        user.phones().plugIn(
            {{.serial = "R58M", .problem = "R58M is not authorised.", .remedy = "Accept the prompt."}});
        user.clickRow("deviceList", "R58M");
        QCOMPARE(user.row("deviceList", "R58M").data(DetailRole), "R58M is not authorised. Accept the prompt.");
        user.click("goButton");
        QCOMPARE(user.text("bannerRemedy"), "Accept the prompt.");

        user.phones().plugIn({readyPhone});
        EVENTUALLY(user.rows("appList").size() == 2);
        user.type("appFilter", "sho");
        QCOMPARE(user.rows("appList"), QStringList{"com.example.shop"});
    }

    void asksOnceWhetherAPhonesAppIsDisposable()
    {
        Tester user({readyPhone});
        chooseShopOnThePhone(user);
        QVERIFY(user.text("driverAdvice").contains("cannot see toasts"));
        user.click("startNewButton");
        QCOMPARE(user.dialogName(), "modeDialog");
        QTest::keyClick(user.dialog(), Qt::Key_Return);
        EVENTUALLY(user.text("goButton") == "Resume");
        QCOMPARE(user.bench().setup().limits.mode, Mode::Browse);
        QVERIFY(user.text("status").contains("browsing only"));

        user.trigger("export-html");
        QCOMPARE(user.dialogName(), "contentDialog");
        QTest::keyClick(user.dialog(), Qt::Key_Escape);

        user.reopen();
        chooseShopOnThePhone(user);
        user.finishRun();
        QCOMPARE(user.bench().setup().limits.mode, Mode::Browse);

        QVERIFY(user.text("bannerRemedy").contains("held back"));
        user.click("bannerOffer");
        user.clickRow("findingsTable", "Held back|Parcel");
        QVERIFY2(!user.text("findingText").contains("--"), qPrintable(user.text("findingText")));
        user.click("otherRemedyButton");
        QCOMPARE(user.dialogName(), "testDialog");
        user.click("accept");
        EVENTUALLY(user.bench().setup().limits.mode == Mode::Test);
    }

    void installsADroppedApkAndTestsItWhenTold()
    {
        const Tester user({readyPhone});
        EVENTUALLY(user.rows("deviceList").size() == 2);
        user.drop(user.file("shop.apk"));
        QCOMPARE(user.text("device"), "Pixel 7 (API 34)");
        user.click("goButton");
        EVENTUALLY(user.dialogName() == "modeDialog");
        QCOMPARE(user.phones().installed(), QStringList{"shop.apk"});
        user.click("alternative");
        EVENTUALLY(user.screen("Thanks"));
        QCOMPARE(user.text("app"), "com.example.shop");
    }

    void takesASplitAppInEachOfItsForms_data()
    {
        QTest::addColumn<QStringList>("dropped");
        QTest::addColumn<QStringList>("installed");
        const QStringList parts{"base.apk", "config.de.apk"};
        QTest::newRow("files") << QStringList{"parts/base.apk", "parts/config.de.apk"} << parts;
        QTest::newRow("folder") << QStringList{"parts"} << parts;
        QTest::newRow("bundle") << QStringList{"Shop.XAPK"} << QStringList{"Shop.XAPK"};
    }

    void takesASplitAppInEachOfItsForms()
    {
        QFETCH(QStringList, dropped);
        QFETCH(const QStringList, installed);
        const Tester user({readyPhone});
        QDir().mkpath(user.file("parts"));
        writeFile(user.file("parts/base.apk"), "PK");
        writeFile(user.file("parts/config.de.apk"), "PK");
        EVENTUALLY(user.rows("deviceList").size() == 2);
        for (QString& name : dropped) {
            name = user.file(name);
        }
        user.drop(dropped);
        user.click("goButton");
        EVENTUALLY(user.dialogName() == "modeDialog");
        QCOMPARE(user.phones().installed(), installed);
    }

    void erasesAnInstalledAppOnlyWithConsent()
    {
        const Tester user({readyPhone});
        user.phones().clashing = true;
        EVENTUALLY(user.rows("deviceList").size() == 2);
        user.drop(user.file("shop.apk"));
        user.click("goButton");
        EVENTUALLY(user.dialogName() == "replaceDialog");
        QVERIFY(user.text("explanation").contains("erases all of its data"));
        QTest::keyClick(user.dialog(), Qt::Key_Return);
        QVERIFY(user.dialog() == nullptr && user.phones().clashing && user.phones().installed().isEmpty());

        user.click("goButton");
        EVENTUALLY(user.dialogName() == "replaceDialog");
        user.click("accept");
        EVENTUALLY(user.dialogName() == "modeDialog");
        QCOMPARE(user.phones().installed(), QStringList{"shop.apk"});
    }

    void instrumentsOnlyTheApkThatItWasToldTo()
    {
        const Tester user({readyPhone});
        QVERIFY(!user.find("instrument")->isVisible());
        EVENTUALLY(user.rows("deviceList").size() == 2);
        writeFile(user.file("cut.apk"), "PK");
        user.drop(user.file("cut.apk"));
        user.click("instrument");
        user.click("goButton");
        QCOMPARE(user.text("progressText"), "Instrumenting the app…");
        EVENTUALLY(user.text("bannerMessage").contains("cut.apk"));
        QVERIFY(user.phones().installed().isEmpty());

        user.drop(user.file("shop.apk"));
        QVERIFY(!user.find<QAbstractButton>("instrument")->isChecked());
    }

    void speaksOfOptionsAsTheWindowHasThem()
    {
        QCOMPARE(inWindowTerms("Run with --mode test --allow-risky."),
                 "Run with “Mode: Test” and “Risky controls: Use them too”.");
        QVERIFY(!leaveAskedBy("Run with --mode test --allow-risky."));
        QCOMPARE(inWindowTerms("Resume with --reset clear."), "Resume with “App's data: Erase at each restart”.");
        QCOMPARE(leaveAskedBy("Resume with --reset clear."), Leave::Erasing);
    }

    void saysThatAnApkNeedsADevice()
    {
        const Tester user;
        user.drop(user.file("shop.apk"));
        QVERIFY(user.text("bannerMessage").contains("needs a phone or an emulator"));
        QCOMPARE(user.text("app"), "pharmacy");
    }

    void passesOnEveryOptionAndRemembersOnlyTheHarmless()
    {
        Tester user;
        user.drop(fixture("ui/shop.json"));
        const QString estimate = user.text("estimate");
        user.choose("startStrength", "3");
        QCOMPARE(user.text("strength"), "Strength 3");
        QVERIFY(user.text("estimate") != estimate);
        user.click("advanced");
        QWheelEvent scroll({9, 9}, {}, {}, {0, -120}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(user.find("risky"), &scroll);
        QCOMPARE(user.text("risky"), "Hold back");
        user.choose("risky", "Use them");
        user.choose("reset", "Keep");
        user.choose("strategy", "Thesis");
        user.choose("order", "Breadth");
        user.choose("identity", "LAND");
        user.find<QSpinBox>("similarity")->setValue(90);
        user.find<QSpinBox>("seed")->setValue(7);
        user.find<QSpinBox>("actions")->setValue(3);
        user.click("sessionFile");
        user.chooseFile(user.file("mine"));
        user.finishRun();

        const Setup& setup = user.bench().setup();
        QVERIFY(setup.strength == 3 && setup.limits.allowRisky && setup.reset == Reset::Keep && setup.seed == 7);
        QVERIFY(setup.strategy == Strategy::Thesis && setup.order == Order::BreadthFirst);
        QVERIFY(setup.identity == IdentityRule::Land && setup.similarity == 0.9);
        QCOMPARE(user.bench().sessionPath(), user.file("mine.atlas"));
        QVERIFY(user.text("bannerMessage").startsWith("The budget is used up"));
        QCOMPARE(user.text("bannerOffer"), "Resume");

        user.reopen();
        user.click("advanced");
        QCOMPARE(user.text("strategy"), "Thesis");
        QCOMPARE(user.text("risky"), "Hold back");
    }

    void sharesARunAmongDevices()
    {
        const Tester user({readyPhone, {.serial = "emulator-5554", .model = "sdk", .physical = false}});
        chooseShopOnThePhone(user);
        user.find<QPushButton>("moreDevices")->menu()->actions().at(0)->trigger();
        user.choose("mode", "Browse");
        user.finishRun();
        QCOMPARE(user.phones().lastTarget().serials, (QStringList{"R58M", "emulator-5554"}));
    }

    void explainsTheResidentDriverBeforeUsingIt()
    {
        const Tester user({readyPhone});
        chooseShopOnThePhone(user);
        user.click("advanced");
        user.choose("driver", "Resident");
        EVENTUALLY(user.dialogName() == "residentDialog");
        QVERIFY(user.text("explanation").contains("open ports"));
        QTest::keyClick(user.dialog(), Qt::Key_Return);
        QCOMPARE(user.text("driver"), "Suit the device");

        user.trigger("removeResident");
        EVENTUALLY(user.phones().removals == 1);

        user.trigger("saveDeviceReport");
        user.chooseFile(user.file("report.txt"));
        EVENTUALLY(QFile::exists(user.file("report.txt")));
        QCOMPARE(readFile(user.file("report.txt")), "About R58M");
    }

    void offersTheResidentDriverOnAnUnreadableScreen()
    {
        const Tester user({readyPhone});
        user.phones().restless = true;
        chooseShopOnThePhone(user);
        user.choose("mode", "Test");
        user.finishRun();
        QCOMPARE(user.text("bannerOffer"), "Use the resident driver…");
        user.click("bannerOffer");
        user.click("accept");
        EVENTUALLY(user.screen("Parcel"));
        QCOMPARE(user.phones().lastTarget().driver, DriverChoice::Resident);
    }

    void stopsWhileThePhoneHangs()
    {
        const Tester user({readyPhone});
        user.phones().hung = true;
        chooseShopOnThePhone(user);
        user.choose("mode", "Browse");
        user.click("goButton");
        EVENTUALLY(user.bench().state() == RunState::Running);
        user.click("goButton");
        EVENTUALLY(user.text("goButton") == "Continue");
        user.click("stopButton");
        EVENTUALLY(user.text("goButton") == "Resume");
    }
};

ATLAS_TEST(StartTest)
#include "StartTest.moc"

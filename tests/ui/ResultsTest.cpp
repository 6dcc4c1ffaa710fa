#include "ui/Tester.h"

#include "array/ArrayModel.h"
#include "base/Files.h"
#include "model/ModelPane.h"
#include "render/CoverageChart.h"
#include "workbench/Picture.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace atlas;
using namespace atlas::test;

class ResultsTest : public QObject {
    Q_OBJECT

    static bool hasPicture(const Tester& user, const QString& name)
    {
        return !static_cast<ViewPicture*>(user.find(name))->picture().isEmpty();
    }

private slots:
    void showsSortsFiltersAndCopiesAnArray()
    {
        const Tester user;
        user.openShop();
        user.select("Parcel");
        QCOMPARE(user.text("arrayScreen"), "Parcel");
        QVERIFY(user.text("covered").contains("combinations covered"));
        const QStringList all = user.rows("arrayTable");

        user.type("rowFilter", "empty least");
        QVERIFY(!user.rows("arrayTable").isEmpty());
        QCOMPARE(user.rows("arrayTable"), all.filter("|empty|").filter("at least 1"));
        user.type("rowFilter", "");
        user.find<QTableView>("arrayTable")->sortByColumn(0, Qt::DescendingOrder);
        QCOMPARE(user.rows("arrayTable").first(), all.last());

        user.click("showValuesButton");
        user.trigger("copyRows");
        const QString copied = QGuiApplication::clipboard()->text();
        QVERIFY2(copied.startsWith("#\tQuantity\t'=Gift\tAction\tOutcome\n"), qPrintable(copied));
        QVERIFY2(copied.contains("\tfalse\tContinue\t→ Thanks\n"), qPrintable(copied));

        user.clickRow("arrayTable", "→ Thanks");
        EVENTUALLY(hasPicture(user, "before") && hasPicture(user, "after"));
    }

    void runsSkipsAndAddsRows()
    {
        const Tester user;
        user.pauseInShop();
        user.click("takeOverButton");
        user.clickOnPhone("Shop", "Parcel");
        user.select("Parcel");
        const auto planned = [&] { return user.rows("arrayTable").filter("Continue|planned"); };
        EVENTUALLY(planned().size() > 2);

        user.clickRow("arrayTable", planned().last());
        user.trigger("skipRow");
        EVENTUALLY(user.row("arrayTable", "skipped").isValid());

        const QStringList unwrapped = planned().filter("|off|");
        QVERIFY2(!unwrapped.isEmpty(), qPrintable(user.rows("arrayTable").join('\n')));
        user.clickRow("arrayTable", unwrapped.first());
        user.trigger("runRow");
        EVENTUALLY(user.row("arrayTable", "→ Thanks").isValid());

        user.trigger("addRow");
        user.choose("quantity", "empty");
        user.choose("action", "Tap Continue");
        user.click("accept");
        EVENTUALLY(user.row("arrayTable", "at least 1").isValid());
        QCOMPARE(user.bench().state(), RunState::Paused);

        user.trigger("sampling");
        user.choose("strength", "1");
        user.type("constraints", R"([Colour] = "red";)");
        QVERIFY(user.text("dialogNote").contains("Colour"));
        user.type("constraints", R"([=Gift] = "off";)");
        user.click("accept");
        EVENTUALLY(user.text("covered").endsWith("strength 1"));
        QVERIFY(planned().filter("|on|").isEmpty());
    }

    void showsTheRowsForAGuardThatIsSelectedInTheModel()
    {
        const Tester user;
        user.openShop();
        const auto parcel = user.screen("Parcel");
        const auto toThanks = std::ranges::find_if(parcel->transitions, [&](const Transition& each) {
            return user.bench().screen(each.to)->name == "Thanks";
        });
        emit user.window().findChild<ModelPane*>()->transitionSelected(
            parcel->id, static_cast<int>(toThanks - parcel->transitions.begin()));
        EVENTUALLY(user.text("guardSummary").startsWith(toThanks->guard.text));
        QCOMPARE(user.rows("evidenceTable").filter("|for|").size(), std::ssize(toThanks->guard.support));
        QVERIFY(user.row("evidenceTable", "=Gift: on") == QModelIndex());
        EVENTUALLY(user.text("widgetName") == "Parcel");

        user.clickRow("guardTable", "at least 1");
        QCOMPARE(parcel->transitions.at(user.bench().selection().transition).message, "Quantity must be at least 1");

        user.reveal("arrayTable");
        QVERIFY(user.rows("arrayTable")
                    .at(user.find<QTableView>("arrayTable")->currentIndex().row())
                    .contains("at least 1"));
        user.clickRow("arrayTable", "→ Thanks");
        QCOMPARE(user.bench().selection().transition, toThanks - parcel->transitions.begin());
    }

    void laysASecondSessionOverTheChart()
    {
        const Tester user;
        user.pauseInShop();
        user.click("stopButton");
        user.trigger("saveCopy");
        user.chooseFile(user.file("short"));
        EVENTUALLY(user.text("bannerMessage").startsWith("Saved a copy") && !user.bench().inRun());
        user.openShop();

        user.trigger("compareSession");
        user.chooseFile(user.file("short.atlas"));
        const auto* chart = user.find<CoverageChart>("coverageChart");
        const auto tip = [&] { return chart->textAt({chart->width() * 2 / 3, chart->height() / 4}); };
        EVENTUALLY(tip().contains("short.atlas"));
        QVERIFY2(tip().section("short.atlas", 1).contains("Screens: 1\n") &&
                     !tip().section("short.atlas", 0, 0).contains("Screens: 1\n"),
                 qPrintable(tip()));
        user.trigger("exportShownChart");
        user.chooseFile(user.file("both.svg"));
        EVENTUALLY(user.text("bannerMessage").startsWith("Exported"));
        QVERIFY(readFile(user.file("both.svg")).contains("short.atlas"));

        user.trigger("stopComparing");
        QVERIFY(!tip().isEmpty() && !tip().contains("short.atlas"));
    }

    void showsACrashAndRemediesWhatWasHeldBack()
    {
        const Tester user;
        user.exploreShop();
        user.click("bannerOffer");
        user.clickRow("findingsTable", "Crash|IllegalStateException on Parcel");
        const QString report = user.text("findingText");
        QVERIFY2(report.contains("No wrapping paper") && report.contains("Tap Continue") && report.contains("\tat "),
                 qPrintable(report));
        EVENTUALLY(hasPicture(user, "where"));

        user.clickRow("findingsTable", "Held back|Delete account");
        user.click("remedyButton");
        user.click("accept");
        EVENTUALLY(!user.row("findingsTable", "Held back|Delete account").isValid());
        user.clickRow("findingsTable", "Unfinished");
        user.click("remedyButton");
        EVENTUALLY(user.screen("Goodbye"));

        user.reveal("log");
        QVERIFY(user.text("log").contains("Found Parcel."));
    }
};

ATLAS_TEST(ResultsTest)
#include "ResultsTest.moc"

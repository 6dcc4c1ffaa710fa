#include "Sketch.h"
#include "support/Test.h"

using namespace atlas;
using namespace atlas::test;

class ActionsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyWhatMayReadTheFormIsAButton()
    {
        const Page page =
            readPage(pageOf("Sign in", {widget("ImageButton", {0, 100, 120, 120}).tappable(), field("E-mail", 300),
                                        field("Password", 450), button("Forgot password?", 600),
                                        button("Sign in", 750).with(&Node::enabled, false),
                                        button("Create account", 900), button("Cancel", 1050)}));
        QCOMPARE(actionList(page),
                 QStringList({"tap navigation", "enter navigation Password", "tap navigation Forgot password?",
                              "tap button Sign in", "tap navigation Create account", "tap navigation Cancel"}));
        QVERIFY(!page.actions[3].enabled);
        QCOMPARE(page.actions.back().kind, ActionKind::Back);
    }

    void aFormAlwaysKeepsItsOnlyButton()
    {
        QCOMPARE(actionList(readPage(pageOf("Offer", {field("Code", 300), button("Learn more", 500)}))).last(),
                 "tap button Learn more");
        QCOMPARE(actionList(readPage(pageOf("Shop", {field("Search", 300)}))), {"enter button Search"});
    }

    void aFewRowsStandForData()
    {
        const auto listOf = [](const QStringList& names) {
            return readPage(pageOf("Orders", {scrolling("RecyclerView", rows(names, "3 items"))}));
        };
        const Page page = listOf({"Tea", "Rice", "Soap", "Milk", "Salt"});
        QCOMPARE(actionList(page), QStringList({"scroll navigation", "tap row Tea", "tap row Rice"}));
        QCOMPARE(page.scrollArea, page.actions[0].locator.bounds);
        QCOMPARE(std::ssize(page.otherRows), 3);
        QCOMPARE(listOf({"Oil", "Figs", "Jam"}).actions[2].locator.key, page.actions[2].locator.key);
    }

    void aMenuKeepsEveryEntry()
    {
        const Page settings = readPage(
            pageOf("More", {scrolling("RecyclerView", rows({"Account", "Devices", "Storage", "Privacy", "Help"}))}));
        QCOMPARE(actionList(settings).filter("tap navigation").size(), 5);
        const QStringList topics{"Ride", "Eat", "Rent", "Ship", "Park", "Fuel", "Wash", "Tow", "Fix"};
        QCOMPARE(actionList(readPage(pageOf("Cars", {scrolling("ScrollView", rows(topics))}))).filter("tap").size(), 9);
    }

    void aListViewsRowsTakeTapsWithoutSayingSo()
    {
        const QRect bounds(500, 100, 540, 240);
        const Page page =
            readPage(windowOf(bounds, {group("ListView", bounds, {words("Sort", 120), words("Refresh", 240)})}));
        QVERIFY(page.dialog);
        QCOMPARE(actionList(page), QStringList({"tap navigation Sort", "tap navigation Refresh"}));
    }

    void findsTabsPagersAndLongPresses()
    {
        const Sketch strip = group("View", line(250),
                                   {widget("View", {40, 250, 500, 120}, "Open").with(&Node::selected),
                                    widget("View", {540, 250, 500, 120}, "Done").tappable()});
        const Sketch pager =
            group("ViewPager", line(400, 1700), {words("Note", 500).tappable().with(&Node::longClickable)})
                .with(&Node::scrollable);
        const Page page = readPage(pageOf("Tasks", {strip, pager}));
        QCOMPARE(actionList(page), QStringList({"tap tab Open", "tap tab Done", "swipe navigation", "tap button Note",
                                                "long-press navigation Note"}));
        QCOMPARE(page.title, "Tasks: Open");
    }

    void leavesOutWhatCannotBeTapped()
    {
        const QRect whole(0, 0, 1080, 2200);
        const Sketch content = group("FrameLayout", whole, {button("Buy", 300), field("Amount", 500)});
        const Sketch drawer =
            group("View", {0, 0, 800, 2200}, {button("Orders", 300), widget("Button", {}, "Hidden").tappable()});
        Tree tree = windowOf(whole, {content, drawer});
        for (const char* package : {"com.android.systemui", "com.google.android.inputmethod.latin"}) {
            tree.append({.package = package, .text = "Key", .bounds = line(2000), .clickable = true}, -1);
        }
        const Page page = readPage(tree);
        QVERIFY(page.dialog && page.inputs.empty());
        QCOMPARE(actionList(page), {"tap button Orders"});
    }

    void aWebPageIsALeafUnlessItHasAForm()
    {
        Sketches content{widget("View", line(400)).described("Next story").tappable(), button("Accept", 900)};
        const Page article = readPage(pageOf("News", {scrolling("WebView", content)}));
        QVERIFY(article.leaf);
        QCOMPARE(actionList(article), {"tap button Accept"});
        content.push_back(field("", 600));
        const Page form = readPage(pageOf("News", {scrolling("WebView", content)}));
        QVERIFY(!form.leaf);
        QVERIFY(actionList(form).contains("tap navigation Next story"));
    }

    void knowsWhenThereIsNothingToDoYet()
    {
        QVERIFY(readPage({}).loading);
        QVERIFY(readPage(pageOf("Orders", {widget("ProgressBar", {480, 1000, 120, 120})})).loading);
        QVERIFY(!readPage(pageOf("Orders", {words("Nothing here", 1000)})).loading);
        QVERIFY(!readPage(pageOf("Upload", {widget("ProgressBar", line(400)), button("Pause", 600)})).loading);
    }
};

ATLAS_TEST(ActionsTest)
#include "ActionsTest.moc"

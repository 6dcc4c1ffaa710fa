#include "screen/Identity.h"

#include "Sketch.h"
#include "screen/AdaptiveIdentifier.h"
#include "support/Test.h"

using namespace atlas;
using namespace atlas::test;

class IdentityTest : public QObject {
    Q_OBJECT

    struct Visit {
        Tree tree;
        QString activity;
        QStringList backStack;
    };

    /// One letter for each visit's screen.
    static QString screensOf(const std::vector<Visit>& visits, IdentityRule rule = IdentityRule::Adaptive,
                             double similarity = 0.8)
    {
        const auto identifier = makeIdentifier(rule, similarity);
        QString letters;
        for (const auto& [tree, activity, backStack] : visits) {
            letters += QChar('a' + identifier->identify({tree, readPage(tree), activity, backStack}));
        }
        return letters;
    }

    static std::uint64_t fingerprintOf(const Tree& tree)
    {
        return makeIdentifier(IdentityRule::Adaptive)->fingerprint({tree, readPage(tree)});
    }

    static Tree orders(const QStringList& names)
    {
        return pageOf("Orders", {scrolling("RecyclerView", rows(names, "2 kg")), button("Add", 2050)});
    }
    static Tree detail(const QString& title)
    {
        return pageOf(title, {words("About " + title, 400), button("Buy", 600)});
    }

    static Tree longForm(int first)
    {
        Sketches content;
        for (int index = 0; index < 8; ++index) {
            content.push_back(words(QString("Question ") + QChar('A' + first + index), 270 + index * 230));
            content.push_back(field("", 325 + index * 230));
        }
        return pageOf("", {scrolling("ScrollView", content)});
    }

private slots:
    void theFingerprintIgnoresWhatChangesWithinAScreen()
    {
        const Tree fresh = pageOf("Join", {words("09:41", 250), field("Name", 400),
                                           toggle("CheckBox", "News", line(600)), button("Save", 800)});
        Tree used = pageOf("Join", {words("10:02", 250), field("Ann", 400), words("Name is too short", 525),
                                    toggle("CheckBox", "News", line(660), true),
                                    button("Save", 860).with(&Node::enabled, false)});
        used.nodes[3].hint = "Name";
        used.append({.package = "com.android.inputmethod.latin", .text = "q", .bounds = line(2000), .clickable = true},
                    -1);
        QCOMPARE(fingerprintOf(used), fingerprintOf(fresh));
        QCOMPARE(fingerprintOf(orders({"Tea", "Rice"})), fingerprintOf(orders({"Oil", "Figs", "Jam", "Salt"})));
        QVERIFY(fingerprintOf(fresh) != fingerprintOf(orders({"Tea"})));
    }

    void aScreenMayFillEmptyAndScroll()
    {
        QCOMPARE(screensOf({{pageOf("Orders", {words("Nothing yet", 900), button("Add", 2050)})},
                            {orders({"Tea"})},
                            {orders({"Tea", "Jam"})}}),
                 "aaa");
        QCOMPARE(screensOf({{longForm(0)}, {longForm(6)}, {longForm(12)}}), "aaa");
        QCOMPARE(screensOf({{longForm(0)}, {longForm(12)}}), "ab");
    }

    void conditionalFieldsMakeNoNewScreenButAWizardsStepsDo()
    {
        const auto pay = [](const QString& extra) {
            return pageOf("Pay", {toggle("CheckBox", "By card", line(300)), words(extra, 500), field("", 555),
                                  button("Next", 900)});
        };
        const auto step = [](const QString& caption) {
            return pageOf("Join", {words(caption, 500), field("", 555), button("Next", 900)});
        };
        QCOMPARE(screensOf({{pay("Card")}, {pay("IBAN")}, {step("Name")}, {step("Town")}}), "aabc");
    }

    void wordsSeparateScreensThatShareALayout()
    {
        const auto ask = [](const QString& title, const QString& message) {
            return dialogOf(title, {words(message, 300), button("OK", 500)});
        };
        QCOMPARE(screensOf({{ask("Saved", "All done")},
                            {ask("Note", "You are offline")},
                            {ask("Note", "The shop is shut")},
                            {ask("Note", "You are offline")}}),
                 "abcb");
        QCOMPARE(screensOf(
                     {{detail("Step 1 of 2")}, {detail("Step 2 of 2")}, {detail("Inbox (3)")}, {detail("Inbox (14)")}}),
                 "abcc");
        QCOMPARE(screensOf({{pageOf("Hello, Ann", {button("Go", 400)})}, {pageOf("Hello, Bo", {button("Go", 400)})}}),
                 "aa");
        const auto settings = [](const QStringList& entries) {
            return pageOf("Settings", {group("RecyclerView", line(250, 1900), rows(entries))});
        };
        QCOMPARE(screensOf({{settings({"Account", "Privacy", "Help"})}, {settings({"Theme", "Language", "Font"})}}),
                 "ab");
    }

    void tabsAndActivitiesSeparateScreens()
    {
        const auto onTab = [](bool first) {
            return pageOf(
                "Trips",
                {group("View", line(250),
                       {widget("View", {40, 250, 500, 120}, "Next").tappable().with(&Node::selected, first),
                        widget("View", {540, 250, 500, 120}, "Past").tappable().with(&Node::selected, !first)})});
        };
        QCOMPARE(screensOf({{onTab(true)}, {onTab(false)}, {onTab(true)}}), "aba");
        QCOMPARE(
            screensOf(
                {{detail("Tea"), "com.shop.A"}, {detail("Tea"), "com.shop.B"}, {detail("Tea"), "com.launcher/.Home"}}),
            "aba");
    }

    void pagesTitledByAListsItemsAreOneScreen()
    {
        QCOMPARE(screensOf({{orders({"Tea", "Rice"})}, {detail("Tea")}, {detail("Rice")}, {detail("Salt")}}), "abbb");
        const auto ask = [](const QString& item) {
            return dialogOf("Sure?", {words("Drop " + item + '?', 300), button("OK", 500)});
        };
        QCOMPARE(screensOf({{orders({"Tea", "Rice"})}, {ask("Tea")}, {ask("Rice")}}), "abb");
    }

    void aScreenThatKeepsChangingIsCapped()
    {
        std::vector<Visit> visits;
        for (char letter = 'a'; letter <= 'z'; ++letter) {
            visits.push_back({detail(QString(4, QChar(letter)))});
        }
        const QString screens = screensOf(visits);
        QCOMPARE(screens.back(), QChar('a' + AdaptiveIdentifier::variantLimit));
        QVERIFY(screens.startsWith("abcdefgh"));
    }

    void theThesisHashesSortedIdsAndClasses()
    {
        const Tree reordered = pageOf("Other", {button("Sell", 600), words("Words", 400)});
        QCOMPARE(screensOf({{detail("Tea")}, {reordered}, {orders({"Tea"})}, {orders({"Tea", "Jam"})}},
                           IdentityRule::Thesis),
                 "aabc");
    }

    void landWeighsActivityStatusAndStack()
    {
        const auto form = [](bool checked) {
            return pageOf("A", {toggle("CheckBox", "B", line(300), checked), field("", 500), button("C", 700)});
        };
        const std::vector<Visit> visits{{form(false), "A", {"A", "Main"}},
                                        {form(true), "A", {"A", "Main"}},
                                        {form(false), "A", {"A", "A", "Main"}},
                                        {form(false), "A", {"A"}},
                                        {form(false), "B", {"A", "Main"}}};
        QCOMPARE(screensOf(visits, IdentityRule::Land, 0.8), "aaabc");
        QCOMPARE(screensOf(visits, IdentityRule::Land, 1), "abacd");
        QCOMPARE(screensOf(visits, IdentityRule::Land, 0.5), "aaaab");
    }
};

ATLAS_TEST(IdentityTest)
#include "IdentityTest.moc"

#include "android/Settler.h"
#include "support/Test.h"

using namespace atlas;
using namespace std::chrono_literals;

class SettlerTest : public QObject {
    Q_OBJECT

    using Film = std::function<Tree(Duration)>;

    struct Outcome {
        QString title;
        Duration took;
    };

    static Tree screen(const QString& title, const QString& widget = "android.widget.Button", int top = 0)
    {
        Tree tree;
        tree.append({.className = "android.widget.TextView", .resourceId = title, .text = title}, -1);
        tree.append({.className = widget, .bounds = {0, top, 50, 50}, .clickable = widget.endsWith("Button")}, -1);
        return tree;
    }

    /// Shows the settler `film` ten times a second from an action, and gives the reading that it takes.
    static Outcome watch(Settler& settler, const Film& film, Settler::Cause cause = Settler::Cause::Action)
    {
        settler.expect(cause, 1, 0ms);
        for (Duration time{0};; time += 100ms) {
            if (const Tree tree = film(time); settler.accept({tree, {}, time})) {
                return {tree.nodes[0].text, time};
            }
        }
    }

    static Outcome fromHome(Settler& settler, const Film& film)
    {
        watch(settler, [](Duration) { return screen("home"); }, Settler::Cause::Launch);
        return watch(settler, film);
    }

private slots:
    void equalReadingsBeforeATransitionAreNotItsOutcome()
    {
        Settler settler;
        const Film slow = [](Duration time) { return screen(time < 800ms ? "home" : "cart"); };
        QCOMPARE(fromHome(settler, slow).title, "cart");
        const Outcome again = fromHome(settler, slow);
        QCOMPARE(again.title, "cart");
        QCOMPARE(again.took, 800ms);
    }

    void aTransitionKnownToBeSlowIsGivenLonger()
    {
        Settler settler;
        fromHome(settler, [](Duration time) { return screen(time < 900ms ? "home" : "cart"); });
        QCOMPARE(fromHome(settler, [](Duration time) { return screen(time < 1700ms ? "home" : "cart"); }).title,
                 "cart");
    }

    void aScreenShownInPassingIsNotTheOutcome()
    {
        Settler settler;
        QCOMPARE(fromHome(settler, [](Duration time) { return screen(time < 400ms ? "list" : "cart"); }).title, "cart");
    }

    void waitsOutSpinnersAndSplashes()
    {
        Settler settler;
        const Film network = [](Duration time) {
            return time < 9s ? screen("wait", "android.widget.ProgressBar") : screen("cart");
        };
        QCOMPARE(fromHome(settler, network).title, "cart");
        const Film splash = [](Duration time) { return time < 4s ? screen("logo", "ImageView") : screen("home"); };
        QCOMPARE(watch(settler, splash, Settler::Cause::Launch).title, "home");
    }

    void aSpinnerThatNeverEndsIsWaitedForOnce()
    {
        Settler settler;
        const Film stuck = [](Duration) { return screen("gauge", "android.widget.ProgressBar"); };
        QVERIFY(fromHome(settler, stuck).took > 10s);
        QCOMPARE(fromHome(settler, stuck).took, 0ms);
    }

    void aScreenThatNeverStopsMovingIsTaken()
    {
        Settler settler;
        int frame = 0;
        const Film carousel = [&](Duration) { return screen("offers", "android.widget.Button", ++frame); };
        const Outcome first = fromHome(settler, carousel);
        QVERIFY(first.took > 3s && first.took < 5s);
        QVERIFY(fromHome(settler, carousel).took < 1s);
    }
};

ATLAS_TEST(SettlerTest)
#include "SettlerTest.moc"

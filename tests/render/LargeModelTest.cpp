#include "base/Random.h"
#include "coverage/CoveragePane.h"
#include "devices/AllDevices.h"
#include "model/GraphView.h"
#include "model/ModelPane.h"
#include "report/SampleAtlas.h"
#include "support/Test.h"

#include <QComboBox>

#include <ctime>

using namespace atlas;

/// Drives the panes on 2,000 screens, and prints the UI thread's processor time for each kind of update.
class LargeModelTest : public QObject {
    Q_OBJECT

    /// Each screen has the link that found it, Back, a link to one of four hubs and a guarded link to anywhere.
    static test::AtlasBuilder largeApp(int screens)
    {
        Random random(1);
        test::AtlasBuilder app;
        app.screen("Start");
        for (int index = 1; index < screens; ++index) {
            const int parent = random.between(index / 4, index - 1);
            app.child(parent, QString("Screen number %1").arg(index));
            app.link(index, parent, "", ActionKind::Back);
            app.link(index, random.below(std::min(4, index)), "Home");
            app.link(index, random.below(index), "Save").guard =
                test::confirmedGuard("Age is adult and Terms is on", {});
        }
        for (int step = 1; step <= 1000; ++step) {
            app.atlas.history.push_back(
                {step, Duration(step * 9000), 2 * step, 8 * step, step, step, step + random.below(99)});
        }
        return app;
    }

    static double threadMilliseconds()
    {
        timespec now{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
        return double(now.tv_sec) * 1e3 + double(now.tv_nsec) / 1e6;
    }

    static void measure(const char* what, int rounds, const std::function<void(int)>& update)
    {
        double longest = 0;
        for (int round = 0; round < rounds; ++round) {
            const double start = threadMilliseconds();
            update(round);
            QCoreApplication::processEvents();
            longest = std::max(longest, threadMilliseconds() - start);
        }
        qInfo("%s: at most %.1f ms", what, longest);
    }

private slots:
    void showsEveryScreen()
    {
        Workspace workspace(allDevices());
        ModelPane model(workspace);
        model.resize(1200, 800);
        model.show();
        auto* view = model.findChild<GraphView*>();
        QVERIFY(QTest::qWaitForWindowExposed(&model));
        const auto whole = largeApp(2000).build();

        measure("opening", 1, [&](int) { emit workspace.atlasChanged(whole); });
        QTRY_VERIFY_WITH_TIMEOUT(model.findChild<Arranger*>()->isStill(), 60'000);
        model.selectScreen("s1");
        model.fit();
        measure("update and zoom, with a hub selected", 34, [&](int) {
            emit workspace.atlasChanged(whole);
            view->zoomBy(1.25);
        });
        QCOMPARE(view->scene().graph().screens.size(), 2000U);
        QVERIFY(view->rect().contains(view->pointOf(0)));

        CoveragePane coverage(workspace);
        coverage.resize(600, 400);
        coverage.show();
        for (const int kind : {0, 2}) {
            coverage.findChild<QComboBox*>()->setCurrentIndex(kind);
            emit workspace.atlasChanged(whole);
            QTest::qWait(150);
            measure(kind == 0 ? "curves" : "bars", 5, [&](int round) { coverage.resize(601 + round, 400); });
        }
    }
};

ATLAS_TEST(LargeModelTest)
#include "LargeModelTest.moc"

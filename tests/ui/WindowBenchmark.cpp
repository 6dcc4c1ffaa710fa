#include "ui/Tester.h"
#include "window/Application.h"

#include <QElapsedTimer>
#include <QLineEdit>
#include <QTableView>

#include <ctime>

using namespace atlas;
using namespace atlas::test;

/// DROIDATLAS_BENCHMARK=1 test_ui WindowBenchmark. The large model is made up and fed to the window in place of a
/// crawl's, and a stall is the UI thread's CPU time for one update with its painting.
class WindowBenchmark : public QObject {
    Q_OBJECT

    static double cpuMilliseconds(const std::function<void()>& work)
    {
        const auto now = [] {
            timespec time{};
            clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
            return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
        };
        const double start = now();
        work();
        QCoreApplication::processEvents();
        return now() - start;
    }

    static void addScreen(Atlas& atlas)
    {
        const int index = static_cast<int>(atlas.screens.size());
        Screen screen{.id = QString("s%1").arg(index + 1),
                      .name = QString("Screen %1").arg(index + 1),
                      .parent = (index + 2) / 3 - 1};
        for (int input = 0; input < 8; ++input) {
            screen.inputs.push_back({.widget = {.locator = {.label = QString("Field %1").arg(input)}},
                                     .classes = {{.name = "low"}, {.name = "high"}, {.name = "empty"}}});
        }
        screen.actions.push_back({.widget = {.locator = {.label = "Next"}}});
        for (const int to : {0, index, index / 2, std::max(0, screen.parent)}) {
            screen.transitions.push_back({.to = to, .guard = {.text = "Field 1 is low"}});
        }
        atlas.screens.push_back(std::make_shared<const Screen>(std::move(screen)));
        atlas.history.push_back({.actions = index, .deviceTime = Duration(index * 1000), .screens = index + 1});
    }

    static ArrayTable largeArray(const Atlas& atlas)
    {
        ArrayTable table{.screenIndex = 0, .screen = atlas.screens.front()};
        for (int row = 0; row < 5000; ++row) {
            table.rows.emplace_back();
            for (int input = 0, rest = row; input < 8; ++input, rest /= 3) {
                table.rows.back().classes.push_back(rest % 3);
            }
        }
        return table;
    }

private slots:
    void initTestCase()
    {
        if (!qEnvironmentVariableIsSet("DROIDATLAS_BENCHMARK")) {
            QSKIP("DROIDATLAS_BENCHMARK is not set");
        }
    }

    void opensAndFollowsALargeModel()
    {
        std::unique_ptr<MainWindow> window;
        qInfo("opening: %.0f ms", cpuMilliseconds([&] {
                  prepareApplication();
                  window = std::make_unique<MainWindow>(std::make_shared<TestPhones>());
                  window->show();
              }));
        window->findChild<QAction*>("showPanes")->trigger();
        Workspace& workspace = window->bench().workspace();
        Atlas atlas{.start = 0};
        while (atlas.screens.size() < 2000) {
            addScreen(atlas);
        }
        ArrayTable table = largeArray(atlas);
        std::size_t finished = 0;
        const auto worstOf = [&](int updates) {
            double worst = 0;
            for (int update = 0; update < updates; ++update) {
                addScreen(atlas);
                table.rows[finished].status = ArrayRow::Status::Done;
                table.rows[finished].transition = 0;
                table.rows[++finished].status = ArrayRow::Status::Running;
                const auto newAtlas = std::make_shared<const Atlas>(atlas);
                const auto newTable = std::make_shared<const ArrayTable>(table);
                worst = std::max(worst, cpuMilliseconds([&] {
                                     emit workspace.atlasChanged(newAtlas);
                                     emit workspace.arrayChanged(newTable);
                                 }));
            }
            return worst;
        };
        qInfo("first showing: %.0f ms", worstOf(1));
        qInfo("worst update: %.0f ms", worstOf(40));
        qInfo("sorting: %.0f ms", cpuMilliseconds([&] {
                  window->findChild<QTableView*>("arrayTable")->sortByColumn(2, Qt::AscendingOrder);
              }));
        qInfo("filtering: %.0f ms",
              cpuMilliseconds([&] { window->findChild<QLineEdit*>("rowFilter")->setText("empty"); }));
        qInfo("worst update, sorted and filtered: %.0f ms", worstOf(10));
    }

    void pausesAndStopsAHungPhone()
    {
        const Tester user({readyPhone});
        user.phones().hung = true;
        user.choose("device", "Pixel");
        user.choose("app", "com.example.shop");
        user.choose("mode", "Browse");
        user.click("goButton");
        EVENTUALLY(user.bench().state() == RunState::Running);
        for (const auto& [action, state] : {std::pair{"go", RunState::Paused}, {"stop", RunState::Idle}}) {
            const RunState wanted = state;
            QElapsedTimer timer;
            timer.start();
            user.trigger(action);
            EVENTUALLY(user.bench().state() == wanted);
            qInfo("%s: %lld ms of wall time", wanted == RunState::Paused ? "pause" : "stop", timer.elapsed());
        }
    }
};

ATLAS_TEST(WindowBenchmark)
#include "WindowBenchmark.moc"

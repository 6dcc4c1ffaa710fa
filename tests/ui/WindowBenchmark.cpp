#include "ui/Tester.h"
#include "window/Application.h"
#include "workbench/UserFiles.h"

#include <QAction>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QLineEdit>
#include <QSettings>
#include <QTabWidget>
#include <QTableView>
#include <QTimer>

#include <algorithm>
#include <ctime>

using namespace atlas;
using namespace atlas::test;

namespace {

using namespace std::chrono_literals;

double threadMilliseconds()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

/// Runs the event loop until `done`. A pass handles every waiting event and paints, so input waits for one at most.
void reportStalls(const char* phase, const std::function<bool()>& done)
{
    QTimer pulse;
    pulse.start(2ms);
    std::vector<double> passes;
    qint64 longest = 0;
    QElapsedTimer whole;
    whole.start();
    for (bool over = false; !over;) {
        const qint64 began = whole.elapsed();
        const double before = threadMilliseconds();
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        over = done();
        passes.push_back(threadMilliseconds() - before);
        longest = std::max(longest, whole.elapsed() - began);
    }
    std::ranges::sort(passes);
    qInfo("%-34s %6lld ms; longest pass %5.1f ms of CPU, %4lld ms of wall time; %d over 50 ms of CPU", phase,
          whole.elapsed(), passes.back(), longest,
          static_cast<int>(passes.end() - std::ranges::upper_bound(passes, 50.0)));
}

/// The same for a while, with something that the user does at the start of it.
void reportStalls(const char* phase, Duration span, const std::function<void()>& action)
{
    QTimer::singleShot(0, action);
    reportStalls(phase, [end = QDeadlineTimer(span)] { return end.hasExpired(); });
}

} // namespace

/// DROIDATLAS_BENCHMARK=FILE.atlas test_ui WindowBenchmark. It resumes a copy of that session of 2,000 screens in the
/// real window, at full speed. The session is made first if it is not there, which takes minutes.
class WindowBenchmark : public QObject {
    Q_OBJECT

    static constexpr int arrayRows = 5000;

    /// The screen whose inputs, all combined, make the smallest array of at least `arrayRows`.
    static std::shared_ptr<const Screen> largeForm(const Atlas& atlas)
    {
        return std::ranges::min(atlas.screens, {}, [](const std::shared_ptr<const Screen>& screen) {
            qint64 rows = screen->inputs.size() <= 6 ? 1 : 0;
            for (const ScreenInput& input : screen->inputs) {
                rows *= std::ssize(input.classes);
            }
            return std::pair(rows < arrayRows, rows);
        });
    }

    void trigger(const char* action) const { m_window->findChild<QAction*>(action)->trigger(); }
    Workbench& bench() const { return m_window->bench(); }
    int actionsDone() const { return bench().atlas()->history.back().actions; }

    void reportResponse(const char* phase, const char* action, const std::function<bool()>& answered) const
    {
        trigger(action);
        reportStalls(phase, answered);
    }

    void showTab(const char* card, int tab) const { m_window->findChild<QTabWidget*>(card)->setCurrentIndex(tab); }

    QString m_session = qEnvironmentVariable("DROIDATLAS_BENCHMARK");
    QTemporaryDir m_folder;
    std::shared_ptr<TestPhones> m_phones;
    std::unique_ptr<MainWindow> m_window;

private slots:
    void initTestCase()
    {
        if (m_session.isEmpty()) {
            QSKIP("DROIDATLAS_BENCHMARK is not set");
        }
        // At strength 1 every screen is found, and the work of strength 2 is left.
        if (!QFileInfo::exists(m_session)) {
            const Finished made =
                runDroidatlas({"explore", "--demo", "generated:1,screens=2050,branches=3,guard=1", "--strength", "1",
                               "--max-time", "100h", "--max-actions", "25000", "--session", m_session});
            QVERIFY2(made.exitCode == 0, qPrintable(made.err.right(500)));
        }
        user::copySession(m_session, m_folder.filePath("copy.atlas"));
    }

    void starts()
    {
        QElapsedTimer wall;
        wall.start();
        const double before = threadMilliseconds();
        prepareApplication();
        QSettings().setValue("run/pace", 0);
        QSettings().setValue("run/minutes", 0);
        m_phones = std::make_shared<TestPhones>();
        m_window = std::make_unique<MainWindow>(m_phones);
        m_window->setWindowState(Qt::WindowNoState);
        m_window->resize(1600, 960);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_window.get()));
        QCoreApplication::processEvents();
        qInfo("The window is up after %.0f ms of CPU, %lld ms of wall time", threadMilliseconds() - before,
              wall.elapsed());
    }

    void opens()
    {
        m_window->openSession(m_folder.filePath("copy.atlas"));
        reportStalls("Opening", [this] { return bench().array() != nullptr; });
        reportStalls("Laying the graph out", 5s, [] {});
        QVERIFY(bench().atlas()->screens.size() >= 2000);
    }

    void followsACrawl()
    {
        bench().send(command::SetStrength{2});
        reportStalls("Changing the strength", [this] { return bench().array()->strength == 2; });
        const int before = actionsDone();
        reportResponse("Resuming", "go", [&] { return actionsDone() > before; });
        reportStalls("Following the phone", 15s, [] {});
        reportStalls("The whole graph", 8s, [this] { trigger("fitGraph"); });
        reportStalls("Searching", 4s, [this] { m_window->findChild<QLineEdit*>("screenSearch")->setText("oak"); });
        m_window->findChild<QLineEdit*>("screenSearch")->clear();
        reportStalls("Findings and Code", 4s, [this] {
            showTab("resultsTabs", 2);
            showTab("coverageTabs", 1);
        });
        showTab("resultsTabs", 0);
        showTab("coverageTabs", 0);
        qInfo("%d actions on %zu screens", actionsDone() - before, bench().atlas()->screens.size());
    }

    void followsALargeArray()
    {
        const auto form = largeForm(*bench().atlas());
        bench().editProfile([form](Profile& profile) { profile.screens.push_back({form->title, 6}); });
        bench().select({form->id});
        reportStalls("Making the array", [&] {
            return bench().array()->screen->id == form->id && std::ssize(bench().array()->rows) >= arrayRows;
        });
        const auto covered = [this] { return bench().array()->screen->covered; };
        const qint64 before = covered();
        for (const ArrayRow& row : std::span(bench().array()->rows).last(500)) {
            bench().send(command::RunRow{form->id, row.action, row.classes});
        }
        reportStalls("Going to its screen", [&] { return covered() > before; });
        reportStalls("Running its rows", 12s, [] {});
        auto* table = m_window->findChild<QTableView*>("arrayTable");
        reportStalls("Sorted", 6s, [table] { table->sortByColumn(2, Qt::AscendingOrder); });
        reportStalls("Sorted and filtered", 6s, [this] { m_window->findChild<QLineEdit*>("rowFilter")->setText("e"); });
        qInfo("%lld of the array's %zu rows were run", covered() - before, bench().array()->rows.size());
    }

    void pausesAndStops()
    {
        const auto inState = [this](RunState state) { return [this, state] { return bench().state() == state; }; };
        reportResponse("Pause at full speed", "go", inState(RunState::Paused));
        reportResponse("Continue", "go", inState(RunState::Running));
        reportStalls("The device hangs", 4s, [this] { m_phones->hung = true; });
        reportResponse("Pause while it hangs", "go", inState(RunState::Paused));
        reportResponse("Stop while it hangs", "stop", [this] { return bench().state() != RunState::Paused; });
        reportStalls("Ending the run", inState(RunState::Idle));
    }

    void cleanupTestCase() { m_window.reset(); }
};

ATLAS_TEST(WindowBenchmark)
#include "WindowBenchmark.moc"

#include "window/MainWindow.h"

#include "common/Controls.h"
#include "common/Dialogs.h"
#include "common/PlainText.h"
#include "coverage/CoveragePane.h"
#include "dictionary/DictionaryPane.h"
#include "model/ModelPane.h"
#include "profile/LoginPane.h"
#include "profile/RulesPane.h"
#include "window/Announcer.h"
#include "window/Application.h"
#include "window/LanguageMenu.h"
#include "window/PaneArea.h"
#include "window/RunBar.h"
#include "workbench/UserFiles.h"

#include <QActionGroup>
#include <QApplication>
#include <QDir>
#include <QDragEnterEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>

namespace atlas {
namespace {

/// Empty unless all are local files.
QStringList droppedPaths(const QMimeData* data)
{
    QStringList paths;
    for (const QUrl& url : data->urls()) {
        paths << QDir::cleanPath(url.toLocalFile());
    }
    return paths.contains(QString()) ? QStringList() : paths;
}

} // namespace

MainWindow::MainWindow(const std::shared_ptr<Devices>& devices)
    : m_bench(devices),
      m_plan(m_bench, devices),
      m_starter(m_bench, m_plan, devices, this),
      m_chores(m_bench, m_plan, devices, this),
      m_files(m_bench, this)
{
    setAcceptDrops(true);
    setWindowTitle("droidatlas");
    const StartPage::Actions actions = makeStartActions();
    buildBody(actions, devices);
    buildFileMenu(actions);
    menuBar()->addMenu(tr("&Edit"))->addActions(m_paneArea->panes().dictionary->historyActions());
    buildRunMenu();
    buildModelMenu();
    buildViewMenu();
    buildHelpMenu();
    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray())) {
        constexpr QSize usual(1600, 960);
        resize(usual.boundedTo(screen()->availableSize()));
        // Only the window manager knows how much room its frame needs.
        setWindowState(size() == usual ? Qt::WindowNoState : Qt::WindowMaximized);
    }
    connect(&m_starter, &RunStarter::starting, this, [this] { showPanes(true); });
    connect(&m_bench, &Workbench::sessionChanged, this, [this] {
        const QString name = QFileInfo(m_bench.sessionPath()).fileName();
        setWindowTitle(name.isEmpty() ? "droidatlas" : tr("%1 – droidatlas").arg(name));
        if (!name.isEmpty()) {
            showPanes(true);
        }
    });
    showPanes(false);
    m_plan.chooseApp(devices->demos().value(0));
}

// The panes refer to our members, which would otherwise go first.
MainWindow::~MainWindow()
{
    delete takeCentralWidget();
}

StartPage::Actions MainWindow::makeStartActions()
{
    const auto opener = [this](const ActionSpec& spec, const QString& filter, const PathHandler& open) {
        return makeAction(this, spec, [=, this] { askFileToOpen(this, spec.tip, filter, open); });
    };
    const StartPage::Actions actions{
        .openSession =
            opener({"openSession", tr("Open a session…"), tr("Open a session to look at, export or resume"),
                    QKeySequence::Open, "open"},
                   tr("Sessions (*.atlas);;All files (*)"), [this](const QString& path) { openSession(path); }),
        .openApk = makeAction(
            this,
            {"openApk", tr("Open an APK…"), tr("Choose an APK, or the parts of a split app, to install and explore")},
            [this] {
                askFilesToOpen(this, tr("Open an APK"), tr("Android apps (*.apk *.apks *.xapk)"),
                               [this](const QStringList& paths) { openApks(paths); });
            }),
        .openVirtualApp = opener(
            {"openVirtualApp", tr("Open a virtual app…"), tr("Choose a described app, or a recording's graph.json")},
            tr("Virtual apps (*.json);;All files (*)"), [this](const QString& path) { openVirtualApp(path); }),
        .showWorkbench = makeAction(this, {"showPanes", tr("Panes")}, [this] { showPanes(true); }),
    };
    connect(&m_bench, &Workbench::stateChanged, this, [this, actions] {
        for (QAction* action : {actions.openSession, actions.openApk, actions.openVirtualApp}) {
            action->setEnabled(!m_bench.inRun());
        }
    });
    m_startPage = makeAction(this,
                             {"toggleStartPage", tr("&Start page"), tr("Switch between the start page and the panes"),
                              Qt::CTRL | Qt::Key_H, "home"},
                             [this] { showPanes(m_pages->currentWidget() != m_paneArea); });
    m_startPage->setCheckable(true);
    return actions;
}

void MainWindow::buildBody(const StartPage::Actions& actions, const std::shared_ptr<Devices>& devices)
{
    m_runBar = new RunBar(m_bench, m_plan, m_starter, this);
    m_runBar->addAtEnds(
        buttonFor(m_startPage, Face::Icon),
        menuButton("export", tr("Export"), tr("Export the model, a report or the coverage"), m_files.exportMenu()));
    auto* banner = new Banner;
    auto* startPage = new StartPage(m_bench, m_plan, m_starter, actions);
    m_paneArea = new PaneArea(m_bench, devices);
    m_pages = new QStackedWidget;
    m_pages->addWidget(startPage);
    m_pages->addWidget(m_paneArea);
    QBoxLayout* column = columnOf({m_runBar, banner, m_pages});
    column->setSpacing(0);
    column->setStretch(2, 1);
    setCentralWidget(widgetOf(column));

    auto* status = named(new LineLabel, "status", tr("Status"));
    status->setContentsMargins(8, 0, 8, 2);
    statusBar()->addWidget(status, 1);
    statusBar()->setSizeGripEnabled(false);
    auto* announcer = new Announcer(m_bench, *banner, *status, *m_paneArea);
    announcer->setParent(centralWidget());

    const PaneArea::Panes& panes = m_paneArea->panes();
    connect(startPage, &StartPage::sessionChosen, this, &MainWindow::openSession);
    connect(m_paneArea, &PaneArea::revealed, this, [this] { showPanes(true); });
    connect(&m_starter, &RunStarter::starting, banner, &QWidget::hide);
    connect(announcer, &Announcer::takeOverWanted, m_runBar, &RunBar::takeOver);
    connect(panes.login, &LoginPane::takeOverWanted, m_runBar, &RunBar::takeOver);
    connect(panes.coverage, &CoveragePane::exportRequested, this, [this, pane = panes.coverage](ExportFormat format) {
        m_files.askExportPath(format, pane->exportOptions());
    });
}

void MainWindow::buildFileMenu(const StartPage::Actions& actions)
{
    QAction* fresh = makeAction(
        this,
        {"newSession", tr("&New session"), tr("Close this session and choose what to explore"), QKeySequence::New},
        [this] {
            m_bench.send(command::Close{});
            showPanes(false);
        });
    connect(&m_bench, &Workbench::stateChanged, fresh, [this, fresh] { fresh->setEnabled(!m_bench.inRun()); });
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    menu->addActions({fresh, actions.openSession, actions.openApk, actions.openVirtualApp});
    menu->addSeparator();
    menu->addActions(m_files.actions());
    menu->addMenu(m_files.exportMenu());
    menu->addSeparator();
    menu->addActions(m_paneArea->panes().rules->fileActions());
    menu->addSeparator();
    menu->addAction(makeAction(this,
                               {"quit", tr("&Quit"), tr("Quit; a run can be resumed later"), Qt::CTRL | Qt::Key_Q},
                               [this] { close(); }));
}

void MainWindow::buildRunMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Run"));
    menu->addActions(m_runBar->runActions());
    menu->addSeparator();
    menu->addAction(
        makeAction(this, {"runOptions", tr("&Options…"), tr("Mode, budget and the other options of the next run")},
                   [this] { showPanes(false); }));
    menu->addActions(m_chores.actions());
}

void MainWindow::buildModelMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Model"));
    const auto add = [this, menu](const ActionSpec& spec, void (ModelPane::*command)()) {
        menu->addAction(makeAction(this, spec, [this, command] {
            m_paneArea->reveal(m_paneArea->panes().model);
            (m_paneArea->panes().model->*command)();
        }));
    };
    add({"findScreen", tr("&Find a screen"), tr("Search the model"), Qt::CTRL | Qt::Key_K}, &ModelPane::focusSearch);
    add({"fitModel", tr("F&it"), tr("Show the whole model"), Qt::CTRL | Qt::Key_0}, &ModelPane::fit);
    add({"tidyModel", tr("&Tidy"), tr("Lay the model out afresh"), Qt::CTRL | Qt::Key_T}, &ModelPane::tidy);
    menu->addAction(
        makeAction(this, {"clearSelection", tr("Follow the &phone"), tr("Clear the selection"), Qt::CTRL | Qt::Key_L},
                   [this] { m_bench.select({}); }));
}

void MainWindow::buildViewMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    menu->addAction(m_startPage);
    menu->addSeparator();
    menu->addActions(m_paneArea->layoutActions());
    menu->addSeparator();
    auto* themes = new QActionGroup(this);
    for (const auto& [theme, text] : {std::pair{Theme::System, tr("The desktop's theme")},
                                      {Theme::Light, tr("&Light")},
                                      {Theme::Dark, tr("&Dark")}}) {
        QAction* action = makeAction(this, {"theme-" + nameOf(theme), text}, [chosen = theme] { chooseTheme(chosen); });
        action->setCheckable(true);
        action->setChecked(theme == rememberedTheme());
        menu->addAction(themes->addAction(action));
    }
    menu->addSeparator();
    menu->addMenu(makeLanguageMenu(this));
}

void MainWindow::buildHelpMenu()
{
    menuBar()
        ->addMenu(tr("&Help"))
        ->addAction(makeAction(this, {"about", tr("&About droidatlas"), {}, Qt::Key_F1}, [this] {
            const QString text =
                tr("It explores an Android app over adb, fills each screen from a covering array, and "
                   "learns which inputs lead where.\n\nYour sessions, profiles and dictionary edits are in "
                   "%1.\n\nFree software under the GNU GPL, version 3 or later.");
            (new FormDialog(this, "aboutDialog", tr("droidatlas %1").arg(QApplication::applicationVersion()),
                            text.arg(user::dataFolder())))
                ->inform();
        }));
}

void MainWindow::showPanes(bool panes)
{
    m_pages->setCurrentIndex(panes ? 1 : 0);
    // Or else a picker gets the focus, where a stray key would change the run.
    m_pages->currentWidget()->setFocus();
    m_startPage->setChecked(!panes);
}

void MainWindow::openSession(const QString& path)
{
    if (QFileInfo(path) == QFileInfo(m_bench.sessionPath())) {
        showPanes(true);
    } else if (m_bench.inRun()) {
        emit m_bench.failed(badInput(tr("A run is under way."), tr("Stop it before you open something else.")));
    } else {
        m_bench.send(command::Open{QFileInfo(path).absoluteFilePath()});
        emit m_bench.opening(path);
    }
}

void MainWindow::openVirtualApp(const QString& path)
{
    // A recording is a folder, which a file dialog can only name by a file in it.
    const QFileInfo file(path);
    m_plan.chooseVirtualApp(file.fileName() == "graph.json" ? file.absolutePath() : path);
    showPanes(false);
}

void MainWindow::openApks(const QStringList& paths)
{
    m_bench.attempt([&] { m_plan.chooseApks(paths); });
    showPanes(false);
}

void MainWindow::openDropped(const QStringList& paths)
{
    const QFileInfo file(paths.first());
    if (!m_bench.inRun() && std::ranges::all_of(paths, looksLikeApk)) {
        openApks(paths);
    } else if (!m_bench.inRun() && paths.size() > 1) {
        emit m_bench.failed(
            badInput(tr("Several files open together only as the APKs of a split app."), tr("Drop one at a time.")));
    } else if (!m_bench.inRun() && (file.isDir() || file.suffix() == "json")) {
        openVirtualApp(paths.first());
    } else {
        openSession(paths.first());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedPaths(event->mimeData()).isEmpty()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    openDropped(droppedPaths(event->mimeData()));
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    // The run first puts back what it changed on the phone. Closing a second time does not wait for that.
    if (m_bench.inRun() && !std::exchange(m_closing, true)) {
        connect(&m_bench.workspace(), &Workspace::ended, this, &QWidget::close);
        m_bench.send(command::Stop{});
        event->ignore();
        return;
    }
    QSettings().setValue("window/geometry", saveGeometry());
    m_paneArea->saveLayout();
}

} // namespace atlas

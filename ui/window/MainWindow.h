#pragma once

#include "start/DeviceChores.h"
#include "start/RunPlan.h"
#include "start/RunStarter.h"
#include "start/StartPage.h"
#include "window/SessionFiles.h"
#include "workbench/Workbench.h"

#include <QMainWindow>

class QStackedWidget;

namespace atlas {

class PaneArea;
class RunBar;

/// The whole window: the toolbar and the banner, above either the start page or the panes.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const std::shared_ptr<Devices>& devices);

    /// Ends any run; its session has every finished step.
    ~MainWindow() override;

    void openSession(const QString& path);

    Workbench& bench() { return m_bench; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    StartPage::Actions makeStartActions();
    void buildBody(const StartPage::Actions& actions, const std::shared_ptr<Devices>& devices);
    void buildFileMenu(const StartPage::Actions& actions);
    void buildRunMenu();
    void buildModelMenu();
    void buildViewMenu();
    void buildHelpMenu();
    void showPanes(bool panes);
    void openDropped(const QStringList& paths);
    void openApks(const QStringList& paths);
    void openVirtualApp(const QString& path);

    Workbench m_bench;
    RunPlan m_plan;
    RunStarter m_starter;
    DeviceChores m_chores;
    SessionFiles m_files;
    QStackedWidget* m_pages = nullptr;
    PaneArea* m_paneArea = nullptr;
    RunBar* m_runBar = nullptr;
    QAction* m_startPage = nullptr;
    bool m_closing = false;
};

} // namespace atlas

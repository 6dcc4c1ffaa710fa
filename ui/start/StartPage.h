#pragma once

#include <QStandardItemModel>
#include <QWidget>

namespace atlas {

class RunPlan;
class RunStarter;
class Workbench;

/// The first thing that the user sees: devices, apps, the options of a run, and recent sessions.
class StartPage : public QWidget {
    Q_OBJECT

public:
    struct Actions {
        QAction* openSession;
        QAction* openApk;
        QAction* openVirtualApp;
        QAction* showWorkbench;
    };

    StartPage(Workbench& bench, RunPlan& plan, RunStarter& starter, const Actions& actions);

signals:
    void sessionChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* deviceCard();
    QWidget* appCard(const Actions& actions);
    QWidget* runCard(RunStarter& starter, QAction* showWorkbench);
    QWidget* recentCard(QAction* openSession);

    Workbench& m_bench;
    RunPlan& m_plan;
    QStandardItemModel m_recent;
};

} // namespace atlas

#pragma once

#include "workspace/Events.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QProgressBar;

namespace atlas {

class RunPlan;
class RunStarter;
class Workbench;

/// The toolbar: what to explore, the controls of the run, and its progress.
class RunBar : public QFrame {
    Q_OBJECT

public:
    /// The actions' keys work anywhere in `window`.
    RunBar(Workbench& bench, RunPlan& plan, RunStarter& starter, QWidget* window);

    /// For a menu.
    QList<QAction*> runActions() const { return {m_go, m_step, m_stop, m_takeOver}; }

    void addAtEnds(QWidget* first, QWidget* last);
    void takeOver();

private:
    void makeRunActions(QWidget* window);
    void go();
    void showChoices();
    void showState();
    void showProgress(const Progress& progress);

    Workbench& m_bench;
    RunPlan& m_plan;
    RunStarter& m_starter;
    QComboBox* m_device;
    QComboBox* m_app;
    QComboBox* m_strength;
    QProgressBar* m_progress;
    QLabel* m_progressText;
    QAction* m_go = nullptr;
    QAction* m_step = nullptr;
    QAction* m_stop = nullptr;
    QAction* m_takeOver = nullptr;
};

} // namespace atlas

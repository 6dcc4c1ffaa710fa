#pragma once

#include "common/Background.h"
#include "common/Tables.h"
#include "testgen/Generate.h"
#include "tests/RunRequest.h"

class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace atlas {

class Workbench;

/// Generates a suite from the open session, runs it and exports it.
class TestsPane : public QWidget {
    Q_OBJECT

public:
    TestsPane(Workbench& bench, std::shared_ptr<Devices> devices);

private:
    void generate();
    void askForOptions();
    void askToRun();
    void run(const RunRequest& request);
    void askToExport();
    void reportFailure(const Failure& failure);
    void refresh();
    void showDetails();

    Workbench& m_bench;
    std::shared_ptr<Devices> m_devices;
    GenerateOptions m_options;
    std::shared_ptr<const Suite> m_suite;
    std::shared_ptr<const Suite> m_translated; ///< The same tests, with their purposes in the user's language.
    std::vector<TestResult> m_results;
    int m_runs = 0; ///< Tells the results of this run from those of one that was stopped.
    CellTable m_table;
    TableView* m_view;
    QComboBox* m_goal;
    QLineEdit* m_subject;
    QPlainTextEdit* m_details;
    QAction* m_generate;
    QAction* m_run;
    QAction* m_stop;
    QAction* m_export;
    QAction* m_saveResults;
    Background m_worker;
};

} // namespace atlas

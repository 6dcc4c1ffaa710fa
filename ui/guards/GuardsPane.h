#pragma once

#include "common/Tables.h"

class QLabel;

namespace atlas {

class Workbench;
struct Transition;

/// The transitions of the covering array's screen, and the rows for and against the selected one's guard.
class GuardsPane : public QWidget {
    Q_OBJECT

public:
    explicit GuardsPane(Workbench& bench);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void showEvidence(const Transition* transition);

    Workbench& m_bench;
    CellTable m_guards;
    CellTable m_evidence;
    TableView* m_guardView;
    TableView* m_evidenceView;
    QLabel* m_summary;
    QWidget* m_details;
    bool m_refreshing = false;
};

} // namespace atlas

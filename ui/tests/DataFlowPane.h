#pragma once

#include "common/Background.h"
#include "common/Tables.h"
#include "testgen/flow/Corrections.h"

namespace atlas {

class Workbench;

/// Where each input is defined and used, with the anomalies. The user corrects the uses here.
class DataFlowPane : public QWidget {
    Q_OBJECT

public:
    explicit DataFlowPane(Workbench& bench);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Analysis {
        CellTable::Rows accesses;
        std::map<int, FlowCorrection> denials; ///< For each row that the user may strike out.
        CellTable::Rows anomalies;
        QByteArray diagram;
    };

    static Analysis analyse(const QString& session);
    void reload();
    void present(const Analysis& analysis);
    void askForUse();
    void correct(const FlowCorrection& correction);

    Workbench& m_bench;
    Analysis m_analysis;
    CellTable m_accesses;
    CellTable m_anomalies;
    TableView* m_view;
    QAction* m_deny;
    QAction* m_add;
    QAction* m_export;
    Background m_worker;
};

} // namespace atlas

#pragma once

#include "common/Background.h"
#include "common/Tables.h"
#include "testgen/flow/Corrections.h"
#include "tests/RunRequest.h"

class QLabel;

namespace atlas {

class Workbench;

/// Where each input is defined and used, with the anomalies. The user corrects the uses here.
class DataFlowPane : public QWidget {
    Q_OBJECT

public:
    DataFlowPane(Workbench& bench, std::shared_ptr<Devices> devices);
    ~DataFlowPane() override;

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
    void refreshButtons();
    void askToProbe();
    void probe(const RunRequest& request);
    void endProbing();
    void askForUse();
    void correct(const FlowCorrection& correction);

    Workbench& m_bench;
    std::shared_ptr<Devices> m_devices;
    Analysis m_analysis;
    CellTable m_accesses;
    CellTable m_anomalies;
    TableView* m_view;
    QAction* m_deny;
    QAction* m_add;
    QAction* m_export;
    QAction* m_probe;
    QAction* m_stop;
    QLabel* m_progress;
    std::optional<RunRequest> m_request; ///< Waits for the workspace to let go of the session.
    std::stop_source m_stopProbing;
    Background m_worker;
    Background m_prober;
};

} // namespace atlas

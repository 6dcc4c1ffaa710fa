#pragma once

#include "findings/FindingsModel.h"

class QPlainTextEdit;

namespace atlas {

class ViewPicture;
class Workbench;

/// Crashes, and what was held back or not reached, each with its evidence or a button for its remedy.
class FindingsPane : public QWidget {
    Q_OBJECT

public:
    explicit FindingsPane(Workbench& bench);

signals:
    // Remedies that lie outside this pane.
    void residentDriverWanted();
    void resumeWanted();
    void loginWanted();
    void rulesWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Remedy {
        QString text;
        std::function<void()> apply;
    };

    void refresh();
    void showDetails();
    void showCrashPictures(const CrashGroup* group);
    Remedy remedyOf(int row);
    Remedy remedyOf(const Gap& gap);

    Workbench& m_bench;
    FindingsModel m_model;
    TableView* m_view;
    QPlainTextEdit* m_text;
    ViewPicture* m_cameFrom;
    ViewPicture* m_where;
    QAction* m_remedy;
    QWidget* m_details;
    bool m_refreshing = false;
};

} // namespace atlas

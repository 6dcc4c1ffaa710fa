#pragma once

#include "findings/FindingsModel.h"
#include "workbench/Remedies.h"

class QPlainTextEdit;
class QPushButton;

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
    /// At most two, the likelier first.
    std::vector<Remedy> remediesOf(int row);
    std::vector<Remedy> remediesOf(const Gap& gap);
    std::vector<Remedy> remediesOnScreen(const Gap& gap, const std::shared_ptr<const Screen>& screen);
    Remedy remedyBy(Leave leave);

    Workbench& m_bench;
    FindingsModel m_model;
    TableView* m_view;
    QPlainTextEdit* m_text;
    ViewPicture* m_cameFrom;
    ViewPicture* m_where;
    std::array<QPushButton*, 2> m_remedies{};
    QWidget* m_details;
    QString m_shown;
    bool m_refreshing = false;
};

} // namespace atlas

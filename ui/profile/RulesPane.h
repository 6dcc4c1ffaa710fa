#pragma once

#include "common/Tables.h"
#include "rules/Profile.h"

namespace atlas {

class Workbench;

/// All of the app's profile but its login: rules, pinned values, chosen domains, screens' sampling, the reset command.
class RulesPane : public QWidget {
    Q_OBJECT

public:
    explicit RulesPane(Workbench& bench);

    /// Open and save, for a menu.
    const QList<QAction*>& fileActions() const { return m_fileActions; }

private:
    void refresh();
    void askRule();
    void askResetCommand();
    void openProfile(const QString& path);

    Workbench& m_bench;
    CellTable m_table;
    TableView* m_view;
    QList<QAction*> m_fileActions;
    std::vector<std::function<void(Profile&)>> m_removals; ///< For each row.
};

} // namespace atlas

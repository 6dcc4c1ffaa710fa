#pragma once

#include "common/Background.h"
#include "common/Tables.h"

namespace atlas {

class Workbench;

/// What has changed since an earlier session.
class ChangesPane : public QWidget {
    Q_OBJECT

public:
    explicit ChangesPane(Workbench& bench);

signals:
    /// The screens of the open session that differ, or whose transitions do.
    void screensChanged(const QStringList& ids);

private:
    struct Comparison {
        CellTable::Rows rows;
        QStringList screens; ///< For each row; empty for a screen that the open session lacks.
        QStringList differing;
    };

    void compareWith(const QString& earlier);
    void present(const Comparison& comparison, const QString& hint = {});

    Workbench& m_bench;
    QStringList m_screens;
    CellTable m_table;
    TableView* m_view;
    QAction* m_compare;
    Background m_worker;
};

} // namespace atlas

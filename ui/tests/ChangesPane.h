#pragma once

#include "common/Background.h"
#include "common/Tables.h"
#include "workbench/Workbench.h"

namespace atlas {

/// What has changed since an earlier session.
class ChangesPane : public QWidget {
    Q_OBJECT

public:
    explicit ChangesPane(Workbench& bench);

signals:
    /// The ids of the open session's screens that differ, each with a transition that does or with -1.
    void differencesFound(const QMultiHash<QString, int>& changes);

private:
    struct Comparison {
        CellTable::Rows rows;
        QList<Selection> places; ///< For each row; with no screen where the open session lacks it.
        QMultiHash<QString, int> differing;
    };

    void compareWith(const QString& earlier);
    void present(const Comparison& comparison, const QString& hint = {});

    Workbench& m_bench;
    QList<Selection> m_places;
    CellTable m_table;
    TableView* m_view;
    QAction* m_compare;
    Background m_worker;
};

} // namespace atlas

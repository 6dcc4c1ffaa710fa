#pragma once

#include "array/ArrayModel.h"

class QLabel;

namespace atlas {

class ViewPicture;

/// The covering array of the selected screen, or else of the one that the device is on.
class ArrayPane : public QWidget {
    Q_OBJECT

public:
    explicit ArrayPane(Workbench& bench);

private:
    QLayout* footer();
    void refresh();
    void fitColumns();
    void revealRunningRow();
    void followRow();
    void followSelection();
    const ArrayRow* selectedRow() const;

    template <typename RowCommand>
    void sendRow();

    Workbench& m_bench;
    ArrayModel m_model;
    RowFilter m_filter;
    TableView* m_view;
    QLabel* m_covered;
    ViewPicture* m_before;
    ViewPicture* m_after;
    QWidget* m_pictures;
    QAction* m_run = nullptr;
    QAction* m_skip = nullptr;
    QList<QAction*> m_screenActions;
    int m_runningRow = -1;
    bool m_following = false; ///< The selection is changing, and not by the user's hand.
};

} // namespace atlas

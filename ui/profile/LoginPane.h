#pragma once

#include "common/Tables.h"

namespace atlas {

class Note;
class Workbench;

/// The steps that sign in, which run whenever their screen appears.
class LoginPane : public QWidget {
    Q_OBJECT

public:
    explicit LoginPane(Workbench& bench);

signals:
    void takeOverWanted();

private:
    bool showsRecording() const;
    void refresh();
    void enableActions();
    void askStep();

    Workbench& m_bench;
    CellTable m_table;
    TableView* m_view;
    Note* m_note;
    QAction* m_record;
    QAction* m_try;
    QAction* m_remove;
    bool m_trying = false;
};

} // namespace atlas

#pragma once

#include "model/Arranger.h"
#include "model/ThumbnailStore.h"

#include <QWidget>

class QLineEdit;
class QMenu;

namespace atlas {

class GraphView;
class LineLabel;
class Note;
class ScreenEdits;
struct Pick;

/// The state machine as it grows. It follows the workspace and sends its own commands.
/// A transition is named by its screen's id and its index in that screen's `transitions`.
class ModelPane : public QWidget {
    Q_OBJECT

public:
    explicit ModelPane(Workspace& workspace, QWidget* parent = nullptr);

public slots:
    /// These emit nothing. An empty id clears the selection.
    void selectScreen(const QString& id);
    void selectTransition(const QString& fromId, int transition);

    /// Makes screens stand out while nothing is being searched for, by their id, each with a transition of its own or
    /// -1.
    void markChanges(const QMultiHash<QString, int>& changes);

    /// For a menu. With the focus in the pane, the keys are Ctrl+F, 0 and T.
    void focusSearch();
    void fit();
    void tidy();

signals:
    /// The user's choices. The id is empty when the selection was cleared.
    void screenSelected(const QString& id);
    void transitionSelected(const QString& fromId, int transition);

    /// A command that needs a device, when no run is going. A window may start one and then send it.
    void deviceNeeded(const atlas::Command& command);

protected:
    void changeEvent(QEvent* event) override;

private:
    /// An action on the selected screen.
    struct ScreenCommand {
        QAction* action = nullptr;
        std::function<bool(const Screen&)> applies;
    };

    QMenu* makeViewMenu();
    QMenu* makeScreenMenu();
    void followWorkspace();
    void sendToDevice(const Command& command);
    void stopFollowing();
    void showScene();
    void refresh();
    QString statusText() const;
    void select(const QString& id, int transition);
    void pick(const Pick& picked);
    void findNext();
    std::vector<int> matches() const;
    const Screen* selectedScreen() const;

    Workspace& m_workspace;
    Arranger m_arranger;
    ThumbnailStore m_thumbnails;
    GraphView* m_view;
    ScreenEdits* m_edits;
    QLineEdit* m_search;
    LineLabel* m_status;
    Note* m_trouble;
    QAction* m_follow = nullptr;
    QAction* m_neighbourhood = nullptr;
    QAction* m_exploreFrom = nullptr;
    QAction* m_leaveOut = nullptr;
    std::vector<ScreenCommand> m_commands;

    bool m_inRun = false;
    QString m_session;
    QString m_current;
    QString m_selected;
    int m_transition = -1;
    QString m_exploringFrom;
    QMultiHash<QString, int> m_marked;
};

} // namespace atlas

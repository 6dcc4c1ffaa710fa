#pragma once

#include <QWidget>

namespace atlas {

class Workspace;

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

    /// For a menu. With the focus in the pane, the keys are Ctrl+F, 0 and T.
    void focusSearch();
    void fit();
    void tidy();

signals:
    /// The user's choices. The id is empty when the selection was cleared.
    void screenSelected(const QString& id);
    void transitionSelected(const QString& fromId, int transition);
};

} // namespace atlas

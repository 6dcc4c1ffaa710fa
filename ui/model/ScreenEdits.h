#pragma once

#include "workspace/Workspace.h"

class QWidget;

namespace atlas {

/// The user's decisions about screens: asks for what each needs, and sends the new verdicts.
class ScreenEdits : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over `parent`.
    ScreenEdits(Workspace& workspace, QWidget* parent);

    void rename(const Screen& screen);
    void merge(const Screen& screen, const Atlas& atlas);
    void split(const Screen& screen);
    void toggleLeftOut(const Screen& screen);

    /// Whether any verdict names one of the screen's sightings.
    bool isEdited(const Screen& screen) const;
    void revert(const Screen& screen);

private:
    void add(const Verdict& verdict);
    void remove(const Screen& screen, std::optional<Verdict::Kind> kind);
    void send();

    Workspace& m_workspace;
    QWidget* m_parent;
    std::vector<Verdict> m_verdicts;
};

} // namespace atlas

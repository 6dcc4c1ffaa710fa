#pragma once

#include "render/Export.h"

#include <QWidget>

namespace atlas {

class Workspace;

/// Charts of what has been covered, over the run and per screen. It follows the workspace.
class CoveragePane : public QWidget {
    Q_OBJECT

public:
    explicit CoveragePane(Workspace& workspace, QWidget* parent = nullptr);

public slots:
    /// Marks the screen's bar. Emits nothing.
    void selectScreen(const QString& id);

    /// Overlays another session's curves; an empty path takes them away.
    void compareWith(const QString& sessionPath);

signals:
    /// The user clicked a screen's bar.
    void screenSelected(const QString& id);

    /// Csv or Chart; the window asks where to.
    void exportRequested(atlas::ExportFormat format);
};

} // namespace atlas

#pragma once

#include "common/Background.h"
#include "render/Exporter.h"

class QAction;
class QMenu;

namespace atlas {

class Workbench;

/// What can be made of the open session: a copy, and every export.
class SessionFiles : public QObject {
    Q_OBJECT

public:
    SessionFiles(Workbench& bench, QWidget* window);

    QMenu* exportMenu() const { return m_exportMenu; }

    /// Save a copy, and show in its folder.
    const QList<QAction*>& actions() const { return m_actions; }

    void askExportPath(ExportFormat format, const ExportOptions& options);

private:
    void askExport(ExportFormat format);
    void askCopy();

    Workbench& m_bench;
    QWidget* m_window;
    QMenu* m_exportMenu;
    QList<QAction*> m_actions;
    Exporter m_exporter;
    Background m_copier;
};

} // namespace atlas

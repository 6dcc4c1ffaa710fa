#pragma once

#include "common/Background.h"
#include "render/CoverageChart.h"
#include "render/Export.h"

#include <QWidget>

class QComboBox;
class QMenu;
class QStackedWidget;

namespace atlas {

class Note;
class Workspace;

/// Charts of what has been covered, over the run and per screen. It follows the workspace.
class CoveragePane : public QWidget {
    Q_OBJECT

public:
    explicit CoveragePane(Workspace& workspace, QWidget* parent = nullptr);

    /// Start from these when exporting Chart or Csv, so that the file holds what the pane shows.
    ExportOptions exportOptions() const;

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

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QMenu* makeMenu();
    void refresh();

    ChartContent m_content;
    QString m_comparedPath;
    CoverageChart* m_chart;
    QStackedWidget* m_pages;
    QComboBox* m_kind;
    Note* m_note;
    QAction* m_stopComparing = nullptr;
    Background m_loader;
};

} // namespace atlas

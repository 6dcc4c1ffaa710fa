#include "window/SessionFiles.h"

#include "common/Controls.h"
#include "common/Dialogs.h"
#include "common/Theme.h"
#include "workbench/UserFiles.h"
#include "workbench/Workbench.h"

#include <QCheckBox>
#include <QDesktopServices>
#include <QFileInfo>
#include <QMenu>
#include <QUrl>

namespace atlas {

SessionFiles::SessionFiles(Workbench& bench, QWidget* window)
    : m_bench(bench), m_window(window), m_exportMenu(new QMenu(tr("&Export"), window))
{
    std::vector<FormatInfo> formats = exportFormats();
    for (auto group = formats.front().group; const FormatInfo& info : formats) {
        if (std::exchange(group, info.group) != info.group) {
            m_exportMenu->addSeparator();
        }
        const QKeySequence keys = info.format == ExportFormat::Json ? Qt::CTRL | Qt::Key_E : QKeySequence();
        m_exportMenu->addAction(
            makeAction(window, {"export-" + nameOf(info.format), tr("%1…").arg(info.title), info.description, keys},
                       [this, format = info.format] { askExport(format); }));
    }
    m_exportMenu->setIcon(tintedIcon("export"));
    m_actions = {
        makeAction(window,
                   {"saveCopy", tr("Save a &copy…"), tr("Copy the session, as it is now, to another file"),
                    Qt::CTRL | Qt::Key_S},
                   [this] { askCopy(); }),
        makeAction(window, {"revealSession", tr("Show in its &folder"), tr("Open the folder that holds the session")},
                   [this] {
                       QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(m_bench.sessionPath()).absolutePath()));
                   }),
    };
    const auto enable = [this] {
        for (QAction* action : m_actions + m_exportMenu->actions()) {
            action->setEnabled(!m_bench.sessionPath().isEmpty());
        }
    };
    enable();
    connect(&bench, &Workbench::sessionChanged, this, enable);
    connect(&m_exporter, &Exporter::failed, &bench, &Workbench::failed);
    connect(&m_exporter, &Exporter::finished, this,
            [this](const QString& path) { emit m_bench.succeeded(tr("Exported to %1.").arg(path)); });
}

void SessionFiles::askExport(ExportFormat format)
{
    if (!m_bench.atlas()->physical || format == ExportFormat::Csv || format == ExportFormat::Chart) {
        askExportPath(format, {});
        return;
    }
    auto* dialog =
        new FormDialog(m_window, "contentDialog", tr("This session comes from a real phone"), personalContentNotice());
    QCheckBox* include = dialog->addCheck("includeContent", tr("Include screenshots and what the screens showed"));
    dialog->ask(tr("Export…"),
                [this, format, include] { askExportPath(format, {.includeContent = include->isChecked()}); });
}

void SessionFiles::askExportPath(ExportFormat format, const ExportOptions& options)
{
    const FormatInfo info = exportFormats().at(static_cast<std::size_t>(format));
    QStringList filters;
    for (const QString& extension : info.extensions) {
        filters << QString("%1 (*.%2)").arg(extension.toUpper(), extension);
    }
    const QString suggestion =
        user::shortName(m_bench.app()).replace('.', '-') + (format == ExportFormat::Chart ? "-coverage" : "");
    askFileToSave(m_window, tr("Export: %1").arg(info.title), filters.join(";;"), suggestion,
                  [this, format, options](const QString& path) {
                      m_exporter.start(m_bench.sessionPath(), path, format, options);
                  });
}

void SessionFiles::askCopy()
{
    const QString session = m_bench.sessionPath();
    askNewSessionFile(
        m_window, tr("Save a copy of the session"), QFileInfo(session).completeBaseName() + "-copy",
        [this, session](const QString& path) {
            m_copier.run(
                [session, path](const std::stop_token&) {
                    user::copySession(session, path);
                    return path;
                },
                [this](const QString& copy) { emit m_bench.succeeded(tr("Saved a copy as %1.").arg(copy)); },
                [this](const Failure& failure) { emit m_bench.failed(failure); });
        });
}

} // namespace atlas

#pragma once

#include "report/Curves.h"

#include <functional>

namespace atlas {

class Archive;

enum class ExportFormat { Json, Dot, Svg, Png, Pdf, GraphWalker, Scxml, PlantUml, Html, Junit, Csv, Chart, Jacoco };
constexpr auto namesOf(ExportFormat)
{
    return std::array{"json",     "dot",  "svg",   "png", "pdf",   "graphwalker", "scxml",
                      "plantuml", "html", "junit", "csv", "chart", "jacoco"};
}

struct FormatInfo {
    enum class Group { Model, Report, Coverage };

    ExportFormat format = ExportFormat::Json;
    Group group = Group::Model;
    QString title;          ///< For a menu or a file dialog's filter.
    QString description;    ///< A sentence, for a tooltip.
    QStringList extensions; ///< Without the dot, the usual one first. Chart's extension chooses its kind of picture.
};

/// In the order of ExportFormat.
std::vector<FormatInfo> exportFormats();

/// The format that a file's extension stands for; BadInput when it stands for none.
ExportFormat formatOfPath(const QString& path);

struct ExportOptions {
    /// Keeps the screenshots and on-screen content of a session from a physical phone. Other sessions always keep them.
    bool includeContent = false;
    ChartKind chart = ChartKind::Time; ///< What Chart draws. Csv lists the screens for Screens, and else the history.
    QString comparedSession;           ///< A path; Chart overlays that session.
};

/// What to tell the user before exporting a session whose Atlas is `physical`.
QString personalContentNotice();

/// Writes the file atomically, and never over a session. Throws Failure.
/// It may take seconds. Chart needs the UI thread and the rest run on any; a window should use Exporter.
/// Open the archive `inEnglish`, or its guards and gaps are in the user's language.
void exportSession(const Archive& archive, const QString& path, ExportFormat format, const ExportOptions& options = {});

/// exportSession in two parts: this one runs on any thread, and what it returns finishes the job on the UI thread.
[[nodiscard]] std::function<void()> prepareExport(const Archive& archive, const QString& path, ExportFormat format,
                                                  const ExportOptions& options);

} // namespace atlas

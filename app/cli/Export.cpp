#include "render/Export.h"
#include "Subcommand.h"
#include "base/Language.h"
#include "session/Archive.h"

namespace atlas::cli {
namespace {

ExitCode runExport(Arguments& arguments)
{
    arguments.operand("SESSION", tr("The session to read. It may be running."));
    arguments.option("output", "FILE", tr("The file to write."));
    arguments.option<ExportFormat>(
        "format", "F",
        tr("One of %1. By default, what the extension stands for.").arg(allNames<ExportFormat>().join(", ")));
    arguments.option<ChartKind>("chart", "KIND",
                                tr("What chart and csv show: coverage over time, over actions, or of screens."),
                                nameOf(ChartKind::Time));
    arguments.option("compare", "SESSION", tr("A second session for chart to overlay."));
    arguments.flag("include-content", tr("Keeps the screenshots and on-screen content of a physical phone."));
    const QString session = arguments.parse(1, 1).first();

    const QString output = arguments.outputPath("output");
    const auto format = arguments.isSet("format") ? arguments.choice<ExportFormat>("format") : formatOfPath(output);
    const ExportOptions options{.includeContent = arguments.isSet("include-content"),
                                .chart = arguments.choice<ChartKind>("chart"),
                                .comparedSession = arguments.value("compare")};
    if (arguments.isSet("compare") && format != ExportFormat::Chart) {
        throw badInput(tr("--compare needs --format chart."));
    }
    const Archive archive = inEnglish([&] { return Archive(session); });
    if (archive.atlas().physical) {
        tell(options.includeContent ? tr("This session is from a physical phone, and its content is included.")
                                    : personalContentNotice() + ' ' + tr("--include-content keeps everything."));
    }
    exportSession(archive, output, format, options);
    return ExitCode::Clean;
}

const Subcommand exportCommand("export", QT_TR_NOOP("Writes a session's model, report or coverage to a file."),
                               runExport, Subcommand::Needs::Painting);

} // namespace
} // namespace atlas::cli

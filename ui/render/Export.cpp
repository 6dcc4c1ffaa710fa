#include "render/Export.h"

#include "base/Failure.h"
#include "base/Files.h"
#include "base/Language.h"
#include "base/Text.h"
#include "render/CoverageChart.h"
#include "render/ModelPicture.h"
#include "report/CodeReport.h"
#include "report/ModelJson.h"
#include "report/Privacy.h"
#include "report/TextFormats.h"
#include "session/Archive.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace atlas {
namespace {

QString extensionOf(const QString& path)
{
    return QFileInfo(path).suffix().toLower();
}

PictureKind pictureKindOf(const QString& path)
{
    const QString extension = extensionOf(path);
    if (extension != "png" && extension != "svg" && extension != "pdf") {
        throw badInput(tr("%1 must end in .png, .svg or .pdf to hold a chart.").arg(path));
    }
    return extension == "png" ? PictureKind::Png : extension == "svg" ? PictureKind::Svg : PictureKind::Pdf;
}

bool showsContent(const Archive& archive, const ExportOptions& options)
{
    return options.includeContent || !archive.atlas().physical;
}

std::shared_ptr<const Atlas> atlasToExport(const Archive& archive, const ExportOptions& options,
                                           bool withAccuracy = false)
{
    const Atlas atlas = withAccuracy ? archive.crossValidatedAtlas() : archive.atlas();
    return std::make_shared<Atlas>(showsContent(archive, options) ? atlas : withoutContent(atlas));
}

QByteArray bytesOf(const Archive& archive, ExportFormat format, const ExportOptions& options)
{
    const auto exported = atlasToExport(archive, options, format == ExportFormat::Json);
    const Atlas& atlas = *exported;
    const bool withContent = showsContent(archive, options);
    const auto looks = [&](ViewId view) {
        return ModelPicture::Look{withContent ? archive.screenshot(view) : QByteArray(), archive.view(view).tree};
    };
    const auto picture = [&] {
        return ModelPicture(exported, looks, withContent ? WireframeText::Words : WireframeText::Bars);
    };
    switch (format) {
    case ExportFormat::Json:
        return QJsonDocument(modelJson(atlas)).toJson();
    case ExportFormat::Dot:
        return dotOf(atlas);
    case ExportFormat::GraphWalker:
        return graphWalkerOf(atlas);
    case ExportFormat::Scxml:
        return scxmlOf(atlas);
    case ExportFormat::PlantUml:
        return plantUmlOf(atlas);
    case ExportFormat::Junit:
        return junitOf(atlas);
    case ExportFormat::Jacoco:
        return jacocoOf(atlas);
    case ExportFormat::Svg:
        return picture().file(PictureKind::Svg);
    case ExportFormat::Png:
        return picture().file(PictureKind::Png);
    case ExportFormat::Pdf:
        return picture().file(PictureKind::Pdf);
    case ExportFormat::Html:
        return htmlReportOf(atlas, picture().forReport(), withContent);
    case ExportFormat::Csv:
    case ExportFormat::Chart:
        break;
    }
    return options.chart == ChartKind::Screens ? screensCsvOf(atlas) : historyCsvOf(atlas);
}

} // namespace

std::vector<FormatInfo> exportFormats()
{
    using enum ExportFormat;
    using enum FormatInfo::Group;
    return {
        {Json, Model, tr("JSON"), tr("Screens, inputs, transitions, guards and crashes, for scripts."), {"json"}},
        {Dot, Model, tr("Graphviz DOT"), tr("The graph with every transition, to lay out yourself."), {"dot", "gv"}},
        {Svg, Model, tr("SVG picture"), tr("The graph, with every guard listed beneath it."), {"svg"}},
        {Png, Model, tr("PNG picture"), tr("The graph, with every guard listed beneath it."), {"png"}},
        {Pdf, Model, tr("PDF"), tr("The graph, then pages that list every guard."), {"pdf"}},
        {GraphWalker, Model, tr("GraphWalker"), tr("A model from which GraphWalker generates paths."), {"json"}},
        {Scxml, Model, tr("SCXML"), tr("A W3C statechart whose guards can be run."), {"scxml"}},
        {PlantUml, Model, tr("PlantUML"), tr("A state diagram for a wiki or a design document."), {"puml", "plantuml"}},
        {Html, Report, tr("HTML report"), tr("One page with the graph, crashes, coverage and gaps."), {"html", "htm"}},
        {Junit, Report, tr("JUnit XML"), tr("Crashes as failures and gaps as skipped tests, for CI."), {"xml"}},
        {Csv, Coverage, tr("Coverage table"), tr("The chart's figures, for a spreadsheet."), {"csv"}},
        {Chart, Coverage, tr("Coverage chart"), tr("The chart as a picture."), {"png", "svg", "pdf"}},
        {Jacoco, Coverage, tr("JaCoCo XML"), tr("The methods that an instrumented app ran, for CI."), {"xml"}},
    };
}

ExportFormat formatOfPath(const QString& path)
{
    for (const FormatInfo& each : exportFormats()) {
        if (each.extensions.contains(extensionOf(path))) {
            return each.format;
        }
    }
    throw badInput(tr("The extension of %1 names no format.").arg(path),
                   tr("Name one with --format: %1.").arg(allNames<ExportFormat>().join(", ")));
}

QString personalContentNotice()
{
    return tr("This session is from a physical phone, so it may show personal content. Unless you include them, "
              "screenshots, list rows, the titles of screens that rows open, addresses and long numbers are left out. "
              "Other labels and messages stay, so read the file before you share it.");
}

void exportSession(const Archive& archive, const QString& path, ExportFormat format, const ExportOptions& options)
{
    prepareExport(archive, path, format, options)();
}

std::function<void()> prepareExport(const Archive& archive, const QString& path, ExportFormat format,
                                    const ExportOptions& options)
{
    checkOutputPath(path);
    if (format != ExportFormat::Chart) {
        writeFile(path, inEnglish([&] { return bytesOf(archive, format, options); }));
        return [] {};
    }
    const PictureKind kind = pictureKindOf(path);
    ChartContent content{.kind = options.chart, .atlas = inEnglish([&] { return atlasToExport(archive, options); })};
    if (!options.comparedSession.isEmpty()) {
        content.compared = inEnglish([&] { return atlasToExport(Archive(options.comparedSession), options); });
        content.comparedName = QFileInfo(options.comparedSession).fileName();
    }
    return [=] { writeFile(path, inEnglish([&] { return CoverageChart::file(content, kind); })); };
}

} // namespace atlas

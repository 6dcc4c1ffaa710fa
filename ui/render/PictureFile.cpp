#include "render/PictureFile.h"

#include "base/Failure.h"
#include "base/Text.h"
#include "report/Wording.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <cmath>

namespace atlas {
namespace {

Sheet stacked(const std::vector<Sheet>& sheets)
{
    QSizeF size(1, 0);
    for (const Sheet& sheet : sheets) {
        size = {std::max(size.width(), sheet.size.width()), size.height() + sheet.size.height()};
    }
    return {size, [&sheets, size](QPainter& painter) {
                painter.fillRect(QRectF(QPointF(), size), Qt::white);
                for (const Sheet& sheet : sheets) {
                    painter.save();
                    sheet.paint(painter);
                    painter.restore();
                    painter.translate(0, sheet.size.height());
                }
            }};
}

void writePng(QIODevice& file, const Sheet& sheet)
{
    constexpr double longestSide = 32000;
    constexpr double mostPixels = 100e6;
    constexpr double comfortablePixels = 30e6;
    const double area = sheet.size.width() * sheet.size.height();
    const double side = std::max(sheet.size.width(), sheet.size.height());
    if (side > longestSide || area > mostPixels) {
        throw badInput(tr("The picture would be %1 by %2 pixels, which is too large for a PNG.")
                           .arg(qRound(sheet.size.width()))
                           .arg(qRound(sheet.size.height())),
                       tr("Export it as SVG or PDF."));
    }
    const double scale = std::clamp(std::min(longestSide / side, std::sqrt(comfortablePixels / area)), 1.0, 2.0);
    QImage image((sheet.size * scale).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    sheet.paint(painter);
    painter.end();
    if (!image.save(&file, "PNG")) {
        throw Failure(Failure::Kind::Blocked, tr("There is not enough memory for the picture."));
    }
}

void writeSvg(QIODevice& file, const QString& title, const Sheet& sheet)
{
    QSvgGenerator svg;
    svg.setOutputDevice(&file);
    svg.setResolution(96);
    svg.setSize(sheet.size.toSize());
    svg.setViewBox(QRectF(QPointF(), sheet.size));
    // Qt 6.4 does not escape the title, and later versions do.
    svg.setTitle(oneLine(title).remove('<').remove('>').remove('&'));
    svg.setDescription("droidatlas");
    QPainter painter(&svg);
    sheet.paint(painter);
}

void writePdf(QIODevice& file, const QString& title, const std::vector<Sheet>& sheets)
{
    constexpr double pointsPerPixel = 0.75;
    constexpr double longestPage = 14400; // In points; readers refuse more.
    QPdfWriter pdf(&file);
    pdf.setTitle(title);
    pdf.setCreator("droidatlas");
    pdf.setResolution(96);
    QPainter painter;
    for (const Sheet& sheet : sheets) {
        const QSizeF points = sheet.size * pointsPerPixel;
        const double scale = std::min(1.0, longestPage / std::max(points.width(), points.height()));
        pdf.setPageSize(QPageSize(points * scale, QPageSize::Point, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        if (painter.isActive()) {
            pdf.newPage();
        } else {
            painter.begin(&pdf);
        }
        painter.save();
        painter.scale(scale, scale);
        sheet.paint(painter);
        painter.restore();
    }
}

} // namespace

QByteArray pictureFile(PictureKind kind, const QString& title, const std::vector<Sheet>& sheets)
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    switch (kind) {
    case PictureKind::Png:
        writePng(file, stacked(sheets));
        break;
    case PictureKind::Svg:
        writeSvg(file, title, stacked(sheets));
        break;
    case PictureKind::Pdf:
        writePdf(file, title, sheets);
        break;
    }
    return file.data();
}

} // namespace atlas

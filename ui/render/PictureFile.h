#pragma once

#include <QByteArray>
#include <QSizeF>

#include <functional>
#include <vector>

class QPainter;

namespace atlas {

enum class PictureKind { Png, Svg, Pdf };

/// Something to draw, from the origin, in units of a pixel at 96 dpi.
struct Sheet {
    QSizeF size;
    std::function<void(QPainter&)> paint;
};

/// A whole file on white. In a PDF each sheet is a page; otherwise they are stacked.
/// A PNG too large to be both legible and opened is BadInput.
QByteArray pictureFile(PictureKind kind, const QString& title, const std::vector<Sheet>& sheets);

} // namespace atlas

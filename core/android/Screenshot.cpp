#include "android/Screenshot.h"

#include "adb/Shell.h"

#include <QImage>

#include <algorithm>

namespace atlas {
namespace {

/// A black picture compresses to far less, so most screenshots need not be decoded.
constexpr qsizetype largestBlankPng = 100'000;

/// The system's bars at the edges are drawn even over a secure window.
bool isBlackedOut(const QByteArray& png)
{
    const QImage image = QImage::fromData(png, "PNG").convertToFormat(QImage::Format_ARGB32);
    const int margin = std::max(image.width(), image.height()) / 12;
    const int side = image.width() > image.height() ? margin : 0;
    for (int y = margin; y < image.height() - margin; ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        if (std::any_of(row + side, row + image.width() - side, [](QRgb pixel) { return (pixel & RGB_MASK) != 0; })) {
            return false;
        }
    }
    return true;
}

} // namespace

QByteArray takeScreenshot(Transport& transport)
{
    const QByteArray output = runBinary(transport, "screencap -p 2>/dev/null");
    const qsizetype start = output.indexOf("\x89PNG\r\n");
    if (start < 0 || !output.right(12).contains("IEND")) {
        return {};
    }
    const QByteArray png = output.sliced(start);
    return png.size() <= largestBlankPng && isBlackedOut(png) ? QByteArray() : png;
}

} // namespace atlas

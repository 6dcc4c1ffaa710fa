#pragma once

#include <QFont>
#include <QSizeF>
#include <QStringList>

class QPainter;
class QRectF;

namespace atlas {

/// The application's font, unhinted so that text measures the same at every zoom and on every device.
QFont sceneFont(int pixels, bool bold = false);

/// Plain text, broken into lines. Breaking it ourselves gives SVG and PDF the same lines as the screen.
struct Lettering {
    /// What does not fit in `mostLines` ends in an ellipsis.
    Lettering(const QString& text, const QFont& textFont, double width, int mostLines = 1);

    /// With the painter's pen, from the top of `box`.
    void paint(QPainter& painter, const QRectF& box, Qt::Alignment across = Qt::AlignHCenter) const;

    QFont font;
    QStringList lines;
    QSizeF size{0, 0};
};

} // namespace atlas

#include "render/Lettering.h"

#include "report/Wording.h"

#include <QPainter>
#include <QTextLayout>

namespace atlas {
namespace {

double leadingOf(const QFont& font)
{
    return font.pixelSize() * 1.25;
}

} // namespace

QFont sceneFont(int pixels, bool bold)
{
    QFont font;
    font.setPixelSize(pixels);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

Lettering::Lettering(const QString& text, const QFont& textFont, double width, int mostLines) : font(textFont)
{
    constexpr qsizetype longestLine = 400;
    const QString shown = oneLine(text.left(longestLine * mostLines));
    const QFontMetricsF metrics(font);
    QTextLayout layout(shown, font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && lines.size() < mostLines; line = layout.createLine()) {
        line.setLineWidth(width);
        QString words = shown.mid(line.textStart(), line.textLength()).trimmed();
        double taken = line.naturalTextWidth();
        if (lines.size() + 1 == mostLines && line.textStart() + line.textLength() < shown.size()) {
            words = metrics.elidedText(shown.mid(line.textStart()), Qt::ElideRight, width);
            taken = metrics.horizontalAdvance(words);
        }
        lines << words;
        size = {std::max(size.width(), taken), size.height() + leadingOf(font)};
    }
    layout.endLayout();
}

void Lettering::paint(QPainter& painter, const QRectF& box, Qt::Alignment across) const
{
    painter.setFont(font);
    const QFontMetricsF metrics(font);
    double baseline = box.top() + (leadingOf(font) + metrics.capHeight()) / 2;
    for (const QString& line : lines) {
        const double spare = across == Qt::AlignLeft ? 0 : box.width() - metrics.horizontalAdvance(line);
        painter.drawText(QPointF(box.left() + (across == Qt::AlignRight ? spare : spare / 2), baseline), line);
        baseline += leadingOf(font);
    }
}

} // namespace atlas

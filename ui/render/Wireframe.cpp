#include "render/Wireframe.h"

#include <QPainter>

#include <algorithm>

namespace atlas {
namespace {

/// Paints in the device's pixels.
class Sketch {
public:
    Sketch(QPainter& painter, const Colours& colours, WireframeText text, const QRect& display)
        : m_painter(painter),
          m_colours(colours),
          m_text(text),
          m_display(display),
          m_unit(std::min(display.width(), display.height()) / 100.0)
    {
    }

    void window(const QRectF& box) { shape(box, m_colours.surface, Qt::transparent, box == m_display ? 0 : 2); }

    void widget(const Node& node)
    {
        QRectF box = node.bounds;
        const bool field = isTextField(node);
        const bool small = box.height() < m_display.height() / 4.0;
        const bool button = node.clickable && node.className.endsWith("Button") && !node.checkable;
        const QRectF inner = box.adjusted(m_unit / 2, m_unit / 2, -m_unit / 2, -m_unit / 2);
        if (field) {
            shape(inner, m_colours.surface, m_colours.tint(m_colours.muted, 0.6));
            box.adjust(2 * m_unit, 0, -2 * m_unit, 0);
        } else if (node.checkable && small) {
            const QRectF mark(box.left() + m_unit, box.center().y() - 2 * m_unit, 4 * m_unit, 4 * m_unit);
            shape(mark, node.checked ? m_colours.accent : m_colours.surface, m_colours.muted,
                  node.className.endsWith("RadioButton") ? 2 : 0.8);
            box.setLeft(mark.right() + 2 * m_unit);
        } else if (button) {
            shape(inner, m_colours.tint(node.enabled ? m_colours.accent : m_colours.muted, 0.22), Qt::transparent);
        } else if (node.className.contains("Image")) {
            shape(inner, m_colours.tint(m_colours.muted, 0.18), Qt::transparent);
        } else if (node.clickable && small) {
            shape(inner, Qt::transparent, m_colours.line);
        }
        const QString& words = node.text.isEmpty() ? node.hint : node.text;
        if (!words.isEmpty() && box.width() > 0) {
            caption(box, node.password ? QString(8, u'•') : words, button);
        }
    }

private:
    void shape(const QRectF& box, const QColor& fill, const QColor& outline, double radius = 1.2)
    {
        m_painter.setPen(outline.alpha() == 0 ? QPen(Qt::NoPen) : QPen(outline, m_unit / 3));
        m_painter.setBrush(fill);
        m_painter.drawRoundedRect(box, radius * m_unit, radius * m_unit);
    }

    void caption(const QRectF& box, const QString& words, bool centred)
    {
        const double size = std::min(3.8 * m_unit, box.height() * 0.72);
        if (m_text == WireframeText::Bars) {
            QRectF bar(0, 0, std::min(box.width(), double(words.size()) * size * 0.55), size * 0.8);
            bar.moveCenter(box.center());
            bar.moveLeft(centred ? bar.left() : box.left());
            shape(bar, m_colours.tint(m_colours.muted, 0.45), Qt::transparent);
            return;
        }
        QFont font = m_painter.font();
        font.setPixelSize(std::max(1, int(size)));
        m_painter.setFont(font);
        m_painter.setPen(m_colours.text);
        const QFontMetricsF metrics(font);
        const int lines = std::max(1, int(box.height() / metrics.height()));
        const QString shown = metrics.elidedText(words.left(600).simplified(), Qt::ElideRight, box.width() * lines);
        const int across = centred ? Qt::AlignHCenter : Qt::AlignLeft;
        m_painter.drawText(box, across | Qt::AlignVCenter | (lines > 1 ? Qt::TextWordWrap : 0), shown);
    }

    QPainter& m_painter;
    const Colours& m_colours;
    WireframeText m_text;
    QRectF m_display;
    double m_unit; ///< A hundredth of the display's shorter side.
};

} // namespace

QRect displayOf(const Tree& tree)
{
    QRect windows;
    for (const Node& node : tree.nodes) {
        if (node.parent < 0) {
            windows |= node.bounds;
        }
    }
    if (windows.isEmpty()) {
        return {0, 0, 1080, 1920};
    }
    const bool floats = windows.left() > 0;
    return {0, 0, std::max(1, windows.right() + 1 + (floats ? windows.left() : 0)),
            std::max(1, windows.bottom() + 1 + (floats ? std::max(0, windows.top()) : 0))};
}

void paintWireframe(QPainter& painter, const Tree& tree, const QRectF& target, const Colours& colours,
                    WireframeText text)
{
    const QRect display = displayOf(tree);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(target, Qt::IntersectClip);
    painter.fillRect(target, colours.tint(colours.muted, 0.25));
    painter.translate(target.topLeft());
    painter.scale(target.width() / display.width(), target.height() / display.height());
    Sketch sketch(painter, colours, text, display);
    for (const Node& node : tree.nodes) {
        if (node.bounds.isEmpty()) {
            continue;
        }
        if (node.parent < 0) {
            sketch.window(node.bounds);
        }
        sketch.widget(node);
    }
    painter.restore();
}

} // namespace atlas

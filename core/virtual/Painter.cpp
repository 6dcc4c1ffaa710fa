#include "virtual/Painter.h"

#include "virtual/System.h"
#include "virtual/SystemWindows.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>

namespace atlas::virt {
namespace {

constexpr QColor inkColour(0x1B, 0x23, 0x30);
constexpr QColor mutedColour(0x62, 0x6D, 0x7E);
constexpr QColor lineColour(0xC5, 0xCC, 0xD6);
constexpr QColor pageColour(0xF6, 0xF8, 0xFA);
constexpr QColor errorColour(0xC6, 0x28, 0x28);
constexpr QColor paperColour(0xFF, 0xFF, 0xFF);
constexpr QColor scrimColour(0x10, 0x16, 0x20, 120);

QColor faded(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

QRect squareAt(QPoint centre, int side)
{
    return {centre - QPoint(side / 2, side / 2), QSize(side, side)};
}

struct Lettering {
    int size;
    QColor colour;
    QFont::Weight weight = QFont::Normal;
    Qt::Alignment alignment = Qt::AlignLeft;
};

class ScreenPainter {
public:
    ScreenPainter(QImage& image, QColor accent) : m_painter(&image), m_accent(accent)
    {
        m_painter.setRenderHint(QPainter::Antialiasing);
    }

    void window(const Frame& frame)
    {
        for (std::size_t index = 0; index < frame.details.size(); ++index) {
            const Node& node = frame.tree.nodes[index];
            const Detail& detail = frame.details[index];
            if (detail.look == Look::None || node.bounds.isEmpty()) {
                continue;
            }
            m_painter.save();
            if (node.bounds != detail.box) {
                m_painter.setClipRect(node.bounds.adjusted(-12, 0, 12, 0));
            }
            m_painter.setOpacity(node.enabled ? 1 : 0.38);
            const QString& words = detail.caption.isEmpty() ? node.text : detail.caption;
            surface(detail);
            label(detail, words);
            button(node, detail, words);
            input(node, detail, words);
            m_painter.restore();
        }
    }

    void keyboard()
    {
        m_painter.fillRect(keyboardArea, QColor(0xE6, 0xEA, 0xF0));
        for (const KeyCap& key : keyCaps()) {
            shape(key.box.adjusted(7, 12, -7, -12), 18, paperColour);
            write(key.box, key.letter, {54, inkColour, QFont::Normal, Qt::AlignHCenter});
        }
    }

    void toast(const QString& text)
    {
        const int width = std::min<int>(960, 120 + 21 * text.size());
        const QRect box((displayWidth - width) / 2, navigationBarTop - 260, width, 120);
        shape(box, 60, faded(inkColour, 235));
        write(box.adjusted(40, 0, -40, 0), text, {38, paperColour, QFont::Normal, Qt::AlignHCenter});
    }

    void systemBars(bool onDark)
    {
        const QColor colour = onDark ? paperColour : inkColour;
        write({54, 8, 200, statusBarHeight - 8}, "9:41", {36, colour, QFont::Medium});
        shape({1000, 18, 22, 36}, 5, colour);
        m_painter.drawPolygon(QPolygon({{940, 53}, {976, 53}, {976, 18}}));
        m_painter.drawPie(QRect(856, 18, 72, 72), 45 * 16, 90 * 16);
        m_painter.fillRect(0, navigationBarTop, displayWidth, displayHeight - navigationBarTop, paperColour);
        const int middle = (navigationBarTop + displayHeight) / 2;
        shape(squareAt({540, middle}, 42), 21, mutedColour);
        m_painter.drawPolygon(QPolygon({{258, middle}, {294, middle - 21}, {294, middle + 21}}));
        shape(squareAt({804, middle}, 38), 6, mutedColour);
    }

private:
    void shape(const QRect& box, int radius, const QBrush& fill, const QPen& outline = Qt::NoPen)
    {
        m_painter.setPen(outline);
        m_painter.setBrush(fill);
        m_painter.drawRoundedRect(box, radius, radius);
    }

    void stroke(const QPolygon& points, const QColor& colour, int width)
    {
        m_painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter.drawPolyline(points);
    }

    /// Layout knows nothing of fonts, so text shrinks until it fits.
    void write(const QRect& box, const QString& text, const Lettering& lettering)
    {
        if (text.isEmpty() || !m_hasFonts) {
            return;
        }
        QFont font(QStringList{"Roboto", "Inter", "DejaVu Sans"});
        font.setWeight(lettering.weight);
        const int flags = static_cast<int>(lettering.alignment | Qt::AlignVCenter) | Qt::TextWordWrap;
        for (int size = lettering.size; size >= lettering.size * 6 / 10; size -= 2) {
            font.setPixelSize(size);
            m_painter.setFont(font);
            const QRect needed = m_painter.boundingRect(box, flags, text);
            if (needed.width() <= box.width() && needed.height() <= box.height()) {
                break;
            }
        }
        m_painter.setPen(lettering.colour);
        m_painter.drawText(box, flags, text);
    }

    void symbol(const QRect& box, const QString& text, int size, const QColor& colour)
    {
        if (!m_hasFonts) {
            return;
        }
        QFont font("DejaVu Sans");
        font.setPixelSize(size);
        QPainterPath path;
        path.addText(0, 0, font, text);
        m_painter.fillPath(path.translated(QRectF(box).center() - path.boundingRect().center()), colour);
    }

    void raised(const QRect& box, int radius, int depth)
    {
        for (int spread = depth; spread > 0; spread -= 3) {
            shape(box.adjusted(-spread, -spread / 2, spread, spread + 2), radius + spread, faded(inkColour, 7));
        }
        shape(box, radius, paperColour);
    }

    void gradient(const QRect& box, int radius)
    {
        QLinearGradient blend(box.topLeft(), box.bottomRight());
        blend.setColorAt(0, m_accent.lighter(135));
        blend.setColorAt(1, m_accent.darker(125));
        shape(box, radius, blend);
        QPainterPath outline;
        outline.addRoundedRect(box, radius, radius);
        QPainterPath discs;
        discs.addEllipse(box.topRight() + QPoint(-70, 50), 270, 270);
        discs.addEllipse(box.bottomLeft() + QPoint(30, 10), 190, 190);
        m_painter.fillPath(outline & discs, faded(paperColour, 20));
    }

    void surface(const Detail& detail)
    {
        const QRect& box = detail.box;
        switch (detail.look) {
        case Look::Page:
            return m_painter.fillRect(box, pageColour);
        case Look::Brand:
            return m_painter.fillRect(box, m_accent);
        case Look::Wallpaper:
            return gradient(box, 0);
        case Look::Banner:
            return gradient(box, 56);
        case Look::Card:
            return raised(box, 36, 6);
        case Look::Bar:
            return raised(box, 0, 6);
        case Look::Popup:
            return raised(box, 16, 21);
        case Look::Dialog:
        case Look::Drawer:
            m_painter.fillRect(appArea, scrimColour);
            // A sheet or a drawer is rounded only on its free side.
            return shape(
                box.adjusted(detail.look == Look::Drawer ? -64 : 0, 0, 0, box.bottom() == appArea.bottom() ? 64 : 0),
                64, paperColour);
        case Look::Picture:
            return shape(box.adjusted(6, 6, -6, -6), 24, faded(m_accent, 28));
        case Look::Progress:
            m_painter.setPen(QPen(m_accent, 11, Qt::SolidLine, Qt::RoundCap));
            return m_painter.drawArc(squareAt(box.center(), std::min(box.width(), box.height()) - 20), 90 * 16,
                                     -270 * 16);
        default:
            return;
        }
    }

    void label(const Detail& detail, const QString& words)
    {
        const std::map<Look, Lettering> letterings{
            {Look::Title, {56, paperColour, QFont::DemiBold}},
            {Look::Display, {72, paperColour, QFont::Bold, Qt::AlignHCenter}},
            {Look::Tagline, {40, faded(paperColour, 225), QFont::Normal, Qt::AlignHCenter}},
            {Look::Heading, {54, inkColour, QFont::DemiBold}},
            {Look::Body, {42, inkColour}},
            {Look::Strong, {43, inkColour, QFont::Medium}},
            {Look::Caption, {36, mutedColour}},
            {Look::Centred, {42, mutedColour, QFont::Normal, Qt::AlignHCenter}},
            {Look::Amount, {42, inkColour, QFont::Medium, Qt::AlignRight}},
            {Look::Error, {34, errorColour}},
            {Look::Link, {42, m_accent, QFont::Medium}}};
        if (const auto found = letterings.find(detail.look); found != letterings.end()) {
            write(detail.box, words, found->second);
        }
    }

    void button(const Node& node, const Detail& detail, const QString& words)
    {
        const QRect& box = detail.box;
        const auto pill = [&](const QBrush& fill, const QColor& ink, const QPen& outline = Qt::NoPen) {
            shape(box, std::min(box.height() / 2, 70), fill, outline);
            write(box.adjusted(12, 0, -12, 0), words,
                  {words.size() == 1 ? 60 : 42, ink, QFont::DemiBold, Qt::AlignHCenter});
        };
        switch (detail.look) {
        case Look::Filled:
            return pill(m_accent, paperColour);
        case Look::Tonal:
            return pill(faded(m_accent, 30), m_accent.darker(130));
        case Look::Outlined:
            return pill(Qt::NoBrush, m_accent, QPen(faded(m_accent, 150), 3));
        case Look::Flat:
            return pill(Qt::NoBrush, m_accent);
        case Look::Danger:
            return pill(Qt::NoBrush, errorColour);
        case Look::Day:
            shape(box.adjusted(8, 8, -8, -8), 50, node.checked ? QBrush(m_accent) : Qt::NoBrush);
            return write(box, words, {38, node.checked ? paperColour : inkColour, QFont::Normal, Qt::AlignHCenter});
        case Look::Badge:
            shape(box, box.height() * 3 / 10, faded(m_accent, 30));
            return symbol(box, words, box.height() * 55 / 100, m_accent);
        case Look::Emblem: {
            const int side = node.text.isEmpty() ? box.height() : 170;
            const QRect disc(box.center().x() - side / 2, box.top(), side, side);
            shape(disc, side / 2, paperColour);
            symbol(disc, words, side * 58 / 100, m_accent);
            return write(box.adjusted(0, side, 0, -40), node.text, {34, paperColour, QFont::Normal, Qt::AlignHCenter});
        }
        case Look::BarIcon:
            return symbol(box, words, 64, paperColour);
        case Look::Tab:
            return tab(node, detail);
        default:
            return;
        }
    }

    void tab(const Node& node, const Detail& detail)
    {
        const QRect& box = detail.box;
        if (box.top() < displayHeight / 2) {
            write(box, node.description,
                  {39, faded(paperColour, node.selected ? 255 : 190), QFont::DemiBold, Qt::AlignHCenter});
            shape({box.left() + 50, box.bottom() - 8, box.width() - 100, 9}, 4,
                  node.selected ? QBrush(paperColour) : Qt::NoBrush);
            return;
        }
        const QRect pill(box.center().x() - 84, box.top() + 24, 168, 84);
        const QColor colour = node.selected ? m_accent : mutedColour;
        shape(pill, 42, node.selected ? QBrush(faded(m_accent, 36)) : Qt::NoBrush);
        symbol(pill, detail.caption, 56, colour);
        write(box.adjusted(0, 112, 0, -20), node.description, {32, colour, QFont::Medium, Qt::AlignHCenter});
    }

    void input(const Node& node, const Detail& detail, const QString& words)
    {
        const QRect& box = detail.box;
        const int middle = box.center().y();
        switch (detail.look) {
        case Look::Field: {
            const QPen calm = node.focused ? QPen(m_accent, 5) : QPen(lineColour, 3);
            shape(box, 22, paperColour, detail.level > 0 ? QPen(errorColour, 5) : calm);
            if (!node.error.isEmpty()) {
                const QRect mark = squareAt({box.right() - 70, middle}, 56);
                shape(mark, 28, errorColour);
                symbol(mark, "!", 44, paperColour);
            }
            return write(box.adjusted(42, node.children.empty() ? 0 : 44, -42, 0), words,
                         {43, node.showingHint ? faded(mutedColour, 170) : inkColour});
        }
        case Look::DropDown:
            shape(box, 22, paperColour, QPen(lineColour, 3));
            stroke(
                QPolygon(
                    {{box.right() - 84, middle - 8}, {box.right() - 66, middle + 10}, {box.right() - 48, middle - 8}}),
                mutedColour, 6);
            return write(box.adjusted(42, 0, -110, 0), words,
                         {43, detail.level > 0 ? inkColour : faded(mutedColour, 170)});
        case Look::Option:
            shape(box, 0, node.checked ? QBrush(faded(m_accent, 26)) : Qt::NoBrush);
            return write(box.adjusted(42, 0, -42, 0), words, {42, inkColour});
        case Look::Checkbox:
        case Look::Radio:
            tick(squareAt({box.left() + 30, middle}, 50), detail.look == Look::Radio, node.checked);
            return write(box.adjusted(80, 0, 0, 0), words, {41, inkColour});
        case Look::Switch: {
            const QRect track(box.right() - 136, middle - 41, 136, 82);
            shape(track, 41, node.checked ? m_accent : lineColour);
            shape(squareAt({node.checked ? track.right() - 40 : track.left() + 41, middle}, 62), 31, paperColour);
            return write(box.adjusted(0, 0, -150, 0), words, {42, inkColour});
        }
        case Look::Slider: {
            const QPoint start(box.left() + 42, middle);
            const QPoint thumb = start + QPoint(qRound(detail.level * (box.width() - 84)), 0);
            stroke(QPolygon({start, QPoint(box.right() - 42, middle)}), faded(m_accent, 50), 12);
            stroke(QPolygon({start, thumb}), m_accent, 12);
            return shape(squareAt(thumb, 56), 28, m_accent);
        }
        default:
            return;
        }
    }

    void tick(const QRect& box, bool round, bool checked)
    {
        shape(box, round ? 25 : 8, checked && !round ? QBrush(m_accent) : Qt::NoBrush,
              QPen(checked ? m_accent : mutedColour, 5));
        if (checked && round) {
            shape(box.adjusted(11, 11, -11, -11), 14, m_accent);
        } else if (checked) {
            stroke(QPolygon({{11, 26}, {21, 36}, {39, 15}}).translated(box.topLeft()), paperColour, 6);
        }
    }

    QPainter m_painter;
    QColor m_accent;
    bool m_hasFonts = qobject_cast<QGuiApplication*>(QCoreApplication::instance()) != nullptr;
};

} // namespace

QImage paintScreen(System& system)
{
    QImage image(displayArea.size(), QImage::Format_RGB32);
    image.fill(system.window().secure ? QColor(Qt::black) : pageColour);
    if (system.window().secure) {
        return image;
    }
    const bool inApp = system.topApp() && system.front() != Front::OtherApp && system.front() != Front::LockScreen;
    ScreenPainter painter(image, QColor::fromRgb(inApp ? system.topApp()->manifest().colour : Manifest().colour));
    for (const Frame& frame : system.windows()) {
        painter.window(frame);
    }
    if (system.keyboardShown()) {
        painter.keyboard();
    }
    if (!system.toast().isEmpty()) {
        painter.toast(system.toast());
    }
    painter.systemBars(image.pixelColor(displayWidth - 20, 10).lightness() < 170);
    return image;
}

QByteArray toPng(const QImage& image)
{
    constexpr int quickly = 80;
    QBuffer buffer;
    image.save(&buffer, "PNG", quickly);
    return buffer.data();
}

} // namespace atlas::virt

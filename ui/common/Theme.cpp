#include "common/Theme.h"

#include "base/Files.h"
#include "render/Colours.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QStyle>
#include <QSvgRenderer>
#include <QWidget>

namespace atlas {
namespace {

QPalette themePalette(bool dark)
{
    const auto either = [dark](QRgb light, QRgb onDark) { return QColor(dark ? onDark : light); };
    const QColor surface = either(0xffffff, 0x1f2530);
    const QColor text = either(0x1e2633, 0xe4e9f1);
    const QColor faint = either(0x9ba6b6, 0x6b7789);
    QPalette palette(surface, either(0xeef1f6, 0x151922));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    palette.setColor(QPalette::Base, surface);
    palette.setColor(QPalette::ToolTipBase, surface);
    palette.setColor(QPalette::AlternateBase, either(0xf4f6fa, 0x272e3b));
    palette.setColor(QPalette::PlaceholderText, either(0x7c889b, 0x8793a6));
    palette.setColor(QPalette::Highlight, either(0x2563eb, 0x6ea3ff));
    palette.setColor(QPalette::Link, palette.color(QPalette::Highlight));
    palette.setColor(QPalette::HighlightedText, either(0xffffff, 0x0d1524));
    return palette;
}

QString styleSheetFor(const QPalette& palette)
{
    const Colours colours = Colours::of(palette);
    // A name that begins with another comes before it.
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@accentTint", colours.tint(colours.accent, 0.09)},
        {"@successTint", colours.tint(colours.success, 0.1)},
        {"@warningTint", colours.tint(colours.warning, 0.1)},
        {"@dangerTint", colours.tint(colours.danger, 0.1)},
        {"@accent", colours.accent},
        {"@success", colours.success},
        {"@warning", colours.warning},
        {"@danger", colours.danger},
        {"@deepAccent", colours.accent.darker(112)},
        {"@onAccent", palette.color(QPalette::HighlightedText)},
        {"@selection", colours.tint(colours.accent)},
        {"@window", palette.color(QPalette::Window)},
        {"@shade", palette.color(QPalette::AlternateBase)},
        {"@faint", palette.color(QPalette::Disabled, QPalette::Text)},
        {"@surface", colours.surface},
        {"@text", colours.text},
        {"@muted", colours.muted},
        {"@line", colours.line},
    };
    QString sheet = readTextFile(":/ui/window.qss");
    for (const auto& [name, colour] : names) {
        sheet.replace(name, colour.name());
    }
    return sheet;
}

/// Returns whether the desktop's own palette was dark, which is all that Qt 6.4 tells of its colour scheme.
bool leaveDesktopStyle()
{
    const bool dark = Colours::of(QApplication::palette()).dark;
    QApplication::setStyle("Fusion");
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    font.setPointSizeF(std::max(font.pointSizeF(), 9.5));
    QApplication::setFont(font);
    return dark;
}

class TintedIconEngine final : public QIconEngine {
public:
    explicit TintedIconEngine(QString path) : m_path(std::move(path)) {}

    QIconEngine* clone() const override { return new TintedIconEngine(m_path); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        QSvgRenderer(m_path).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        painter.fillRect(pixmap.rect(), QApplication::palette().color(group, QPalette::Text));
        return pixmap;
    }

private:
    QString m_path;
};

} // namespace

void applyTheme(Theme theme)
{
    static const bool desktopIsDark = leaveDesktopStyle();
    const QPalette palette = themePalette(theme == Theme::System ? desktopIsDark : theme == Theme::Dark);
    const QString sheet = styleSheetFor(palette);
    if (sheet != qApp->styleSheet()) {
        // A styled widget keeps the palette that it was polished with.
        qApp->setStyleSheet({});
        QApplication::setPalette(palette);
        qApp->setStyleSheet(sheet);
    }
}

QColor colourOf(Tone tone, const QPalette& palette)
{
    const Colours colours = Colours::of(palette);
    const std::array all{colours.text, colours.muted, colours.accent, colours.success, colours.warning, colours.danger};
    return all.at(static_cast<std::size_t>(tone));
}

void setStyleProperty(QWidget* widget, const char* name, const QVariant& value)
{
    if (widget->property(name) != value) {
        widget->setProperty(name, value);
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QIcon tintedIcon(const QString& name)
{
    return QIcon(new TintedIconEngine(":/ui/" + name + ".svg"));
}

} // namespace atlas

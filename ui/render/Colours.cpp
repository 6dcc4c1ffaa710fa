#include "render/Colours.h"

#include <QPalette>

#include <cmath>

namespace atlas {
namespace {

Colours coloursOn(const QColor& surface, const QColor& text, const QColor& accent)
{
    const bool dark = surface.lightness() < text.lightness();
    const auto either = [dark](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
    return {.surface = surface,
            .text = text,
            .muted = either(0x5f6b7e, 0x9aa6b8),
            .line = either(0xd9e0ea, 0x3a4352),
            .accent = accent,
            .success = either(0x15803d, 0x4ade80),
            .warning = either(0xb45309, 0xfbbf24),
            .danger = either(0xd02424, 0xf87171),
            .violet = either(0x7c3aed, 0xb79cfb),
            .dark = dark};
}

} // namespace

Colours Colours::of(const QPalette& palette)
{
    return coloursOn(palette.color(QPalette::Active, QPalette::Base), palette.color(QPalette::Active, QPalette::Text),
                     palette.color(QPalette::Active, QPalette::Highlight));
}

Colours Colours::paper()
{
    return coloursOn(Qt::white, QColor(0x1e2633), QColor(0x2563eb));
}

QColor Colours::tint(const QColor& colour, double share) const
{
    const auto mix = [share](int from, int to) { return qRound(std::lerp(double(from), double(to), share)); };
    return {mix(surface.red(), colour.red()), mix(surface.green(), colour.green()), mix(surface.blue(), colour.blue())};
}

} // namespace atlas

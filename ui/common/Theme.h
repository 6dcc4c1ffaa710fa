#pragma once

#include "base/Names.h"

#include <QColor>

class QIcon;
class QPalette;
class QWidget;

namespace atlas {

enum class Theme { System, Light, Dark };
constexpr auto namesOf(Theme)
{
    return std::array{"system", "light", "dark"};
}

/// Styles the whole application: Fusion, with our own palette and style sheet.
void applyTheme(Theme theme);

/// What a piece of text means. Models give tones and not colours, so that they need not know the theme.
enum class Tone { Plain, Muted, Accent, Success, Warning, Danger };
constexpr auto namesOf(Tone)
{
    return std::array{"plain", "muted", "accent", "success", "warning", "danger"};
}

QColor colourOf(Tone tone, const QPalette& palette);

/// Sets a property that the style sheet selects on, and restyles the widget.
void setStyleProperty(QWidget* widget, const char* name, const QVariant& value);

/// One of resources/ui's outlines, in the colour of the theme's text.
QIcon tintedIcon(const QString& name);

} // namespace atlas

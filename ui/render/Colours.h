#pragma once

#include <QColor>

class QPalette;

namespace atlas {

/// The colours that carry meaning, readable as text on `surface`. Cheap to make: ask again whenever you paint.
struct Colours {
    QColor surface; ///< The palette's Base.
    QColor text;
    QColor muted;  ///< Secondary text.
    QColor line;   ///< Borders, grids and empty bars.
    QColor accent; ///< The palette's Highlight.
    QColor success;
    QColor warning;
    QColor danger;
    QColor violet; ///< A fifth hue, for a series that means neither good nor bad.
    bool dark = false;

    static Colours of(const QPalette& palette);

    /// For exported pictures, whatever the theme.
    static Colours paper();

    /// `colour` thinned with the surface: the background of a pill or banner whose text is `colour`.
    QColor tint(const QColor& colour, double share = 0.14) const;
};

} // namespace atlas

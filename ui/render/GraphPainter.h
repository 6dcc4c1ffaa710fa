#pragma once

#include "render/Colours.h"
#include "render/GraphScene.h"

#include <QImage>
#include <QSet>

#include <functional>

class QPainter;

namespace atlas {

/// A screen, or one of its transitions.
struct Pick {
    int screen = -1;
    int transition = -1;

    bool operator==(const Pick&) const = default;
};

struct GraphLook {
    Colours colours = Colours::paper();
    double zoom = 1; ///< Detail is dropped, and names grow, as it falls.
    bool byActivity = false;
    bool allLinks = false;
    int guardLines = 2;
    int current = -1; ///< The screen that the device shows.
    Pick selected;
    QSet<int> found;           ///< When there are any, the other screens fade.
    std::vector<Pick> changed; ///< Transitions that differ from another session's.

    /// Asked only for the screens that are drawn large enough to show one. May return null.
    std::function<QImage(const Screen&)> thumbnail;
};

/// A link, label or badge as it was drawn, and the transitions that it stands for.
struct LinkMark {
    int screen = -1;
    std::vector<int> transitions;
    QRectF label;
    QPainterPath route;
};

/// Paints what lies in `visible`, in the scene's coordinates.
std::vector<LinkMark> paintGraph(QPainter& painter, const GraphScene& scene, const GraphLook& look,
                                 const QRectF& visible);

/// Null when there is none within `tolerance` of the point.
const LinkMark* markAt(const std::vector<LinkMark>& marks, const QPointF& point, double tolerance);

/// The hue of a guard's pill.
QColor guardColour(const Atlas& atlas, const Transition& transition, const Colours& colours);

} // namespace atlas

#pragma once

#include "render/Layout.h"

#include <QPainterPath>

namespace atlas {

struct ActivityBox {
    QString activity;
    QRectF box;
};

/// A graph with its geometry. It is a value, so that a picture can be drawn on any thread.
class GraphScene {
public:
    GraphScene() = default;

    /// Every screen of the graph must have a spot.
    GraphScene(Graph graph, const Spots& spots);

    const Graph& graph() const { return m_graph; }
    const Atlas& atlas() const { return *m_graph.atlas; }

    /// Shows each screen `share` of the way from its spot in `from` to its spot in `to`.
    void blend(const Spots& from, const Spots& to, double share);

    bool shows(int screen) const { return screen >= 0 && screen < std::ssize(m_boxes) && !m_boxes[screen].isNull(); }

    /// The thumbnail, or the plate of a crash or of another app.
    const QRectF& box(int screen) const { return m_boxes[screen]; }

    /// With its badge and name.
    QRectF slot(int screen) const;

    QRectF bounds() const;
    std::vector<ActivityBox> activityBoxes() const;

    /// Curves between the columns, and runs straight through the gaps in those that it crosses.
    QPainterPath route(const Link& link) const;

    /// Holds the route, and is much cheaper to work out.
    QRectF reach(const Link& link) const;

private:
    Graph m_graph;
    std::vector<QRectF> m_boxes;
    Columns m_columns;
};

} // namespace atlas

#include "render/GraphScene.h"

namespace atlas {
namespace {

constexpr QSizeF plateSize(68, 44);
constexpr double nameWidth = 150;

/// Links that go left or stay in their column run below the middle, clear of those that go right.
constexpr double returnDrop = 18;

void curveTo(QPainterPath& path, const QPointF& end)
{
    // Bending early leaves a level stretch before the target, where a guard can sit.
    const QPointF start = path.currentPosition();
    const double across = end.x() - start.x();
    path.cubicTo(start + QPointF(0.36 * across, 0), QPointF(start.x() + 0.12 * across, end.y()),
                 QPointF(start.x() + 0.55 * across, end.y()));
    path.lineTo(end);
}

} // namespace

GraphScene::GraphScene(Graph graph, const Spots& spots) : m_graph(std::move(graph)), m_boxes(atlas().screens.size())
{
    for (const int screen : m_graph.screens) {
        const Spot spot = spots.value(m_graph.screen(screen).id);
        m_boxes[screen].setSize(m_graph.screen(screen).kind == ScreenKind::App ? thumbnailSize : plateSize);
        m_boxes[screen].moveCenter(spot.centre());
        m_columns.take(spot);
    }
}

void GraphScene::blend(const Spots& from, const Spots& to, double share)
{
    for (const int screen : m_graph.screens) {
        const QString& id = m_graph.screen(screen).id;
        const Spot end = to.value(id);
        m_boxes[screen].moveCenter(from.value(id, end).centre() * (1 - share) + end.centre() * share);
    }
}

QRectF GraphScene::slot(int screen) const
{
    const double sides = (nameWidth - thumbnailSize.width()) / 2;
    const double ends = (slotHeight - thumbnailSize.height()) / 2;
    return box(screen).adjusted(-sides, -ends, sides, ends);
}

QRectF GraphScene::bounds() const
{
    QRectF all;
    for (const int screen : m_graph.screens) {
        all |= slot(screen);
    }
    return all.adjusted(-12, -24, 12, 30);
}

std::vector<ActivityBox> GraphScene::activityBoxes() const
{
    std::map<QString, QRectF> boxes;
    for (const int index : m_graph.screens) {
        const Screen& screen = m_graph.screen(index);
        if (screen.kind == ScreenKind::App && !screen.activity.isEmpty()) {
            boxes[screen.activity] |= slot(index).adjusted(-4, -18, 4, 6);
        }
    }
    std::vector<ActivityBox> list;
    list.reserve(boxes.size());
    for (const auto& [activity, box] : boxes) {
        list.push_back({activity, box});
    }
    return list;
}

QPainterPath GraphScene::route(const Link& link) const
{
    const QPointF from = box(link.from).center();
    const QPointF to = box(link.to).center();
    const int first = qRound(from.x() / columnPitch);
    const int last = qRound(to.x() / columnPitch);
    const int direction = last < first ? -1 : 1;
    const QPointF side(direction * thumbnailSize.width() / 2, 0);
    const QPointF drop(0, last > first ? 0 : returnDrop);

    QPainterPath path(from + side + drop);
    if (first == last) {
        const QPointF bulge(std::min(110.0, 50 + std::abs(to.y() - from.y()) / 12), 0);
        path.cubicTo(from + side + drop + bulge, to + side - drop + bulge, to + side - drop);
        return path;
    }
    // Working back from the target keeps the last stretch level.
    std::vector<QPointF> lanes;
    double y = to.y() + drop.y();
    for (int column = last - direction; column != first; column -= direction) {
        y = m_columns.nearestFree(column, y, slotHeight / 2 + 3);
        lanes.emplace_back(column * columnPitch, y);
    }
    std::ranges::reverse(lanes);
    for (const QPointF& lane : lanes) {
        curveTo(path, lane - side);
        path.lineTo(lane + side);
    }
    curveTo(path, to - side + drop);
    return path;
}

QRectF GraphScene::reach(const Link& link) const
{
    return (box(link.from) | box(link.to)).adjusted(0, -slotHeight, columnPitch / 2, slotHeight);
}

} // namespace atlas

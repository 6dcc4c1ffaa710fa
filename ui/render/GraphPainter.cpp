#include "render/GraphPainter.h"

#include "base/Text.h"
#include "render/Lettering.h"
#include "report/Curves.h"

#include <QPainter>

namespace atlas {
namespace {

// The zooms below which detail is dropped.
constexpr double labelZoom = 0.5;
constexpr double guardZoom = 0.34;
constexpr double pictureZoom = 0.2;
constexpr double curveZoom = 0.12;

/// Of the quiet links, no more than this are drawn at once.
constexpr int mostQuietLinks = 100;

QColor veiled(QColor colour, float opacity)
{
    colour.setAlphaF(opacity);
    return colour;
}

class GraphPainting {
public:
    GraphPainting(QPainter& painter, const GraphScene& scene, const GraphLook& look, const QRectF& visible)
        : m_painter(painter),
          m_scene(scene),
          m_graph(scene.graph()),
          m_look(look),
          m_colours(look.colours),
          m_visible(visible.adjusted(-columnPitch / 2, -40, columnPitch / 2, 40))
    {
    }

    std::vector<LinkMark> paint()
    {
        m_painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, m_look.zoom >= curveZoom);
        if (m_look.byActivity) {
            paintActivities();
        }
        const std::vector<const Link*> links = chosenLinks();
        for (const Link* link : links) {
            paintLink(*link);
        }
        for (const int screen : m_graph.screens) {
            if (m_visible.intersects(m_scene.slot(screen))) {
                paintScreen(screen);
            }
        }
        // The last links are the emphasised ones, which get the first choice of room.
        for (auto index = std::ssize(links) - 1; index >= 0 && m_look.zoom >= guardZoom; --index) {
            paintLabel(*links[index], m_marks[index]);
        }
        return std::move(m_marks);
    }

private:
    const Transition& shownTransition(const Link& link) const
    {
        return m_graph.screen(link.from).transitions[isPicked(link) ? m_look.selected.transition : link.transitions[0]];
    }

    bool isPicked(const Link& link) const
    {
        return link.from == m_look.selected.screen && std::ranges::count(link.transitions, m_look.selected.transition);
    }

    bool anyChanged(int screen, const std::vector<int>& transitions) const
    {
        return std::ranges::any_of(m_look.changed, [&](const Pick& pick) {
            return pick.screen == screen && std::ranges::count(transitions, pick.transition) > 0;
        });
    }

    bool isEmphasised(const Link& link) const
    {
        const auto [screen, transition] = m_look.selected;
        return (transition < 0 ? link.from == screen : isPicked(link)) || anyChanged(link.from, link.transitions);
    }

    std::vector<const Link*> chosenLinks() const
    {
        std::vector<const Link*> links;
        int quiet = 0;
        for (const Link& link : m_graph.links) {
            const bool asked = m_look.allLinks || link.from == m_look.selected.screen ||
                               link.to == m_look.selected.screen || isEmphasised(link);
            if ((link.role != Link::Role::Quiet || asked) && m_visible.intersects(m_scene.reach(link)) &&
                (link.role != Link::Role::Quiet || isEmphasised(link) || ++quiet <= mostQuietLinks)) {
                links.push_back(&link);
            }
        }
        std::ranges::sort(links, {}, [&](const Link* link) {
            return std::tuple(isEmphasised(*link), link->role != Link::Role::Quiet,
                              !shownTransition(*link).guard.always(), link);
        });
        return links;
    }

    void paintActivities()
    {
        for (const auto& [activity, box] : m_scene.activityBoxes()) {
            if (!m_visible.intersects(box)) {
                continue;
            }
            plate(box, m_colours.tint(m_colours.muted, 0.06), stroke(m_colours.line, 1), 12);
            if (m_look.zoom >= pictureZoom) {
                const QRectF title = box.adjusted(10, 4, -10, 0);
                m_painter.setPen(m_colours.muted);
                Lettering(activity.section('.', -1), sceneFont(legible(12, 9, 20), true), title.width())
                    .paint(m_painter, title, Qt::AlignLeft);
            }
        }
    }

    void paintLink(const Link& link)
    {
        const bool changed = anyChanged(link.from, link.transitions);
        QColor colour = m_colours.tint(m_colours.muted, link.role == Link::Role::Quiet ? 0.5 : 0.68);
        if (m_graph.screen(link.to).kind == ScreenKind::Crash) {
            colour = m_colours.danger;
        } else if (isEmphasised(link)) {
            colour = changed && !isPicked(link) ? m_colours.warning : m_colours.accent;
        }
        QPen pen = stroke(colour, isPicked(link) || changed ? 2.6 : 1.4);
        if (m_look.zoom < curveZoom) {
            m_painter.setPen(pen);
            m_painter.drawLine(m_scene.box(link.from).center(), m_scene.box(link.to).center());
            return;
        }
        const QPainterPath route = m_scene.route(link);
        // Qt works out every dash and outline, even those far out of sight.
        const QRectF extent = route.controlPointRect();
        if (extent.width() + extent.height() > 2 * (m_visible.width() + m_visible.height())) {
            pen.setWidth(0);
        } else if (link.role == Link::Role::Quiet) {
            pen.setDashPattern({4, 3});
        }
        m_painter.strokePath(route, pen);

        const QPointF tip = route.currentPosition();
        const double back = tip.x() < m_scene.box(link.to).center().x() ? -9 : 9;
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        m_painter.drawConvexPolygon(QPolygonF({tip, tip + QPointF(back, -4.5), tip + QPointF(back, 4.5)}));
        m_marks.push_back({.screen = link.from, .transitions = link.transitions, .route = route});
        m_arrivals[link.to] += back < 0 && link.role != Link::Role::Quiet ? 1 : 0;
    }

    /// A guard is a pill; without one, the link is named after its action.
    void paintLabel(const Link& link, LinkMark& mark)
    {
        const Transition& transition = shownTransition(link);
        const Action& action = m_graph.screen(link.from).actions[transition.action].widget;
        const bool guarded = !transition.guard.always();
        if ((link.role == Link::Role::Quiet && !isEmphasised(link)) || (!guarded && m_look.zoom < labelZoom)) {
            return;
        }
        QString text = action.kind == ActionKind::Tap ? displayName(action.locator) : describe(action);
        text = guarded ? transition.guard.text : text;
        if (link.transitions.size() > 1 && !isPicked(link)) {
            text += QString(" +%1").arg(link.transitions.size() - 1);
        }
        const int pixels = legible(10, 8, 22);
        const Lettering lettering(text, sceneFont(pixels), std::min(134, pixels * (guarded ? 11 : 9)),
                                  guarded ? m_look.guardLines : 1);
        mark.label = roomFor(link, mark.route, lettering.size + QSizeF(guarded ? 14 : 6, guarded ? 6 : 2));
        if (mark.label.isNull()) {
            return;
        }
        const QColor colour = guardColour(m_scene.atlas(), transition, m_colours);
        pill(mark.label, lettering, colour, guarded ? m_colours.tint(colour) : m_colours.surface, isPicked(link));
    }

    /// Beside the target where that is unambiguous, and else along the link. Null when everywhere is taken.
    QRectF roomFor(const Link& link, const QPainterPath& route, const QSizeF& size)
    {
        const QPointF tip = route.currentPosition();
        const double sense = tip.x() < m_scene.box(link.to).center().x() ? -1 : 1;
        std::vector<QPointF> centres{tip + QPointF(sense * (12 + size.width() / 2), 0)};
        if (m_arrivals[link.to] > 1 || link.role == Link::Role::Quiet) {
            const double length = route.length();
            const QPointF start = route.elementAt(0);
            // Where links meet, each is told apart on its way out of the source.
            const double clear = (columnPitch - thumbnailSize.width()) / 2;
            const QPointF last = centres.back();
            centres.clear();
            for (const double along :
                 {clear + std::abs(tip.y() - start.y()) / 4, length / 2, length / 3, length / 1.5}) {
                centres.push_back(route.pointAtPercent(std::min(1.0, along / length)));
            }
            centres.push_back(last);
        }
        const double gutter = (columnPitch - thumbnailSize.width() - size.width()) / 2 - 3;
        for (QPointF centre : centres) {
            const double middle = (std::floor(centre.x() / columnPitch) + 0.5) * columnPitch;
            centre.setX(std::clamp(centre.x(), middle - gutter, middle + gutter));
            const QRectF room(centre - QPointF(size.width(), size.height()) / 2, size);
            if (std::ranges::none_of(m_taken, [&](const QRectF& taken) { return taken.intersects(room); })) {
                return m_taken.emplace_back(room);
            }
        }
        return {};
    }

    void paintScreen(int index)
    {
        const Screen& screen = m_graph.screen(index);
        const QRectF& box = m_scene.box(index);
        const bool marked = index == m_look.current || index == m_look.selected.screen || m_look.found.contains(index);
        const QColor hue = screen.kind == ScreenKind::Crash ? m_colours.danger : m_colours.muted;
        if (m_look.zoom < pictureZoom) {
            const double grow = std::max(0.0, (marked ? 4 : 1) / m_look.zoom - box.width() / 2);
            m_painter.fillRect(box.adjusted(-grow, -grow, grow, grow),
                               marked ? m_colours.accent : m_colours.tint(hue, 0.6));
            return;
        }
        m_painter.setOpacity(screen.leftOut || (!m_look.found.isEmpty() && !m_look.found.contains(index)) ? 0.4 : 1);
        if (index == m_look.selected.screen) {
            plate(box.adjusted(-6, -6, 6, 6), veiled(m_colours.accent, 0.3), Qt::NoPen, 11);
        }
        if (screen.kind == ScreenKind::App) {
            paintThumbnail(screen, box);
        } else {
            paintPlate(screen, box, hue);
        }
        if (marked) {
            plate(box, Qt::transparent,
                  QPen(m_colours.accent, (index == m_look.current ? 2.6 : 1.2) / std::min(1.0, m_look.zoom)), 6);
        }
        paintName(screen, box, marked);
        if (m_look.zoom >= labelZoom) {
            paintBadge(index);
        }
        m_painter.setOpacity(1);
    }

    void paintThumbnail(const Screen& screen, const QRectF& box)
    {
        plate(box, m_colours.tint(m_colours.muted, 0.05), stroke(m_colours.tint(m_colours.muted, 0.42), 1.2), 6);
        if (const QImage picture = m_look.thumbnail ? m_look.thumbnail(screen) : QImage(); !picture.isNull()) {
            m_painter.drawImage(box.adjusted(2.5, 2.5, -2.5, -2.5), picture);
        }
        QRectF bar(box.left(), box.bottom() + 5, box.width(), 4);
        plate(bar, m_colours.line, Qt::NoPen, 2);
        if (const double share = shareOf(screen.covered, screen.required); share > 0) {
            bar.setWidth(std::max(4.0, share * bar.width()));
            plate(bar, share < 1 ? m_colours.accent : m_colours.success, Qt::NoPen, 2);
        }
    }

    void paintPlate(const Screen& screen, const QRectF& box, const QColor& hue)
    {
        const bool crash = screen.kind == ScreenKind::Crash;
        QPen outline = stroke(m_colours.tint(hue, 0.8), 1.1);
        outline.setStyle(crash ? Qt::SolidLine : Qt::DashLine);
        plate(box, m_colours.tint(hue, crash ? 0.14 : 0.05), outline, 8);
        const Lettering word(crash ? tr("Crash") : tr("Outside"), sceneFont(12, crash), box.width() - 4);
        m_painter.setPen(hue);
        word.paint(m_painter, box.translated(0, (box.height() - word.size.height()) / 2));
    }

    void paintName(const Screen& screen, const QRectF& box, bool bold)
    {
        const int pixels = legible(12, 10, 34);
        // A plate is short, so its name has room for a second line.
        const Lettering name(screen.name, sceneFont(pixels, bold), pixels > 14 ? columnPitch - 16 : 150,
                             screen.kind == ScreenKind::App || pixels > 20 ? 1 : 2);
        QRectF room(QPointF(0, box.bottom() + (screen.kind == ScreenKind::App ? 11 : 4)), name.size);
        room.moveLeft(box.center().x() - room.width() / 2);
        if (pixels > 14) {
            plate(room, veiled(m_colours.surface, 0.8), Qt::NoPen, 6);
        }
        m_painter.setPen(screen.kind == ScreenKind::App ? m_colours.text : m_colours.muted);
        name.paint(m_painter, room);
        m_taken.push_back(room);
    }

    void paintBadge(int index)
    {
        const Screen& screen = m_graph.screen(index);
        const std::vector<int> messages = messagesOf(m_scene.atlas(), index);
        QString text = messages.empty() ? QString() : tr("%n message(s)", nullptr, int(messages.size()));
        if (screen.leftOut || screen.unreadable) {
            text = screen.leftOut ? tr("left out") : tr("unreadable");
        } else if (text.isEmpty() && index == m_scene.atlas().start) {
            text = tr("start");
        }
        if (text.isEmpty()) {
            return;
        }
        const Lettering lettering(text, sceneFont(10), 120);
        QRectF room(QPointF(), lettering.size + QSizeF(14, 4));
        room.moveCenter({m_scene.box(index).center().x(), m_scene.box(index).top() - 14});
        const bool picked = index == m_look.selected.screen && std::ranges::count(messages, m_look.selected.transition);
        const QColor colour = messages.empty() && !screen.unreadable ? m_colours.muted : m_colours.warning;
        pill(room, lettering, colour, m_colours.tint(colour, 0.12), picked || anyChanged(index, messages));
        m_taken.push_back(room);
        if (!messages.empty()) {
            m_marks.push_back({.screen = index, .transitions = messages, .label = room});
        }
    }

    void pill(const QRectF& room, const Lettering& lettering, const QColor& colour, const QColor& fill, bool picked)
    {
        plate(room, fill, picked ? QPen(colour, 1.4) : QPen(Qt::NoPen), std::min(9.0, room.height() / 2));
        m_painter.setPen(colour);
        lettering.paint(m_painter, room.translated(0, (room.height() - lettering.size.height()) / 2));
    }

    void plate(const QRectF& box, const QColor& fill, const QPen& outline, double radius)
    {
        m_painter.setPen(outline);
        m_painter.setBrush(fill.alpha() == 0 ? QBrush() : QBrush(fill));
        m_painter.drawRoundedRect(box, radius, radius);
    }

    /// The size of a font that is `usual` in the scene, but shrinks to no less than `onScreen` as the rest does.
    int legible(int usual, int onScreen, int most) const
    {
        return std::clamp(qRound(onScreen / m_look.zoom), usual, most);
    }

    /// Never thinner than a pixel, which is also the pen that Qt draws fastest.
    QPen stroke(const QColor& colour, double width) const
    {
        return {colour, width * m_look.zoom > 1 ? width : 0, Qt::SolidLine, Qt::FlatCap};
    }

    QPainter& m_painter;
    const GraphScene& m_scene;
    const Graph& m_graph;
    const GraphLook& m_look;
    const Colours& m_colours;
    QRectF m_visible;
    std::vector<LinkMark> m_marks; ///< The links first, in the order painted.
    std::vector<QRectF> m_taken;
    QHash<int, int> m_arrivals; ///< How many links end on each screen's left side.
};

} // namespace

std::vector<LinkMark> paintGraph(QPainter& painter, const GraphScene& scene, const GraphLook& look,
                                 const QRectF& visible)
{
    painter.save();
    std::vector<LinkMark> marks = GraphPainting(painter, scene, look, visible).paint();
    painter.restore();
    return marks;
}

const LinkMark* markAt(const std::vector<LinkMark>& marks, const QPointF& point, double tolerance)
{
    for (const LinkMark& mark : marks) {
        if (mark.label.contains(point)) {
            return &mark;
        }
    }
    QPainterPathStroker stroker;
    stroker.setWidth(2 * tolerance);
    const auto topmost = std::find_if(marks.rbegin(), marks.rend(), [&](const LinkMark& mark) {
        const QRectF around = mark.route.controlPointRect().adjusted(-tolerance, -tolerance, tolerance, tolerance);
        return around.contains(point) && stroker.createStroke(mark.route).contains(point);
    });
    return topmost == marks.rend() ? nullptr : &*topmost;
}

QColor guardColour(const Atlas& atlas, const Transition& transition, const Colours& colours)
{
    if (atlas.screens[transition.to]->kind == ScreenKind::Crash) {
        return colours.danger;
    }
    if (transition.guard.status == GuardStatus::Unexplained) {
        return colours.warning;
    }
    const bool confirmed = transition.guard.status == GuardStatus::Confirmed && !transition.guard.always();
    return confirmed ? colours.accent : colours.muted;
}

} // namespace atlas

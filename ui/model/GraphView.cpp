#include "model/GraphView.h"

#include "common/PlainText.h"
#include "common/Tables.h"
#include "report/Wording.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace atlas {
namespace {

constexpr double legibleZoom = 0.5;
constexpr double closestZoom = 3;

QStringList transitionLines(const Atlas& atlas, int screen, const std::vector<int>& transitions)
{
    constexpr int mostListed = 8;
    const Screen& from = *atlas.screens[screen];
    QStringList lines;
    for (const int index : transitions) {
        if (lines.size() == mostListed) {
            return lines << GraphView::tr("and %n more", nullptr, int(transitions.size()) - mostListed);
        }
        const Transition& transition = from.transitions[index];
        const QString guard = transition.guard.always() ? QString() : '\n' + describeGuard(transition.guard);
        lines << describe(from.actions[transition.action].widget) + " → " + describeOutcome(atlas, from, transition) +
                     guard;
    }
    return lines;
}

QStringList screenLines(const Screen& screen)
{
    QStringList lines{screen.name, screen.activity};
    if (screen.kind == ScreenKind::App) {
        lines << describeCoverage(screen.covered, screen.required)
              << GraphView::tr("%n transition(s)", nullptr, int(screen.transitions.size()));
    }
    lines.removeAll(QString());
    return lines;
}

QPointF directionOf(int key)
{
    return {double(key == Qt::Key_Right) - double(key == Qt::Key_Left),
            double(key == Qt::Key_Down) - double(key == Qt::Key_Up)};
}

} // namespace

GraphView::GraphView()
{
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(160, 100);
}

void GraphView::setScene(const GraphScene& scene)
{
    const bool selectedInSight =
        m_scene.shows(m_look.selected.screen) && rect().contains(pointOf(m_look.selected.screen));
    if (const int anchor = selectedInSight ? m_look.selected.screen : nearestScreen(m_centre); anchor >= 0) {
        if (const int same = indexOfScreen(scene.atlas(), m_scene.graph().screen(anchor).id); scene.shows(same)) {
            m_centre += scene.box(same).center() - m_scene.box(anchor).center();
        }
    }
    if (scene.atlas().generation != m_scene.atlas().generation ||
        scene.graph().screens.size() < m_scene.graph().screens.size()) {
        m_marks.clear();
    }
    m_scene = scene;
    frame();
}

void GraphView::setHint(const QString& hint)
{
    m_hint = hint;
    update();
}

QPointF GraphView::toScene(const QPointF& point) const
{
    return m_centre + (point - middle()) / m_look.zoom;
}

QPoint GraphView::pointOf(int screen) const
{
    return (middle() + (m_scene.box(screen).center() - m_centre) * m_look.zoom).toPoint();
}

double GraphView::fittingZoom() const
{
    const QRectF bounds = m_scene.bounds();
    return std::min({1.1, width() / bounds.width(), height() / bounds.height()});
}

void GraphView::fit()
{
    m_fitting = true;
    frame();
}

void GraphView::frame()
{
    const bool following = m_scene.shows(m_followed) && !m_dragging;
    if (m_fitting && (!following || fittingZoom() >= legibleZoom)) {
        m_look.zoom = fittingZoom();
        m_centre = m_scene.bounds().center();
    } else if (following) {
        m_look.zoom = m_fitting ? legibleZoom : m_look.zoom;
        bringIntoSight(m_followed);
    }
    update();
}

void GraphView::follow(int screen)
{
    m_followed = screen;
    frame();
}

void GraphView::reveal(int screen)
{
    if (!m_scene.shows(screen) || (m_fitting && m_followed < 0 && m_look.zoom >= legibleZoom / 2)) {
        return;
    }
    if (m_look.zoom < legibleZoom / 2) {
        m_look.zoom = 0.8;
        m_centre = m_scene.box(screen).center();
    }
    m_fitting = m_fitting && m_look.zoom == fittingZoom();
    bringIntoSight(screen);
    update();
}

void GraphView::bringIntoSight(int screen)
{
    const QRectF slot = m_scene.slot(screen);
    const QSizeF slack = ((QSizeF(size()) / m_look.zoom - slot.size()) / 2).expandedTo({0, 0});
    m_centre = {std::clamp(m_centre.x(), slot.center().x() - slack.width(), slot.center().x() + slack.width()),
                std::clamp(m_centre.y(), slot.center().y() - slack.height(), slot.center().y() + slack.height())};
}

void GraphView::zoomBy(double factor)
{
    const int selected = m_look.selected.screen;
    zoomAt(m_scene.shows(selected) && rect().contains(pointOf(selected)) ? pointOf(selected) : middle(), factor);
}

void GraphView::zoomAt(const QPointF& point, double factor)
{
    const QPointF held = toScene(point);
    m_look.zoom = std::clamp(m_look.zoom * factor, fittingZoom() / 2, closestZoom);
    m_centre += held - toScene(point);
    m_fitting = false;
    update();
}

void GraphView::panBy(const QPointF& pixels)
{
    const QRectF bounds = m_scene.bounds();
    const QPointF wanted = m_centre - pixels / m_look.zoom;
    m_centre = {std::clamp(wanted.x(), bounds.left(), bounds.right()),
                std::clamp(wanted.y(), bounds.top(), bounds.bottom())};
    m_fitting = false;
    emit moved();
    update();
}

int GraphView::nearestScreen(const QPointF& from, const QPointF& direction) const
{
    int nearest = -1;
    double least = std::numeric_limits<double>::infinity();
    for (const int screen : m_scene.graph().screens) {
        const QPointF offset = m_scene.box(screen).center() - from;
        const double ahead = QPointF::dotProduct(offset, direction);
        // Straying from the direction counts three times as much as going along it.
        const double cost = ahead + 3 * (offset - ahead * direction).manhattanLength();
        if ((direction.isNull() || ahead > 1) && cost < least) {
            least = cost;
            nearest = screen;
        }
    }
    return nearest;
}

int GraphView::screenAt(const QPoint& point) const
{
    const int nearest = nearestScreen(toScene(point));
    const double slack = 3 / m_look.zoom;
    constexpr double nameHeight = 26;
    return nearest >= 0 && m_scene.box(nearest).adjusted(-slack, -slack, slack, nameHeight).contains(toScene(point))
               ? nearest
               : -1;
}

const LinkMark* GraphView::markUnder(const QPoint& point) const
{
    const LinkMark* mark = markAt(m_marks, toScene(point), 5 / m_look.zoom);
    // The model may have changed since the painting.
    const bool stands =
        mark && m_scene.shows(mark->screen) &&
        std::ranges::max(mark->transitions) < std::ssize(m_scene.graph().screen(mark->screen).transitions);
    return stands ? mark : nullptr;
}

Pick GraphView::pickAt(const QPoint& point) const
{
    const int screen = screenAt(point);
    const LinkMark* mark = screen < 0 ? markUnder(point) : nullptr;
    if (mark == nullptr) {
        return {screen};
    }
    // Each click on a mark takes the next of its transitions.
    const auto& transitions = mark->transitions;
    const auto chosen = std::ranges::find(transitions, m_look.selected.transition);
    const bool goesOn = mark->screen == m_look.selected.screen && transitions.end() - chosen > 1;
    return {mark->screen, goesOn ? *std::next(chosen) : transitions.front()};
}

QString GraphView::textAt(const QPoint& point) const
{
    if (const int screen = screenAt(point); screen >= 0) {
        return screenLines(m_scene.graph().screen(screen)).join('\n');
    }
    const LinkMark* mark = markUnder(point);
    return mark ? transitionLines(m_scene.atlas(), mark->screen, mark->transitions).join("\n\n") : QString();
}

bool GraphView::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QString text = textAt(help->pos());
        QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainTip(text), this);
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomAt(gesture->position(), 1 + gesture->value());
            return true;
        }
    }
    return QWidget::event(event);
}

void GraphView::paintEvent(QPaintEvent* /*event*/)
{
    m_look.colours = Colours::of(palette());
    QPainter painter(this);
    painter.fillRect(rect(), m_look.colours.surface);
    if (m_scene.graph().screens.empty()) {
        painter.end();
        paintHint(this, rect(), m_hint);
        return;
    }
    painter.translate(middle());
    painter.scale(m_look.zoom, m_look.zoom);
    painter.translate(-m_centre);
    m_marks = paintGraph(painter, m_scene, m_look, {toScene({}), toScene(rect().bottomRight())});
}

void GraphView::resizeEvent(QResizeEvent* /*event*/)
{
    frame();
}

void GraphView::wheelEvent(QWheelEvent* event)
{
    // A touchpad scrolls, and a wheel zooms.
    if (event->deviceType() == QInputDevice::DeviceType::TouchPad && !event->pixelDelta().isNull() &&
        !event->modifiers().testFlag(Qt::ControlModifier)) {
        panBy(event->pixelDelta());
    } else {
        zoomAt(event->position(), std::pow(1.2, event->angleDelta().y() / 120.0));
    }
}

void GraphView::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->pos();
    if (event->button() == Qt::RightButton) {
        emit picked({screenAt(event->pos())});
    }
}

void GraphView::mouseMoveEvent(QMouseEvent* event)
{
    const QPoint travel = event->pos() - m_pressedAt;
    if (event->buttons().testAnyFlags(Qt::LeftButton | Qt::MiddleButton) &&
        (m_dragging || travel.manhattanLength() >= QApplication::startDragDistance())) {
        m_dragging = true;
        m_pressedAt = event->pos();
        setCursor(Qt::ClosedHandCursor);
        panBy(travel);
    }
}

void GraphView::mouseReleaseEvent(QMouseEvent* event)
{
    unsetCursor();
    if (!std::exchange(m_dragging, false) && event->button() == Qt::LeftButton && event->pos() != m_activatedAt) {
        emit picked(pickAt(event->pos()));
    }
    m_activatedAt.reset();
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event)
{
    m_pressedAt = event->pos();
    if (const int screen = screenAt(event->pos()); screen >= 0 && event->button() == Qt::LeftButton) {
        m_activatedAt = event->pos();
        emit picked({screen});
        emit activated();
    }
}

void GraphView::keyPressEvent(QKeyEvent* event)
{
    const QPointF direction = directionOf(event->key());
    const auto [screen, transition] = m_look.selected;
    const int step = int(event->key() == Qt::Key_PageDown) - int(event->key() == Qt::Key_PageUp);
    if (!direction.isNull() && event->modifiers().testFlag(Qt::ShiftModifier)) {
        panBy(-80 * direction);
    } else if (!direction.isNull()) {
        const int next =
            m_scene.shows(screen) ? nearestScreen(m_scene.box(screen).center(), direction) : nearestScreen(m_centre);
        if (next >= 0) {
            emit picked({next});
            reveal(m_look.selected.screen);
        }
    } else if (step != 0 && m_scene.shows(screen)) {
        // The screen itself, as -1, is one stop on the round of its transitions.
        const int stops = int(m_scene.graph().screen(screen).transitions.size()) + 1;
        emit picked({screen, (transition + 1 + step + stops) % stops - 1});
    } else if (event->key() == Qt::Key_Escape) {
        emit picked({});
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace atlas

#include "live/PhoneView.h"

#include "common/Controls.h"
#include "common/Tables.h"
#include "live/ScreenFeed.h"
#include "render/Colours.h"

#include <QMouseEvent>
#include <QPainter>

namespace atlas {

PhoneView::PhoneView(const ScreenFeed& feed) : m_feed(feed)
{
    named(this, "phone", tr("The phone's screen"));
    setMinimumSize(140, 200);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(Qt::StrongFocus);
    for (const auto signal : {&ScreenFeed::frameChanged, &ScreenFeed::screenChanged, &ScreenFeed::pointedChanged}) {
        connect(&feed, signal, this, qOverload<>(&QWidget::update));
    }
}

QRectF PhoneView::display() const
{
    return m_feed.frame().picture.fitted(QRectF(rect()).adjusted(3, 3, -3, -3)).toRect();
}

QRectF PhoneView::toView(const QRect& bounds) const
{
    const QRectF area = display();
    const double scale = area.width() / std::max(1, m_feed.frame().picture.display.width());
    return {area.topLeft() + QPointF(bounds.topLeft()) * scale, QSizeF(bounds.size()) * scale};
}

void PhoneView::setDriving(bool driving)
{
    m_driving = driving;
    setCursor(driving ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void PhoneView::paintEvent(QPaintEvent* /*event*/)
{
    constexpr double radius = 14;
    const Frame& frame = m_feed.frame();
    const Colours colours = Colours::of(palette());
    if (frame.picture.isEmpty() && m_marked) {
        paintHint(this, display().toRect(),
                  frame.screen.isEmpty() && !frame.live
                      ? tr("Press Start, and the phone's screen shows here.")
                      : tr("There is no picture: another app was in front, or the screen could not be read."));
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    frame.picture.paint(painter, display(), palette(), radius);
    if (!m_driving) {
        paintMarks(painter);
    }
    const QColor resting = frame.live ? (colours.dark ? colours.muted : colours.text) : colours.line;
    painter.setPen(QPen(m_driving ? colours.accent : resting, 3));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(display().adjusted(-1, -1, 1, 1), radius, radius);
}

void PhoneView::paintMarks(QPainter& painter) const
{
    const Frame& frame = m_feed.frame();
    if (!m_feed.pointed().isNull()) {
        QColor wash = Colours::paper().accent;
        painter.setPen(QPen(wash, 2.5));
        wash.setAlpha(30);
        painter.setBrush(wash);
        painter.drawRoundedRect(toView(m_feed.pointed()).adjusted(-2.5, 0.5, 2.5, -0.5), 4, 4);
    }
    if (!m_marked || !m_feed.screen()) {
        return;
    }
    const Screen& screen = *m_feed.screen();
    for (std::size_t index = 0; index < std::min(screen.actions.size(), frame.actionBounds.size()); ++index) {
        const ScreenAction& action = screen.actions[index];
        if (action.widget.kind == ActionKind::Tap || action.widget.kind == ActionKind::LongPress) {
            paintOutline(painter, frame.actionBounds[index], action.heldBack ? Tone::Warning : Tone::Success);
            paintPill(painter, frame.actionBounds[index], action.heldBack ? tr("held back") : QString(), Tone::Warning);
        }
    }
    for (std::size_t index = 0; index < std::min(screen.inputs.size(), frame.inputBounds.size()); ++index) {
        const ScreenInput& input = screen.inputs[index];
        const Tone tone = input.heldBack ? Tone::Warning : Tone::Accent;
        const QString text = input.pinned ? tr("pinned") : input.domain;
        paintOutline(painter, frame.inputBounds[index], tone);
        paintPill(painter, frame.inputBounds[index], input.heldBack ? tr("held back") : text, tone);
    }
}

namespace {

// The marks lie on the app's picture, which does not follow our theme.
QColor markColour(Tone tone)
{
    const Colours paper = Colours::paper();
    return tone == Tone::Warning ? paper.warning : tone == Tone::Success ? paper.success : paper.accent;
}

} // namespace

void PhoneView::paintOutline(QPainter& painter, const QRect& bounds, Tone tone) const
{
    if (!bounds.isEmpty()) {
        painter.setPen(QPen(markColour(tone), 1.2, tone == Tone::Warning ? Qt::DashLine : Qt::SolidLine));
        painter.setBrush(Qt::NoBrush);
        // A wide widget's text may touch its edge, and small ones stand shoulder to shoulder.
        const QRectF area = toView(bounds);
        const double outset = area.width() > display().width() / 2 ? 2.5 : -0.5;
        painter.drawRoundedRect(area.adjusted(-outset, 0.5, outset, -0.5), 4, 4);
    }
}

void PhoneView::paintPill(QPainter& painter, const QRect& bounds, const QString& text, Tone tone) const
{
    if (bounds.isEmpty() || text.isEmpty()) {
        return;
    }
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    const QFontMetricsF metrics(small);
    QRectF pill(0, 0, metrics.horizontalAdvance(text) + 12, metrics.height() + 2);
    pill.moveTopRight(toView(bounds).topRight() + QPointF(-5, -pill.height() / 2));
    pill.moveTo(std::max(pill.left(), display().left() + 2), std::max(pill.top(), display().top() + 2));
    painter.setPen(Qt::NoPen);
    painter.setBrush(Colours::paper().tint(markColour(tone), 0.17));
    painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
    painter.setFont(small);
    painter.setPen(markColour(tone));
    painter.drawText(pill, Qt::AlignCenter, text);
}

void PhoneView::mousePressEvent(QMouseEvent* event)
{
    const Picture& picture = m_feed.frame().picture;
    const QRectF area = display();
    if (!picture.isEmpty() && area.contains(event->position())) {
        const QPointF at = (event->position() - area.topLeft()) * (picture.display.width() / area.width());
        emit pressed(at.toPoint(), event->button() == Qt::RightButton);
    }
}

void PhoneView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up) {
        emit stepped(event->key() == Qt::Key_Down ? 1 : -1);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace atlas

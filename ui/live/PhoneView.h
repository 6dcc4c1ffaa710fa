#pragma once

#include "common/Theme.h"

#include <QWidget>

namespace atlas {

class ScreenFeed;

/// The feed's picture in a phone's outline, with the inputs and actions marked.
class PhoneView : public QWidget {
    Q_OBJECT

public:
    explicit PhoneView(const ScreenFeed& feed);

    /// Where a rectangle of the device's pixels is drawn.
    QRectF toView(const QRect& bounds) const;

    void setDriving(bool driving);

    /// Unmarked, only the widget that was pointed at is shown.
    void setMarked(bool marked) { m_marked = marked; }

signals:
    /// In the device's pixels. `held` is a right click, which stands for a long press.
    void pressed(QPoint at, bool held);

    /// An arrow key asks for the widget before or after the chosen one.
    void stepped(int by);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF display() const;
    void paintMarks(QPainter& painter) const;
    void paintOutline(QPainter& painter, const QRect& bounds, Tone tone) const;
    void paintPill(QPainter& painter, const QRect& bounds, const QString& text, Tone tone) const;

    const ScreenFeed& m_feed;
    bool m_driving = false;
    bool m_marked = true;
};

} // namespace atlas

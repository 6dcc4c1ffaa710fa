#pragma once

#include "common/Background.h"
#include "workspace/Events.h"

#include <QImage>
#include <QWidget>

namespace atlas {

class Workbench;

/// A screenshot, or the tree to sketch where there is none.
struct Picture {
    Tree tree;
    QImage image;
    QSize display; ///< In the device's pixels.

    /// Slow: call it off the UI thread.
    static Picture decode(const Tree& tree, const QByteArray& screenshot);

    bool isEmpty() const { return display.isEmpty(); }

    /// The largest rectangle of the display's shape in the middle of `area`.
    QRectF fitted(const QRectF& area) const;
    void paint(QPainter& painter, const QRectF& target, const QPalette& palette, double radius) const;
};

/// A small picture of one of the session's views, above a caption.
class ViewPicture : public QWidget {
public:
    ViewPicture(Workbench& bench, const QString& name, const QString& caption);

    void setView(ViewId view);
    const Picture& picture() const { return m_picture; }

    /// As wide as a phone of its height, or as its caption.
    QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { updateGeometry(); }
    void paintEvent(QPaintEvent* event) override;

private:
    Workbench& m_bench;
    ViewId m_view = ViewId::None;
    Picture m_picture;
    Background m_decoder;
};

} // namespace atlas

#pragma once

#include "render/GraphPainter.h"

#include <QWidget>

namespace atlas {

/// Shows a scene, and lets the user pan, zoom and pick. It keeps the whole graph in sight until the user moves it.
class GraphView : public QWidget {
    Q_OBJECT

public:
    GraphView();

    /// The screen nearest the middle of the view stays where it is.
    void setScene(const GraphScene& scene);
    const GraphScene& scene() const { return m_scene; }

    /// The view sets the colours and the zoom. Call `update` after a change.
    GraphLook& look() { return m_look; }

    /// What to say while there is no screen.
    void setHint(const QString& hint);

    void fit();
    void zoomBy(double factor);

    /// Pans no more than it must, and zooms in if names are too small to read.
    void reveal(int screen);

    /// Keeps a screen in sight, in preference to the whole graph; -1 for none.
    void follow(int screen);

    QPoint pointOf(int screen) const;

    /// What is under the point, as plain text; empty where there is nothing.
    QString textAt(const QPoint& point) const;

signals:
    void picked(atlas::Pick pick);

    /// By a double click.
    void activated();

    /// The user has panned.
    void moved();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPointF toScene(const QPointF& point) const;
    QPointF middle() const { return QRectF(rect()).center(); }
    double fittingZoom() const;
    void frame();
    void bringIntoSight(int screen);
    void zoomAt(const QPointF& point, double factor);
    void panBy(const QPointF& pixels);
    int screenAt(const QPoint& point) const;
    const LinkMark* markUnder(const QPoint& point) const;
    Pick pickAt(const QPoint& point) const;

    /// With a null `direction`, in any.
    int nearestScreen(const QPointF& from, const QPointF& direction = {}) const;

    GraphScene m_scene;
    GraphLook m_look;
    std::vector<LinkMark> m_marks; ///< Of the last painting of this scene.
    QString m_hint;
    QPointF m_centre; ///< The point of the scene in the middle of the view.
    bool m_fitting = true;
    int m_followed = -1;
    QPoint m_pressedAt;
    std::optional<QPoint> m_activatedAt; ///< The release that ends a double click picks nothing.
    bool m_dragging = false;
};

} // namespace atlas

#pragma once

#include "common/Background.h"
#include "render/GraphScene.h"

#include <QTimer>
#include <QVariantAnimation>

namespace atlas {

/// Keeps a scene in step with a growing model. A new screen appears at once beside its parent, and nothing else moves
/// until the graph has grown by a third, when Graphviz arranges it afresh; so a picture moves ever more rarely.
class Arranger : public QObject {
    Q_OBJECT

public:
    explicit Arranger(QObject* parent);

    const GraphScene& scene() const { return m_scene; }

    /// No layout is being made, and no screen is on its way.
    bool isStill() const { return !m_layout.busy() && m_move.state() == QAbstractAnimation::Stopped; }

    void setAtlas(std::shared_ptr<const Atlas> atlas);
    void clear();

    /// Shows only that screen's neighbourhood; empty shows the whole graph, as it was.
    void setCentre(const QString& id);
    bool hasCentre() const { return !m_centre.isEmpty(); }
    void setByActivity(bool grouped);

    /// Has Graphviz arrange the graph now.
    void tidy();

    /// Tidies if any screen has come since Graphviz last did.
    void settle();

signals:
    void changed();

    /// Empty when a layout has succeeded.
    void troubled(const QString& text);

private:
    struct Arrangement {
        Spots spots;
        qsizetype arranged = 0; ///< How many screens Graphviz last placed.
    };

    Arrangement& arrangement() { return m_centre.isEmpty() ? m_whole : m_around; }
    void rebuild();
    void adopt(const Spots& spots);

    std::shared_ptr<const Atlas> m_atlas = std::make_shared<Atlas>();
    QString m_centre;
    bool m_byActivity = false;
    Arrangement m_whole;
    Arrangement m_around;
    GraphScene m_scene;
    Spots m_movingFrom;
    QVariantAnimation m_move;
    QTimer m_pause; ///< Between layouts that nobody asked for.
    Background m_layout;
};

} // namespace atlas

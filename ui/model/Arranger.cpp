#include "model/Arranger.h"

#include "common/Assign.h"
#include "common/PlainText.h"

namespace atlas {

Arranger::Arranger(QObject* parent) : QObject(parent)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(1000);
    connect(&m_pause, &QTimer::timeout, this, &Arranger::rebuild);

    m_move.setStartValue(0.0);
    m_move.setEndValue(1.0);
    m_move.setDuration(280);
    m_move.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&m_move, &QVariantAnimation::valueChanged, this, [this](const QVariant& share) {
        m_scene.blend(m_movingFrom, arrangement().spots, share.toDouble());
        emit changed();
    });
}

void Arranger::setAtlas(std::shared_ptr<const Atlas> atlas)
{
    m_atlas = std::move(atlas);
    rebuild();
}

void Arranger::clear()
{
    m_layout.cancel();
    m_pause.stop();
    m_whole = m_around = {};
    m_centre.clear();
    setAtlas(std::make_shared<Atlas>());
}

void Arranger::setCentre(const QString& id)
{
    if (assign(m_centre, id)) {
        m_layout.cancel();
        m_move.stop();
        m_pause.stop();
        m_around = {};
        rebuild();
    }
}

void Arranger::setByActivity(bool grouped)
{
    m_byActivity = grouped;
    m_whole.arranged = 0;
    tidy();
}

void Arranger::rebuild()
{
    const int centre = m_centre.isEmpty() ? -1 : indexOfScreen(*m_atlas, m_centre);
    if (centre < 0) {
        m_centre.clear();
    }
    Graph graph = centre < 0 ? wholeGraph(m_atlas) : neighbourhood(m_atlas, centre);
    auto& [spots, arranged] = arrangement();
    placeNewScreens(graph, spots);
    m_scene = GraphScene(std::move(graph), spots);
    if (m_move.state() == QAbstractAnimation::Running) {
        m_scene.blend(m_movingFrom, spots, m_move.currentValue().toDouble());
    }
    emit changed();

    // Beside its parent is the wrong place for a screen of another activity, or for one that leads to the centre.
    const bool anyChangeCounts = m_byActivity || centre >= 0;
    const qsizetype change = std::abs(spots.size() - arranged);
    if (change > (anyChangeCounts ? 0 : arranged / 3) && !m_pause.isActive() && isStill()) {
        tidy();
    }
}

void Arranger::settle()
{
    if (arrangement().spots.size() != arrangement().arranged) {
        tidy();
    }
}

void Arranger::tidy()
{
    const qsizetype count = std::ssize(m_scene.graph().screens);
    if (count == 0) {
        return;
    }
    const auto end = [this, count](const QString& trouble) {
        arrangement().arranged = count;
        m_pause.start();
        emit troubled(trouble);
    };
    m_layout.run([graph = m_scene.graph(), byActivity = m_byActivity](
                     const std::stop_token& stop) { return layOut(graph, {.byActivity = byActivity, .stop = stop}); },
                 [this, end](const Spots& spots) {
                     end({});
                     adopt(spots);
                 },
                 [end](const Failure& failure) { end(sentencesOf(failure)); });
}

void Arranger::adopt(const Spots& spots)
{
    m_move.stop();
    m_movingFrom = std::exchange(arrangement().spots, spots);
    if (spots.size() <= largeGraph && spots != m_movingFrom) {
        m_move.start();
    }
    rebuild();
}

} // namespace atlas

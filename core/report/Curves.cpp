#include "report/Curves.h"

#include "base/Text.h"

#include <algorithm>

namespace atlas {

std::vector<Measure> measuresOf(const Atlas& atlas)
{
    std::vector measures{Measure::Screens, Measure::Transitions, Measure::ConfirmedGuards, Measure::Combinations};
    if (!atlas.code.methods.empty()) {
        measures.push_back(Measure::Methods);
    }
    return measures;
}

QString titleOf(Measure measure)
{
    switch (measure) {
    case Measure::Screens:
        return tr("Screens");
    case Measure::Transitions:
        return tr("Transitions");
    case Measure::ConfirmedGuards:
        return tr("Confirmed guards");
    case Measure::Methods:
        return tr("Methods");
    case Measure::Combinations:
        break;
    }
    return tr("Combinations");
}

double valueOf(Measure measure, const Tally& tally)
{
    switch (measure) {
    case Measure::Screens:
        return tally.screens;
    case Measure::Transitions:
        return tally.transitions;
    case Measure::ConfirmedGuards:
        return tally.confirmedGuards;
    case Measure::Methods:
        return 100 * shareOf(tally.methods, tally.allMethods);
    case Measure::Combinations:
        break;
    }
    return 100 * shareOf(tally.covered, tally.required);
}

double positionOf(ChartKind kind, const Tally& tally)
{
    return kind == ChartKind::Time ? secondsOf(tally.deviceTime) : tally.actions;
}

std::vector<QPointF> curveOf(const Atlas& atlas, Measure measure, ChartKind kind)
{
    std::vector<QPointF> points{{0, 0}};
    for (const Tally& tally : atlas.history) {
        const QPointF point(positionOf(kind, tally), valueOf(measure, tally));
        if (points.size() > 1 && points.back().y() == point.y() && points[points.size() - 2].y() == point.y()) {
            points.pop_back();
        }
        points.push_back(point);
    }
    return points;
}

Tally presentTally(const Atlas& atlas)
{
    return atlas.history.empty() ? Tally{} : atlas.history.back();
}

double secondsOf(Duration duration)
{
    return std::chrono::duration<double>(duration).count();
}

double shareOf(qint64 covered, qint64 required)
{
    return required > 0 ? std::min(1.0, double(covered) / double(required)) : 0;
}

} // namespace atlas

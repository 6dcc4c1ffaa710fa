#pragma once

#include "model/Atlas.h"

#include <QPointF>

namespace atlas {

// A run's history as the charts show it.

enum class Measure { Screens, Transitions, ConfirmedGuards, Combinations, Methods };

/// Methods is among them only for an instrumented app.
std::vector<Measure> measuresOf(const Atlas& atlas);

inline bool isPercentage(Measure measure)
{
    return measure >= Measure::Combinations;
}

enum class ChartKind { Time, Actions, Screens };
constexpr auto namesOf(ChartKind)
{
    return std::array{"time", "actions", "screens"};
}

QString titleOf(Measure measure);

/// A count, or a percentage of those known at the time.
double valueOf(Measure measure, const Tally& tally);

/// Seconds of device time, or actions.
double positionOf(ChartKind kind, const Tally& tally);

/// From the origin to the present, without the points that lie on a flat stretch.
std::vector<QPointF> curveOf(const Atlas& atlas, Measure measure, ChartKind kind);

Tally presentTally(const Atlas& atlas);
double secondsOf(Duration duration);

/// From 0 to 1; 0 when nothing is required.
double shareOf(qint64 covered, qint64 required);

} // namespace atlas

#pragma once

#include "model/Atlas.h"

namespace atlas {

/// Fit for XML and for drawing: control characters other than newline and tab become visible signs.
QString printable(const QString& text);
QString oneLine(const QString& text);

/// ASCII letters, digits and underscores; it may be empty.
QString identifier(const QString& text);

/// "Tap Register [Password is short] / “Too short”", as in a statechart.
QString describe(const Screen& from, const Transition& transition);

/// "confirmed at strength 2", "likely" or "unexplained".
QString describeStatus(const TransitionGuard& guard);

/// "6 rows for, 0 against".
QString describeEvidence(const TransitionGuard& guard);

/// "Age is minor (likely)".
QString describeGuard(const TransitionGuard& guard);

/// Where it led and what was said there: "Home", "stays: “Too short”".
QString describeOutcome(const Atlas& atlas, const Screen& from, const Transition& transition);

QString describeCoverage(qint64 covered, qint64 required);
QString describeReplays(const CrashGroup& group);

/// "45 s", "2 min 30 s", "1 h 5 min".
QString describeSeconds(double seconds);

/// "6 screens · 14 transitions · ...", which says when the time is simulated.
QString summaryOf(const Atlas& atlas);

} // namespace atlas

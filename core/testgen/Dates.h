#pragma once

#include <QString>

namespace atlas {

/// Whether the text may hold a date or a time, in any language. Runs on one day agree on those, and tomorrow's will
/// not.
bool tellsTheTime(const QString& text);

/// With an ellipsis for each name of a month or a day.
QString withoutCalendarWords(const QString& text);

} // namespace atlas

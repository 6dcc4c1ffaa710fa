#pragma once

#include <QString>

namespace atlas {

/// Whether the text may hold a date or a time, in any language. Runs on one day agree on those, and tomorrow's will
/// not.
bool tellsTheTime(const QString& text);

} // namespace atlas

#pragma once

#include <QStringList>

namespace atlas {

// Values on one line, parted by commas. One that is empty, holds a comma or a quote, or has a space at an end goes in
// double quotes, with its own quotes doubled.

QString joinValues(const QStringList& values);

/// An empty line is the one empty value. A misplaced quote is BadInput.
QStringList splitValues(const QString& line);

} // namespace atlas

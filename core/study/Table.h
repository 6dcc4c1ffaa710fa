#pragma once

#include <QStringList>

#include <vector>

namespace atlas::study {

/// The first row is the header.
using Table = std::vector<QStringList>;

/// In columns, of which the first `labels` are aligned to the left and the figures to the right.
QString alignedText(const Table& table, int labels = 1);

QString csvText(const Table& table);

QString decimal(double number, int decimals);

/// Rounded down, so that only the whole reads "100.0%". A dash when there is no whole.
QString percentage(qint64 part, qint64 whole);

} // namespace atlas::study

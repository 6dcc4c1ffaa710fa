#pragma once

#include <QStringList>

#include <vector>

namespace atlas {

/// One record with RFC 4180 quoting, ended by CRLF. A cell that a spreadsheet would run as a formula gets an apostrophe
/// in front, which readCsv takes off again. With a tab as `separator`, the result suits the clipboard.
QString csvLine(const QStringList& cells, QChar separator = u',');

struct CsvRow {
    int line = 0;      ///< Where the record starts, from 1.
    QStringList cells; ///< One for each column asked for, in that order, with their spaces.
};

/// Reads the named columns of a table as spreadsheets save it. The header may have lines above it, other columns, and
/// any order and letter case; it also tells whether commas, semicolons or tabs part the cells, and whether a space
/// follows each. Empty rows are left out. A fault is BadInput naming `source` and the line.
std::vector<CsvRow> readCsv(QStringView text, const QStringList& columns, const QString& source);

} // namespace atlas

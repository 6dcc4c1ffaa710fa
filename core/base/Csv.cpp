#include "base/Csv.h"

#include "base/Files.h"
#include "base/Text.h"

#include <QRegularExpression>

#include <algorithm>
#include <optional>

namespace atlas {
namespace {

constexpr int csvHeaderSearchLines = 100;
constexpr int csvRecordLimit = 1 << 20; // A spreadsheet's own limits.
constexpr int csvCellLimit = 1 << 14;

/// Apostrophes are skipped so that a cell which really starts with one survives the round trip.
bool needsApostrophe(const QString& cell)
{
    static const QRegularExpression formula(R"(\A'*(?!-\d+(\.\d+)?\z)([\t\r]|\s*[-=+@]))");
    return formula.match(cell).hasMatch();
}

QString csvCell(QString cell, QChar separator)
{
    if (needsApostrophe(cell)) {
        cell.prepend(u'\'');
    }
    // A spreadsheet may split at another separator than ours, and would then find a formula in mid-cell.
    const auto special = [&](QChar each) { return each == separator || QStringView(u"\",;\t\r\n").contains(each); };
    if (std::ranges::any_of(cell, special) || cell != cell.trimmed()) {
        return u'"' + cell.replace(u'"', "\"\"") + u'"';
    }
    return cell;
}

class CsvScanner {
public:
    CsvScanner(QStringView text, QChar separator, int line) : m_rest(text), m_separator(separator), m_line(line) {}

    bool atEnd() const { return m_rest.isEmpty(); }
    int line() const { return m_line; }

    /// From now on, one space after each separator belongs to the separator.
    void setPadded(bool padded) { m_padded = padded; }

    /// Nothing when a quoted cell is not closed where it should be. It stops one cell past the limit.
    std::optional<QStringList> record()
    {
        QStringList cells;
        do {
            if (m_padded && !cells.isEmpty()) {
                take(u' ');
            }
            const bool quoted = take(u'"');
            const auto cell = quoted ? quotedCell() : plainCell();
            if (!cell) {
                return std::nullopt;
            }
            cells << (cell->startsWith(u'\'') && needsApostrophe(*cell) ? cell->mid(1) : *cell);
        } while (cells.size() <= csvCellLimit && take(m_separator));
        take(u'\r');
        take(u'\n');
        ++m_line;
        return cells;
    }

private:
    bool take(QChar character)
    {
        const bool found = m_rest.startsWith(character);
        m_rest = m_rest.sliced(found ? 1 : 0);
        return found;
    }

    QString plainCell()
    {
        const auto* end = std::ranges::find_if(
            m_rest, [&](QChar each) { return each == m_separator || each == u'\r' || each == u'\n'; });
        const QStringView cell(m_rest.begin(), end);
        m_rest = m_rest.sliced(cell.size());
        return cell.toString();
    }

    std::optional<QString> quotedCell()
    {
        QString cell;
        for (auto quote = m_rest.indexOf(u'"'); quote >= 0; quote = m_rest.indexOf(u'"')) {
            cell += m_rest.first(quote);
            m_rest = m_rest.sliced(quote + 1);
            if (!take(u'"')) {
                m_line += cell.count(u'\n');
                return plainCell().trimmed().isEmpty() ? std::optional(cell) : std::nullopt;
            }
            cell += u'"';
        }
        return std::nullopt;
    }

    QStringView m_rest;
    QChar m_separator;
    int m_line;
    bool m_padded = false;
};

struct CsvHeader {
    QStringList names;
    CsvScanner body;
};

CsvHeader findCsvHeader(QStringView text, const QStringList& required, const QString& source)
{
    QStringList fewestMissing = required;
    int nearestLine = 1;
    for (int line = 1; line <= csvHeaderSearchLines && !text.isEmpty(); ++line) {
        for (const QChar separator : QStringView(u",;\t")) {
            CsvScanner scanner(text, separator, line);
            QStringList names = scanner.record().value_or(QStringList());
            scanner.setPadded(
                std::ranges::all_of(names.mid(1), [](const QString& name) { return name.startsWith(u' '); }));
            for (QString& name : names) {
                name = name.trimmed().toLower();
            }
            QStringList missing = required;
            missing.removeIf([&](const QString& column) { return names.contains(column); });
            if (missing.isEmpty()) {
                return {names, scanner};
            }
            if (missing.size() < fewestMissing.size()) {
                fewestMissing = missing;
                nearestLine = line;
            }
        }
        const auto* end = std::ranges::find_if(text, [](QChar each) { return each == u'\r' || each == u'\n'; });
        text = QStringView(end, text.end());
        text = text.mid(text.startsWith(u"\r\n") ? 2 : 1);
    }
    throw badLine(source, nearestLine, tr("The header lacks these columns: %1.").arg(fewestMissing.join(", ")));
}

} // namespace

QString csvLine(const QStringList& cells, QChar separator)
{
    QStringList written;
    for (const QString& cell : cells) {
        written << csvCell(cell, separator);
    }
    return written.join(separator) + "\r\n";
}

std::vector<CsvRow> readCsv(QStringView text, const QStringList& columns, const QString& source)
{
    auto [names, body] = findCsvHeader(text, columns, source);
    QList<qsizetype> positions;
    for (const QString& column : columns) {
        positions << names.indexOf(column);
        if (names.count(column) > 1) {
            throw badLine(source, body.line() - 1, tr("The header has the column '%1' twice.").arg(column));
        }
    }

    std::vector<CsvRow> rows;
    while (!body.atEnd()) {
        CsvRow row{.line = body.line()};
        const auto cells = body.record();
        if (!cells) {
            throw badLine(source, row.line, tr("A cell opens with a quotation mark and does not end with one."),
                          tr("Write a quotation mark inside a quoted cell twice."));
        }
        if (row.line > csvRecordLimit || cells->size() > csvCellLimit) {
            throw badLine(
                source, row.line,
                tr("A table may have %1 lines of %2 cells, and no more.").arg(csvRecordLimit).arg(csvCellLimit));
        }
        for (qsizetype index = 0; index < cells->size(); ++index) {
            if (names.value(index).isEmpty() && index > positions.first() && !cells->at(index).trimmed().isEmpty()) {
                throw badLine(source, row.line, tr("Cell %1 is under no column of the header.").arg(index + 1),
                              tr("Put quotation marks round a cell that holds a comma or a semicolon."));
            }
        }
        for (const qsizetype position : std::as_const(positions)) {
            row.cells << cells->value(position);
        }
        if (!row.cells.join(QString()).trimmed().isEmpty()) {
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

} // namespace atlas

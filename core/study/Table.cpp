#include "study/Table.h"

#include "base/Csv.h"

namespace atlas::study {

QString alignedText(const Table& table, int labels)
{
    std::vector<qsizetype> widths(table.front().size());
    for (const QStringList& row : table) {
        for (int column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    QString text;
    for (QStringList row : table) {
        for (int column = 0; column < row.size(); ++column) {
            row[column] = column < labels ? row[column].leftJustified(widths[column])
                                          : row[column].rightJustified(widths[column]);
        }
        text += row.join("  ") + '\n';
    }
    return text;
}

QString csvText(const Table& table)
{
    QString text;
    for (const QStringList& row : table) {
        text += csvLine(row);
    }
    return text;
}

QString decimal(double number, int decimals)
{
    return QString::number(number, 'f', decimals);
}

QString percentage(qint64 part, qint64 whole)
{
    if (whole == 0) {
        return "-";
    }
    const qint64 thousandths = 1000 * part / whole;
    return decimal(static_cast<double>(thousandths) / 10, 1) + '%';
}

} // namespace atlas::study

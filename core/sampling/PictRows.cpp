#include "base/Numbers.h"
#include "base/Text.h"
#include "sampling/PictModel.h"
#include "sampling/Requirements.h"
#include "sampling/Scanner.h"

#include <QLocale>

#include <algorithm>
#include <map>

namespace atlas {
namespace {

/// A tab inside a name would shift the columns of a table.
QString printable(QString name)
{
    return name.replace(u'\t', u' ');
}

/// Spreadsheets put quotes round cells, change the case of "true" and respell numbers, and people leave out the `~`.
QString looseForm(QString text)
{
    text = text.trimmed();
    if (text.size() >= 2 && text.startsWith(u'"') && text.endsWith(u'"')) {
        text = text.chopped(1).sliced(1).replace("\"\"", "\"");
    }
    text.remove(0, text.startsWith(u'~') ? 1 : 0);
    const auto number = toNumber(text);
    return number ? QString::number(*number, 'g', QLocale::FloatingPointShortest) : text.toCaseFolded();
}

/// Finds what a table's cell names: by its exact spelling, or else by its loose form if that fits only one thing.
class NameIndex {
public:
    void add(const QString& name, int position)
    {
        m_exact.emplace(printable(name), position);
        int& loose = m_loose.emplace(looseForm(printable(name)), position).first->second;
        loose = loose == position ? position : noValue;
    }

    int find(const QString& cell) const
    {
        if (const auto exact = m_exact.find(cell); exact != m_exact.end()) {
            return exact->second;
        }
        const auto loose = m_loose.find(looseForm(cell));
        return loose == m_loose.end() ? noValue : loose->second;
    }

private:
    std::map<QString, int> m_exact;
    std::map<QString, int> m_loose;
};

struct ModelIndex {
    explicit ModelIndex(const PictModel& model) : values(model.parameters.size())
    {
        for (int parameter = 0; parameter < std::ssize(model.parameters); ++parameter) {
            parameters.add(model.parameters[parameter].name, parameter);
            for (int value = 0; value < std::ssize(model.spellings[parameter]); ++value) {
                for (const QString& name : model.spellings[parameter][value]) {
                    values[parameter].add(name, value);
                }
            }
        }
    }

    NameIndex parameters;
    std::vector<NameIndex> values; ///< For each parameter.
};

} // namespace

QString PictModel::formatRows(std::span<const Row> rows) const
{
    QStringList cells;
    std::vector<std::vector<int>> uses;
    for (const NamedFactor& parameter : parameters) {
        cells << printable(parameter.name);
        uses.emplace_back(parameter.values.size());
    }
    QString table = cells.join(u'\t') + u'\n';
    for (const Row& row : rows) {
        for (int parameter = 0; parameter < cells.size(); ++parameter) {
            const QStringList& names = spellings[parameter][row[parameter]];
            cells[parameter] = printable(names[uses[parameter][row[parameter]]++ % names.size()]);
        }
        table += cells.join(u'\t') + u'\n';
        if (constexpr int longest = 100'000'000; table.size() > longest) {
            throw badInput(tr("The array is longer than the limit of %1 characters.").arg(longest),
                           tr("Lower the strength, or use fewer inputs or values."));
        }
    }
    return table;
}

std::vector<Row> PictModel::parseRows(const QString& text, const QString& source, QStringList& warnings) const
{
    const ModelIndex index(*this);
    std::vector<int> parameterAt;
    std::vector<Row> rows;
    int lineNumber = 0;
    const auto warn = [&](const QString& cause) { warnings << badLine(source, lineNumber, cause).message(); };
    for (const QString& line : linesOf(text, source)) {
        ++lineNumber;
        if (line.trimmed().isEmpty()) {
            continue;
        }
        if (line.count(u'\t') >= 2 * parameterLimit) {
            throw badLine(source, lineNumber, tr("There are more than %1 columns.").arg(2 * parameterLimit));
        }
        const QStringList cells = line.split(u'\t');
        if (parameterAt.empty()) {
            for (const QString& name : cells) {
                parameterAt.push_back(index.parameters.find(name.trimmed()));
                if (parameterAt.back() < 0 && !name.trimmed().isEmpty()) {
                    warn(tr("The model has no parameter '%1', so that column is ignored.").arg(name));
                }
            }
            if (std::ranges::max(parameterAt) < 0) {
                throw badLine(source, lineNumber, tr("This header names none of the model's parameters."),
                              tr("Begin with their names, separated by tabs."));
            }
            continue;
        }
        if (std::ssize(rows) == mostRowsOf(parameters.size())) {
            throw badLine(source, lineNumber, tr("There are more than %1 rows.").arg(rows.size()));
        }
        Row& row = rows.emplace_back(parameters.size(), noValue);
        for (int column = 0; column < std::min<qsizetype>(cells.size(), std::ssize(parameterAt)); ++column) {
            const QString cell = cells[column].trimmed();
            if (const int parameter = parameterAt[column]; parameter >= 0) {
                row[parameter] = index.values[parameter].find(cell);
                if (row[parameter] == noValue && !cell.isEmpty()) {
                    warn(tr("'%1' has no value '%2', so that cell is ignored.").arg(parameters[parameter].name, cell));
                }
            }
        }
    }
    return rows;
}

QStringList PictModel::impossibleValues(std::span<const Row> rows) const
{
    QStringList sentences;
    for (std::size_t parameter = 0; parameter < parameters.size(); ++parameter) {
        std::vector<bool> isUsed(spellings[parameter].size());
        for (const Row& row : rows) {
            if (row[parameter] != noValue) {
                isUsed[row[parameter]] = true;
            }
        }
        for (std::size_t value = 0; value < isUsed.size(); ++value) {
            if (!isUsed[value]) {
                sentences << tr("The constraints allow no row in which '%1' is '%2'.")
                                 .arg(parameters[parameter].name, spellings[parameter][value].front());
            }
        }
    }
    return sentences;
}

} // namespace atlas

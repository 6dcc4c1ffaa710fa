#include "array/ArrayModel.h"

#include "base/Text.h"
#include "workbench/Workbench.h"

#include <algorithm>

namespace atlas {
namespace {

bool looksTheSame(const ArrayRow& a, const ArrayRow& b)
{
    return a.status == b.status && a.action == b.action && a.step == b.step && a.transition == b.transition &&
           a.classes == b.classes && a.values == b.values;
}

QString spreadsheetCell(QString text)
{
    if (const QString bare = text.trimmed(); !bare.isEmpty() && QStringView(u"=+-@").contains(bare.front())) {
        text.prepend('\'');
    }
    const bool needsQuotes = std::ranges::any_of(text, [](QChar each) { return each == '"' || each.unicode() < 0x20; });
    return needsQuotes ? '"' + text.replace('"', "\"\"") + '"' : text;
}

} // namespace

Cell outcomeCell(const Workbench& bench, int from, const Transition& transition)
{
    const auto target = bench.screen(transition.to);
    const QString message = transition.message.isEmpty() ? QString() : tr("“%1”").arg(transition.message);
    if (!target || transition.to == from) {
        return message.isEmpty() ? Cell{tr("no change"), Tone::Muted} : Cell{message};
    }
    const std::array tones{Tone::Success, Tone::Muted, Tone::Danger};
    return {("→ " + target->name + ' ' + message).trimmed(), tones.at(static_cast<std::size_t>(target->kind))};
}

Cell classCell(const Screen& screen, const ArrayRow& row, int input)
{
    const auto& classes = screen.inputs[input].classes;
    const int index = input < std::ssize(row.classes) ? row.classes[input] : noValue;
    if (index < 0 || index >= std::ssize(classes)) {
        return {QStringLiteral("–"), Tone::Muted};
    }
    return {classes[index].name, classes[index].valid ? Tone::Plain : Tone::Warning};
}

void ArrayModel::setTable(const std::shared_ptr<const ArrayTable>& table)
{
    QStringList titles;
    if (table) {
        titles << "#";
        for (const ScreenInput& input : table->screen->inputs) {
            titles << displayName(input.widget.locator);
        }
        titles << tr("Action") << tr("Outcome");
    }
    const int rows = table ? static_cast<int>(table->rows.size()) : 0;
    const auto swap = [&] { m_table = table; };
    if (titles != headers() || (table && table->screen->id != m_table->screen->id)) {
        restart(titles, rows, swap);
    } else if (table) {
        const auto differing = std::ranges::mismatch(table->rows, m_table->rows, looksTheSame).in1;
        const int first = static_cast<int>(differing - table->rows.begin());
        int last = std::min(rows, rowCount()) - 1;
        while (last > first && looksTheSame(table->rows[last], m_table->rows[last])) {
            --last;
        }
        update(rows, swap, first, last);
    }
}

void ArrayModel::showValues(bool values)
{
    update(rowCount(), [&] { m_values = values; });
}

Cell ArrayModel::cell(int row, int column) const
{
    const ArrayRow& entry = m_table->rows[row];
    const Screen& screen = *m_table->screen;
    const int inputs = static_cast<int>(screen.inputs.size());
    Cell cell;
    if (column == 0) {
        cell = {QString::number(row + 1), Tone::Muted};
    } else if (column <= inputs) {
        cell = inputCell(entry, column - 1);
    } else if (column == inputs + 1) {
        const Action& action = screen.actions.at(entry.action).widget;
        cell = {action.kind == ActionKind::Tap ? displayName(action.locator) : describe(action)};
    } else {
        cell = resultCell(entry);
    }
    cell.marked = entry.status == ArrayRow::Status::Running;
    if (cell.tone == Tone::Plain && !cell.marked && entry.status != ArrayRow::Status::Done) {
        cell.tone = Tone::Muted;
    }
    return cell;
}

Cell ArrayModel::inputCell(const ArrayRow& row, int input) const
{
    Cell cell = classCell(*m_table->screen, row, input);
    const QString value = row.values.value(input);
    const bool hasClass = cell.tone != Tone::Muted;
    cell.tip = hasClass ? cell.text + ": " + value : value;
    if (m_values && (hasClass || !value.isEmpty())) {
        cell.text = value;
    }
    return cell;
}

Cell ArrayModel::resultCell(const ArrayRow& row) const
{
    const auto& transitions = m_table->screen->transitions;
    switch (row.status) {
    case ArrayRow::Status::Running:
        return {tr("running…"), Tone::Accent};
    case ArrayRow::Status::Planned:
        return {tr("planned"), Tone::Muted};
    case ArrayRow::Status::Skipped:
        return {tr("skipped"), Tone::Muted};
    case ArrayRow::Status::Blocked:
        return {tr("blocked"), Tone::Warning, tr("The screen could not be reached again.")};
    case ArrayRow::Status::Done:
        break;
    }
    if (row.transition < 0 || row.transition >= std::ssize(transitions)) {
        return {tr("inconclusive"), Tone::Muted, tr("The row ran, but is kept out of learning.")};
    }
    return outcomeCell(m_bench, m_table->screenIndex, transitions[row.transition]);
}

void RowFilter::setWords(const QString& text)
{
    m_words = text.split(' ', Qt::SkipEmptyParts);
    invalidate();
}

bool RowFilter::filterAcceptsRow(int row, const QModelIndex& /*parent*/) const
{
    return std::ranges::all_of(m_words, [&](const QString& word) {
        for (int column = m_model.columnCount() - 1; column > 0; --column) {
            if (m_model.cell(row, column).text.contains(word, Qt::CaseInsensitive)) {
                return true;
            }
        }
        return false;
    });
}

bool RowFilter::lessThan(const QModelIndex& left, const QModelIndex& right) const
{
    if (left.column() == 0) {
        return left.row() < right.row();
    }
    const QString text = m_model.cell(left.row(), left.column()).text;
    return text.compare(m_model.cell(right.row(), right.column()).text, Qt::CaseInsensitive) < 0;
}

QString spreadsheetText(const QAbstractItemModel& model)
{
    QString text;
    for (int row = -1; row < model.rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < model.columnCount(); ++column) {
            const QVariant shown = row < 0 ? model.headerData(column, Qt::Horizontal) : model.index(row, column).data();
            cells << spreadsheetCell(shown.toString());
        }
        text += cells.join('\t') + '\n';
    }
    return text;
}

} // namespace atlas

#pragma once

#include "common/Tables.h"
#include "explore/ArrayTable.h"

#include <QSortFilterProxyModel>

namespace atlas {

class Workbench;

/// Where a transition leads, or what it says: "→ Home", "“Enter a valid e-mail”".
Cell outcomeCell(const Workbench& bench, int from, const Transition& transition);

/// The class that a row gives an input, or a muted dash.
Cell classCell(const Screen& screen, const ArrayRow& row, int input);

/// One screen's rows. The columns are a number, the inputs, the action and the outcome.
class ArrayModel final : public SnapshotTable {
    Q_OBJECT

public:
    explicit ArrayModel(const Workbench& bench) : m_bench(bench) {}

    /// Null shows nothing.
    void setTable(const std::shared_ptr<const ArrayTable>& table);
    const std::shared_ptr<const ArrayTable>& table() const { return m_table; }

    void showValues(bool values);

    Cell cell(int row, int column) const override;

private:
    Cell inputCell(const ArrayRow& row, int input) const;
    Cell resultCell(const ArrayRow& row) const;

    const Workbench& m_bench;
    std::shared_ptr<const ArrayTable> m_table;
    bool m_values = false;
};

/// Keeps the rows that have every word of a filter, and sorts the first column as numbers.
class RowFilter final : public QSortFilterProxyModel {
public:
    explicit RowFilter(ArrayModel& model) : m_model(model) { setSourceModel(&model); }

    void setWords(const QString& text);

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;

private:
    const ArrayModel& m_model;
    QStringList m_words;
};

/// The table with its headers, tab-separated, with nothing in it that a spreadsheet would run.
QString spreadsheetText(const QAbstractItemModel& model);

} // namespace atlas

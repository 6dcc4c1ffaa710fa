#pragma once

#include "common/Theme.h"

#include <QAbstractTableModel>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QTimer>

#include <functional>

namespace atlas {

enum ItemRole {
    ToneRole = Qt::UserRole,
    MarkedRole, ///< The row is tinted, as the running one is.
    DetailRole, ///< A second line.
    KeyRole,    ///< What the item stands for.
};

struct Cell {
    QString text;
    Tone tone = Tone::Plain;
    QString tip; ///< The text itself when empty.
    bool marked = false;
};

/// A table over a snapshot that is replaced as a run goes on. Rows come and go at the end and change in place, so a
/// view keeps its selection and its scroll position.
class SnapshotTable : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_rows; }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : m_headers.size(); }
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;

    virtual Cell cell(int row, int column) const = 0;

protected:
    const QStringList& headers() const { return m_headers; }

    /// `swap` puts the new snapshot in place. Of the rows that stay, only those from `firstChanged` to `lastChanged`
    /// differ; a sorted view sorts those again.
    void update(int rows, const std::function<void()>& swap, int firstChanged = 0,
                int lastChanged = std::numeric_limits<int>::max());

    /// For a snapshot of something else.
    void restart(const QStringList& headers, int rows, const std::function<void()>& swap);

private:
    QStringList m_headers;
    int m_rows = 0;
};

/// For the few rows of a list that is simply written out.
class CellTable final : public SnapshotTable {
public:
    using Rows = std::vector<std::vector<Cell>>;

    CellTable(const QStringList& headers, QObject* parent);

    void setRows(Rows rows);
    /// Starts afresh if the headers are others than before.
    void setTable(const QStringList& titles, Rows rows);
    Cell cell(int row, int column) const override { return m_cells.at(row).at(column); }

private:
    Rows m_cells;
};

/// Colours an item by its ToneRole, selected or not.
class ToneDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
};

/// Writes what to do about an empty pane in the middle of it.
void paintHint(QWidget* widget, const QRect& area, const QString& hint);

/// An item view that says what to do while it is empty.
template <typename View>
class Hinted : public View {
public:
    void setHint(const QString& hint)
    {
        m_hint = hint;
        this->viewport()->update();
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        View::paintEvent(event);
        if (this->model()->rowCount() == 0) {
            paintHint(this->viewport(), this->viewport()->rect(), m_hint);
        }
    }

private:
    QString m_hint;
};

class TableView : public Hinted<QTableView> {
public:
    TableView(const QString& name, const QString& spoken, QAbstractItemModel* model);

    /// -1 when there is none.
    int selectedRow() const;
    void onSelection(QObject* context, const std::function<void()>& changed);

    /// Makes `column` the one that takes the room left by the others' contents. Where that is too little, the widest
    /// give way.
    void stretchColumn(int column);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void shareWidth();

    int m_stretched = -1;
    QTimer m_sharing;
};

} // namespace atlas

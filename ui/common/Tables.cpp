#include "common/Tables.h"

#include "common/Controls.h"
#include "common/PlainText.h"
#include "render/Colours.h"

#include <QHeaderView>
#include <QPainter>

#include <algorithm>

namespace atlas {

namespace {

/// Under a style sheet, Qt's own header cuts a long title off with no sign of it.
class ElidingHeader final : public QHeaderView {
public:
    ElidingHeader() : QHeaderView(Qt::Horizontal) { setSectionsClickable(true); }

protected:
    void initStyleOptionForIndex(QStyleOptionHeader* option, int section) const override
    {
        constexpr int padding = 12;
        QHeaderView::initStyleOptionForIndex(option, section);
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        option->text = QFontMetrics(bold).elidedText(option->text, Qt::ElideRight, sectionSize(section) - padding);
    }
};

} // namespace

QVariant SnapshotTable::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return cell(index.row(), index.column()).text;
    case Qt::ToolTipRole: {
        const Cell found = cell(index.row(), index.column());
        return plainTip(found.tip.isEmpty() ? found.text : found.tip);
    }
    case ToneRole:
        return static_cast<int>(cell(index.row(), index.column()).tone);
    case MarkedRole:
        return cell(index.row(), index.column()).marked;
    default:
        return {};
    }
}

QVariant SnapshotTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
        return {};
    }
    return role == Qt::DisplayRole ? m_headers.value(section) : plainTip(m_headers.value(section));
}

void SnapshotTable::update(int rows, const std::function<void()>& swap, int firstChanged, int lastChanged)
{
    const int last = std::min({rows - 1, m_rows - 1, lastChanged});
    if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }
    swap();
    if (firstChanged <= last) {
        emit dataChanged(index(firstChanged, 0), index(last, columnCount() - 1));
    }
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    }
}

void SnapshotTable::restart(const QStringList& headers, int rows, const std::function<void()>& swap)
{
    beginResetModel();
    swap();
    m_headers = headers;
    m_rows = rows;
    endResetModel();
}

CellTable::CellTable(const QStringList& headers, QObject* parent) : SnapshotTable(parent)
{
    restart(headers, 0, [] {});
}

void CellTable::setRows(Rows rows)
{
    update(static_cast<int>(rows.size()), [&] { m_cells = std::move(rows); });
}

void CellTable::setTable(const QStringList& titles, Rows rows)
{
    if (titles == headers()) {
        setRows(std::move(rows));
    } else {
        restart(titles, static_cast<int>(rows.size()), [&] { m_cells = std::move(rows); });
    }
}

void ToneDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    if (index.data(MarkedRole).toBool()) {
        const Colours colours = Colours::of(option.palette);
        painter->fillRect(option.rect, colours.tint(colours.accent, 0.1));
    }
    QStyledItemDelegate::paint(painter, option, index);
}

void ToneDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    const QColor colour = colourOf(static_cast<Tone>(index.data(ToneRole).toInt()), option->palette);
    option->palette.setColor(QPalette::Text, colour);
    option->palette.setColor(QPalette::HighlightedText, colour);
    option->text.replace(QChar::LineSeparator, ' ');
}

void paintHint(QWidget* widget, const QRect& area, const QString& hint)
{
    QPainter painter(widget);
    painter.setPen(colourOf(Tone::Muted, widget->palette()));
    painter.drawText(area.adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, hint);
}

TableView::TableView(const QString& name, const QString& spoken, QAbstractItemModel* model)
{
    named(this, name, spoken);
    setHorizontalHeader(new ElidingHeader);
    QTableView::setModel(model);
    setItemDelegate(new ToneDelegate(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 12);
    QHeaderView* header = horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setStretchLastSection(true);

    header->setResizeContentsPrecision(30);
}

int TableView::selectedRow() const
{
    const QItemSelection selection = selectionModel()->selection();
    return selection.isEmpty() ? -1 : selection.first().top();
}

void TableView::onSelection(QObject* context, const std::function<void()>& changed)
{
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, context, changed);
}

void TableView::stretchColumn(int column)
{
    m_stretched = column;
    QHeaderView* header = horizontalHeader();
    header->setStretchLastSection(false);
    header->setMinimumSectionSize(30);
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setSectionResizeMode(column, QHeaderView::Stretch);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    m_sharing.setSingleShot(true);
    connect(&m_sharing, &QTimer::timeout, this, &TableView::shareWidth);
    connect(model(), &QAbstractItemModel::rowsInserted, &m_sharing, qOverload<>(&QTimer::start));
    connect(model(), &QAbstractItemModel::dataChanged, &m_sharing, qOverload<>(&QTimer::start));
}

void TableView::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    if (m_stretched >= 0) {
        shareWidth();
    }
}

void TableView::shareWidth()
{
    std::vector<std::pair<int, int>> wishes;
    wishes.reserve(model()->columnCount());
    for (int column = 0; column < model()->columnCount(); ++column) {
        if (!isColumnHidden(column)) {
            wishes.emplace_back(std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column)),
                                column);
        }
    }
    std::ranges::sort(wishes);
    int room = viewport()->width();
    for (int waiting = static_cast<int>(wishes.size()); const auto& [wish, column] : wishes) {
        const int width = std::min(wish, room / waiting--);
        room -= width;
        if (column != m_stretched) {
            setColumnWidth(column, width);
        }
    }
}

} // namespace atlas

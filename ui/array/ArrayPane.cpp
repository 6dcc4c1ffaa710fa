#include "array/ArrayPane.h"

#include "array/ArrayDialogs.h"
#include "common/Controls.h"
#include "common/PlainText.h"
#include "workbench/Picture.h"
#include "workbench/Workbench.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>

#include <algorithm>

namespace atlas {

ArrayPane::ArrayPane(Workbench& bench)
    : m_bench(bench),
      m_model(bench),
      m_filter(m_model),
      m_view(new TableView("arrayTable", tr("Covering array"), &m_filter)),
      m_covered(named(new LineLabel, "covered", tr("Combinations covered"))),
      m_before(new ViewPicture(bench, "before", tr("Before"))),
      m_after(new ViewPicture(bench, "after", tr("After"))),
      m_pictures(widgetOf(rowOf({m_before, m_after}, 6)))
{
    m_view->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_view->horizontalHeader()->setSortIndicatorClearable(true);
    m_view->setSortingEnabled(true);
    m_pictures->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    setLayout(withFooter(widgetOf(rowOf({m_view, m_pictures})), footer()));

    connect(&bench, &Workbench::arrayChanged, this, &ArrayPane::refresh);
    connect(&bench, &Workbench::selectionChanged, this, &ArrayPane::followSelection);
    connect(&m_filter, &QAbstractItemModel::modelReset, this, [this] {
        m_view->scrollToTop();
        fitColumns();
        followSelection();
    });
    m_view->onSelection(this, [this] {
        followRow();
        // This also keeps the table from turning to another screen under the user's pointer.
        if (const ArrayRow* row = selectedRow(); row != nullptr && !m_following) {
            m_bench.select({m_model.table()->screen->id, row->transition});
        }
    });
    refresh();
}

/// Selects a row that took the selected transition.
void ArrayPane::followSelection()
{
    const QScopedValueRollback following(m_following, true);
    const auto& [screen, transition] = m_bench.selection();
    const auto& table = m_model.table();
    if (!table || table->screen->id != screen) {
        m_view->clearSelection();
        return;
    }
    if (transition < 0 || (selectedRow() != nullptr && selectedRow()->transition == transition)) {
        return;
    }
    const auto first = std::ranges::find(table->rows, transition, &ArrayRow::transition);
    m_view->setCurrentIndex(m_filter.mapFromSource(m_model.index(static_cast<int>(first - table->rows.begin()), 0)));
}

template <typename RowCommand>
void ArrayPane::sendRow()
{
    const ArrayRow& row = *selectedRow();
    m_bench.sendToDevice(RowCommand{m_model.table()->screen->id, row.action, row.classes});
}

QLayout* ArrayPane::footer()
{
    m_run = makeAction(this, {"runRow", tr("Run this row"), tr("Run it next, or again"), {}, "play"},
                       [this] { sendRow<command::RunRow>(); });
    m_skip = makeAction(this, {"skipRow", tr("Skip this row"), tr("Leave it out of the run"), Qt::Key_Delete},
                        [this] { sendRow<command::SkipRow>(); });
    m_screenActions = {
        makeAction(this, {"addRow", tr("Add a row…"), tr("Choose the classes yourself"), Qt::Key_Insert},
                   [this] {
                       askRow(this, m_bench, m_model.table()->screen,
                              selectedRow() != nullptr ? *selectedRow() : ArrayRow());
                   }),
        makeAction(this, {"sampling", tr("Strength and constraints…"), tr("Set them for this screen alone")},
                   [this] { askSampling(this, m_bench, m_model.table()->screen); }),
        makeAction(
            this, {"copyRows", tr("Copy for a spreadsheet"), tr("Copy the rows as they are shown"), QKeySequence::Copy},
            [this] { QGuiApplication::clipboard()->setText(spreadsheetText(m_filter)); }),
    };
    auto* menu = new QMenu(this);
    menu->addActions(QList{m_run, m_skip} + m_screenActions);
    setContextMenu(m_view, menu->actions());

    QAction* values =
        makeAction(this, {"showValues", tr("Values"), tr("Show the concrete values instead of their classes")}, [] {});
    values->setCheckable(true);
    connect(values, &QAction::toggled, this, [this](bool on) {
        m_model.showValues(on);
        fitColumns();
    });
    QLineEdit* filter = filterBox("rowFilter", tr("Filter rows"));
    filter->setMaximumWidth(std::max(150, fontMetrics().horizontalAdvance(filter->placeholderText()) + 24));
    connect(filter, &QLineEdit::textChanged, this, [this](const QString& text) { m_filter.setWords(text); });
    QBoxLayout* row = rowOf({m_covered, filter, buttonFor(values),
                             menuButton("rowsMenu", tr("Rows"), tr("Run, skip, add or copy rows"), menu)});
    row->setStretch(0, 1);
    return row;
}

void ArrayPane::refresh()
{
    const QScopedValueRollback following(m_following, true);
    const auto& table = m_bench.array();
    m_model.setTable(table);
    for (QAction* action : std::as_const(m_screenActions)) {
        action->setEnabled(table && table->screen->kind == ScreenKind::App);
    }
    if (table) {
        m_view->setHint(table->rows.empty() ? tr("There is nothing to try on this screen.")
                                            : tr("No row has those words."));
        m_covered->setText(tr("%L1 of %L2 combinations covered, at strength %3")
                               .arg(table->screen->covered)
                               .arg(table->screen->required)
                               .arg(table->strength));
        revealRunningRow();
    } else {
        m_view->setHint(tr("Press Start. The rows tried on each screen, and what came of them, are listed here."));
        m_covered->clear();
    }
    followRow();
}

void ArrayPane::fitColumns()
{
    const auto& table = m_model.table();
    if (!table) {
        return;
    }
    m_runningRow = -1;
    constexpr int padding = 26;
    constexpr int widest = 170;
    const QFontMetrics metrics = m_view->fontMetrics();
    const int sampled = std::min(m_model.rowCount(), 80);
    int taken = metrics.horizontalAdvance(m_model.rowCount() < 80 ? "99" : "9999") + padding;
    m_view->setColumnWidth(0, taken);
    for (int column = 1; column < m_model.columnCount() - 1; ++column) {
        // Headers are bold.
        int needed = metrics.horizontalAdvance(m_model.headerData(column, Qt::Horizontal).toString()) * 21 / 20;
        for (int row = 0; row < sampled; ++row) {
            needed = std::max(needed, metrics.horizontalAdvance(m_model.cell(row, column).text.left(40)));
        }
        needed = std::clamp(needed + padding, 70, widest);
        m_view->setColumnWidth(column, needed);
        taken += needed;
    }
    // The action and its outcome must not be what a long form pushes out of sight.
    QHeaderView* header = m_view->horizontalHeader();
    const int outcome = m_model.columnCount() - 1;
    const bool fits = taken + widest <= width();
    for (const int column : {outcome - 1, outcome}) {
        header->moveSection(header->visualIndex(column), outcome);
    }
    if (!fits) {
        header->moveSection(outcome, 1);
        header->moveSection(outcome, 1);
    }
    m_view->setColumnWidth(outcome, fits ? widest : widest + padding);
}

void ArrayPane::revealRunningRow()
{
    const auto& rows = m_model.table()->rows;
    const auto running = std::ranges::find(rows, ArrayRow::Status::Running, &ArrayRow::status);
    const int row = static_cast<int>(running - rows.begin());
    if (running != rows.end() && std::exchange(m_runningRow, row) != row && m_bench.selection().screen.isEmpty()) {
        const int column = std::max(0, m_view->columnAt(0));
        m_view->scrollTo(m_filter.mapFromSource(m_model.index(row, column)), QAbstractItemView::PositionAtCenter);
    }
}

const ArrayRow* ArrayPane::selectedRow() const
{
    const QModelIndex index = m_filter.mapToSource(m_filter.index(m_view->selectedRow(), 0));
    return index.isValid() ? &m_model.table()->rows[index.row()] : nullptr;
}

void ArrayPane::followRow()
{
    const ArrayRow* row = selectedRow();
    const bool finished = row != nullptr && row->status == ArrayRow::Status::Done;
    m_run->setEnabled(row != nullptr);
    m_skip->setEnabled(row != nullptr && row->status == ArrayRow::Status::Planned);
    m_before->setView(finished ? row->before : ViewId::None);
    m_after->setView(finished ? row->after : ViewId::None);
    m_pictures->setVisible(finished);
}

} // namespace atlas

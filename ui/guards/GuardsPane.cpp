#include "guards/GuardsPane.h"

#include "array/ArrayModel.h"
#include "base/Text.h"
#include "common/Controls.h"
#include "common/PlainText.h"
#include "workbench/Workbench.h"

#include <QScopedValueRollback>
#include <QSet>

#include <numeric>

namespace atlas {
namespace {

Cell statusCell(const Transition& transition)
{
    if (transition.onceOnly) {
        return {tr("once only"), Tone::Warning, tr("It worked, and then stopped working.")};
    }
    switch (transition.guard.status) {
    case GuardStatus::Confirmed:
        return {tr("confirmed"), Tone::Success, tr("Fresh rows on both sides behaved as predicted.")};
    case GuardStatus::Unexplained:
        return {tr("unexplained"), Tone::Warning, tr("The same inputs gave different outcomes.")};
    case GuardStatus::Likely:
        break;
    }
    return {tr("likely"), Tone::Muted, tr("It fits the rows seen so far.")};
}

/// The screen's inputs, with those that the guard names first.
std::vector<int> inputsInOrder(const ArrayTable& table, const TransitionGuard& guard)
{
    const auto isUnnamed = [&](int input) {
        return std::ranges::none_of(guard.anyOf, [&](const std::vector<Condition>& all) {
            return std::ranges::count(all, InputRef{table.screenIndex, input}, &Condition::input) > 0;
        });
    };
    std::vector<int> inputs(table.screen->inputs.size());
    std::iota(inputs.begin(), inputs.end(), 0);
    std::ranges::sort(inputs, {}, [&](int input) { return std::pair(isUnnamed(input), input); });
    return inputs;
}

} // namespace

GuardsPane::GuardsPane(Workbench& bench)
    : m_bench(bench),
      m_guards({tr("Action"), tr("Outcome"), tr("When"), tr("Status")}, this),
      m_evidence({}, this),
      m_guardView(new TableView("guardTable", tr("Guards"), &m_guards)),
      m_evidenceView(new TableView("evidenceTable", tr("Rows for and against"), &m_evidence)),
      m_summary(named(plainLabel(), "guardSummary", tr("Guard")))
{
    m_guardView->setHint(tr("What each action of a screen leads to, and when, is listed here as it is learned."));
    m_guardView->stretchColumn(2);
    connect(&m_evidence, &QAbstractItemModel::modelReset, m_evidenceView, &QTableView::resizeColumnsToContents);
    m_summary->setContentsMargins(paneMargin, 6, paneMargin, 0);
    m_summary->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_summary->setMaximumHeight(6 * fontMetrics().lineSpacing());
    m_summary->setAlignment(Qt::AlignTop);
    m_details = widgetOf(columnOf({m_summary, m_evidenceView}));
    setLayout(rowOf({sideBySide(m_guardView, m_details, 55)}));

    connect(&bench, &Workbench::arrayChanged, this, &GuardsPane::refresh);
    connect(&bench, &Workbench::selectionChanged, this, &GuardsPane::refresh);
    m_guardView->onSelection(this, [this] {
        if (!m_refreshing && m_bench.array()) {
            m_bench.select({m_bench.array()->screen->id, m_guardView->selectedRow()});
        }
    });
}

void GuardsPane::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void GuardsPane::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

void GuardsPane::refresh()
{
    if (!isVisible()) {
        return;
    }
    const QScopedValueRollback refreshing(m_refreshing, true);
    const auto& table = m_bench.array();
    CellTable::Rows rows;
    for (std::size_t index = 0; table && index < table->screen->transitions.size(); ++index) {
        const Transition& transition = table->screen->transitions[index];
        rows.push_back({{describe(table->screen->actions.at(transition.action).widget)},
                        outcomeCell(m_bench, table->screenIndex, transition),
                        {transition.guard.text, transition.guard.always() ? Tone::Muted : Tone::Plain},
                        statusCell(transition)});
    }
    m_guards.setRows(std::move(rows));

    const Selection& selection = m_bench.selection();
    const bool here = table && selection.screen == table->screen->id && selection.transition < m_guards.rowCount();
    const int selected = here ? selection.transition : -1;
    if (selected < 0) {
        m_guardView->clearSelection();
    } else if (selected != m_guardView->selectedRow()) {
        m_guardView->selectRow(selected);
    }
    showEvidence(selected < 0 ? nullptr : &table->screen->transitions[selected]);
}

void GuardsPane::showEvidence(const Transition* transition)
{
    m_details->setVisible(transition != nullptr);
    // The details say when, and a narrow pane has no room to say it twice.
    m_guardView->setColumnHidden(2, transition != nullptr && width() < 60 * fontMetrics().height());
    if (transition == nullptr) {
        return;
    }
    const TransitionGuard& guard = transition->guard;
    QString figures = tr("%n row(s) for, %1 against", nullptr, static_cast<int>(guard.support.size()))
                          .arg(guard.counterExamples.size());
    if (guard.accuracy) {
        figures =
            tr("%1; %2% accurate when cross-validated").arg(figures, QString::number(qRound(*guard.accuracy * 100)));
    }
    m_summary->setText(guard.text + '\n' + figures);
    m_summary->setToolTip(plainTip(m_summary->text()));

    // Counter-examples come first, as they are few and say most.
    constexpr std::size_t mostRows = 500;
    const ArrayTable& table = *m_bench.array();
    const std::vector<int> inputs = inputsInOrder(table, guard);
    QStringList titles{"#", tr("Evidence")};
    for (const int input : inputs) {
        titles << displayName(table.screen->inputs[input].widget.locator);
    }
    CellTable::Rows rows;
    const auto list = [&](const std::vector<int>& steps, const Cell& verdict) {
        const QSet<int> wanted(steps.begin(), steps.end());
        for (std::size_t row = 0; row < table.rows.size() && rows.size() < mostRows; ++row) {
            if (wanted.contains(table.rows[row].step)) {
                rows.push_back({{QString::number(row + 1), Tone::Muted}, verdict});
                for (const int input : inputs) {
                    rows.back().push_back(classCell(*table.screen, table.rows[row], input));
                }
            }
        }
    };
    list(guard.counterExamples, {tr("against"), Tone::Danger});
    list(guard.support, {tr("for"), Tone::Success});
    m_evidence.setTable(titles, std::move(rows));
}

} // namespace atlas

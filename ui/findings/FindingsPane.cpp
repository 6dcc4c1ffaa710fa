#include "findings/FindingsPane.h"

#include "base/Text.h"
#include "common/Controls.h"
#include "workbench/Picture.h"
#include "workbench/WidgetRules.h"
#include "workbench/Workbench.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QScopedValueRollback>

namespace atlas {
namespace {

QString crashReport(const CrashGroup& group)
{
    const Crash& crash = group.crash;
    QStringList lines{crash.message.isEmpty() ? crash.exception : crash.exception + ": " + crash.message};
    lines << tr("Seen %n time(s).", nullptr, group.count);
    if (group.replays > 0) {
        lines.last() +=
            ' ' + tr("These steps reproduced it in %1 of %n replay(s).", nullptr, group.replays).arg(group.reproduced);
    }
    lines << QString();
    for (int number = 1; const Instruction& step : group.steps) {
        lines << QString::number(number++) + ". " + describe(step);
    }
    return lines.join('\n') + "\n\n" + crash.stack;
}

} // namespace

FindingsPane::FindingsPane(Workbench& bench)
    : m_bench(bench),
      m_view(new TableView("findingsTable", tr("Findings"), &m_model)),
      m_text(named(new QPlainTextEdit, "findingText", tr("Details"))),
      m_cameFrom(new ViewPicture(bench, "cameFrom", tr("Before"))),
      m_where(new ViewPicture(bench, "where", tr("Crashed on"))),
      m_remedy(makeAction(this, {"remedy", tr("Remedy"), tr("Act on this finding")},
                          [this] { remedyOf(m_view->selectedRow()).apply(); }))
{
    m_view->setHint(tr("Crashes, and whatever was held back or not reached, are listed here."));
    m_view->setColumnWidth(0, fontMetrics().horizontalAdvance(tr("Left changed")) + 24);
    m_text->setReadOnly(true);
    m_cameFrom->setFixedWidth(76);
    m_where->setFixedWidth(76);
    m_details = widgetOf(rowOf({columnOf({m_text, rowOf({buttonFor(m_remedy), Stretch{}})}), m_cameFrom, m_where}, 6));
    setLayout(rowOf({sideBySide(m_view, m_details, 40)}));

    connect(&bench, &Workbench::atlasChanged, this, &FindingsPane::refresh);
    connect(&bench, &Workbench::stateChanged, this, &FindingsPane::refresh);
    m_view->onSelection(this, [this] {
        if (m_refreshing) {
            return;
        }
        showDetails();
        const int row = m_view->selectedRow();
        const CrashGroup* crash = m_model.crash(row);
        const Gap* gap = m_model.gap(row);
        if (const auto screen = m_bench.screen(crash != nullptr ? crash->screen : gap != nullptr ? gap->screen : -1)) {
            m_bench.select({screen->id});
        }
    });
}

void FindingsPane::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void FindingsPane::refresh()
{
    if (!isVisible()) {
        return;
    }
    const QScopedValueRollback refreshing(m_refreshing, true);
    const QString selected = m_model.key(m_view->selectedRow());
    m_model.setAtlas(m_bench.atlas(), m_bench.inRun());
    if (m_model.key(m_view->selectedRow()) != selected) {
        m_view->clearSelection();
        for (int row = 0; row < m_model.rowCount(); ++row) {
            if (m_model.key(row) == selected) {
                m_view->selectRow(row);
            }
        }
    }
    showDetails();
}

void FindingsPane::showDetails()
{
    const int row = m_view->selectedRow();
    m_details->setVisible(row >= 0);
    if (row < 0) {
        return;
    }
    const CrashGroup* crash = m_model.crash(row);
    const Gap* gap = m_model.gap(row);
    const QString text = crash != nullptr ? crashReport(*crash) : gap->text + "\n\n" + gap->remedy;
    if (text != m_text->toPlainText()) {
        m_text->setPlainText(text);
    }
    showCrashPictures(crash);
    const Remedy remedy = remedyOf(row);
    m_remedy->setText(remedy.text);
    m_remedy->setEnabled(remedy.apply != nullptr);
}

void FindingsPane::showCrashPictures(const CrashGroup* group)
{
    int earlier = -1;
    for (const Instruction& step : group == nullptr ? std::vector<Instruction>() : group->steps) {
        earlier = step.screen == group->screen ? earlier : step.screen;
    }
    for (const auto& [picture, index] :
         {std::pair{m_cameFrom, earlier}, {m_where, group == nullptr ? -1 : group->screen}}) {
        const auto screen = m_bench.screen(index);
        picture->setView(screen ? screen->view : ViewId::None);
        picture->setVisible(screen != nullptr);
    }
}

FindingsPane::Remedy FindingsPane::remedyOf(int row)
{
    if (const Gap* gap = m_model.gap(row)) {
        return remedyOf(*gap);
    }
    return {tr("Copy the report"), [this] { QGuiApplication::clipboard()->setText(m_text->toPlainText()); }};
}

FindingsPane::Remedy FindingsPane::remedyOf(const Gap& gap)
{
    const auto screen = m_bench.screen(gap.screen);
    const WidgetRules rules(m_bench, screen, gap.widget);
    const auto onScreen = [&](const QString& text, const std::function<void()>& apply) {
        return Remedy{text, screen ? apply : nullptr};
    };
    switch (gap.kind) {
    case Gap::Kind::HeldBack:
        return onScreen(tr("Allow…"), [this, rules] { rules.allow(this); });
    case Gap::Kind::FreeText:
        return onScreen(tr("Choose its domain…"), [this, rules] { rules.askDomain(this); });
    case Gap::Kind::Unreadable:
        return {tr("Use the resident driver…"), [this] { emit residentDriverWanted(); }};
    case Gap::Kind::Login:
        return {tr("Set up the login"), [this] { emit loginWanted(); }};
    case Gap::Kind::UnusedRule:
        return {tr("Show the rules"), [this] { emit rulesWanted(); }};
    case Gap::Kind::Unfinished:
        return {tr("Resume"), [this] { emit resumeWanted(); }};
    case Gap::Kind::Blocked:
    case Gap::Kind::LeftChanged:
        break;
    }
    return onScreen(tr("Take the phone there"), [this, screen] { m_bench.sendToDevice(command::GoTo{screen->id}); });
}

} // namespace atlas

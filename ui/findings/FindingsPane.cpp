#include "findings/FindingsPane.h"

#include "array/ArrayDialogs.h"
#include "base/Text.h"
#include "common/Assign.h"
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

QString adviceOn(const Gap& gap)
{
    if (gap.kind != Gap::Kind::HeldBack) {
        return inWindowTerms(gap.remedy);
    }
    return leaveAskedBy(gap.remedy) ? tr("Allow this one alone, or test the app instead of browsing it.")
                                    : tr("Allow it if the app's data and account are disposable.");
}

} // namespace

FindingsPane::FindingsPane(Workbench& bench)
    : m_bench(bench),
      m_view(new TableView("findingsTable", tr("Findings"), &m_model)),
      m_text(named(new QPlainTextEdit, "findingText", tr("Details"))),
      m_cameFrom(new ViewPicture(bench, "cameFrom", tr("Before"))),
      m_where(new ViewPicture(bench, "where", tr("Crashed on")))
{
    for (std::size_t index = 0; const char* name : {"remedyButton", "otherRemedyButton"}) {
        auto* button = new QPushButton;
        button->hide();
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this,
                [this, index] { remediesOf(m_view->selectedRow()).at(index).apply(); });
        m_remedies.at(index++) = button;
    }
    m_view->setHint(tr("Crashes, and whatever was held back or not reached, are listed here."));
    m_view->stretchColumn(1);
    m_text->setReadOnly(true);
    m_text->setTabStopDistance(fontMetrics().height());

    m_details =
        widgetOf(rowOf({columnOf({m_text, rowOf({m_remedies[0], m_remedies[1], Stretch{}})}), m_cameFrom, m_where}, 6));
    setLayout(rowOf({sideBySide(m_view, m_details, 34)}));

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
    const QString text = crash != nullptr ? crashReport(*crash) : gap->text + "\n\n" + adviceOn(*gap);
    if (assign(m_shown, text)) {
        // Or a long frame of the stack would leave its "at" alone on a line.
        m_text->setPlainText(QString(text).replace("\tat ", "\tat\u00a0"));
    }
    showCrashPictures(crash);
    const std::vector<Remedy> remedies = remediesOf(row);
    for (std::size_t index = 0; QPushButton * button : m_remedies) {
        button->setVisible(index < remedies.size());
        button->setText(index < remedies.size() ? remedies[index].text : QString());
        ++index;
    }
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

std::vector<FindingsPane::Remedy> FindingsPane::remediesOf(int row)
{
    if (const Gap* gap = m_model.gap(row)) {
        return remediesOf(*gap);
    }
    return {{tr("Copy the report"), [this] { QGuiApplication::clipboard()->setText(m_shown); }}};
}

FindingsPane::Remedy FindingsPane::remedyBy(Leave leave)
{
    return {captionOf(leave), [this, leave] { emit m_bench.leaveWanted(leave); }};
}

std::vector<FindingsPane::Remedy> FindingsPane::remediesOf(const Gap& gap)
{
    switch (gap.kind) {
    case Gap::Kind::Unreadable:
        return {remedyBy(Leave::ResidentDriver)};
    case Gap::Kind::Login:
        return {{tr("Set up the login"), [this] { emit loginWanted(); }}};
    case Gap::Kind::UnusedRule:
        return {{tr("Show the rules"), [this] { emit rulesWanted(); }}};
    default:
        break;
    }
    const auto screen = m_bench.screen(gap.screen);
    std::vector<Remedy> remedies = screen ? remediesOnScreen(gap, screen) : std::vector<Remedy>();
    if (const auto leave = leaveAskedBy(gap.remedy)) {
        remedies.push_back(remedyBy(*leave));
    }
    return remedies;
}

std::vector<FindingsPane::Remedy> FindingsPane::remediesOnScreen(const Gap& gap,
                                                                 const std::shared_ptr<const Screen>& screen)
{
    const WidgetRules rules(m_bench, screen, gap.widget);
    const Remedy resume{tr("Resume"), [this] { emit m_bench.resumeWanted(); }};
    const Remedy goThere{tr("Take the phone there"),
                         [this, screen] { m_bench.sendToDevice(command::GoTo{screen->id}); }};
    switch (gap.kind) {
    case Gap::Kind::HeldBack:
        return {{tr("Allow…"), [this, rules] { rules.allow(this); }}};
    case Gap::Kind::FreeText:
        return {{tr("Choose its domain…"), [this, rules] { rules.askDomain(this); }},
                {tr("Pin a value…"), [this, rules] { rules.askPin(this); }}};
    case Gap::Kind::Unfinished:
        return {resume};
    case Gap::Kind::LeftChanged:
        return {goThere};
    default:
        break;
    }
    if (gap.widget.key.isEmpty() || screen->inputs.empty()) {
        return {goThere};
    }
    return {goThere, {tr("Strength and constraints…"), [this, screen] { askSampling(this, m_bench, screen); }}};
}

} // namespace atlas

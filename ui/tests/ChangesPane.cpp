#include "tests/ChangesPane.h"

#include "common/Controls.h"
#include "common/Dialogs.h"
#include "report/Diff.h"
#include "session/Archive.h"

namespace atlas {

ChangesPane::ChangesPane(Workbench& bench)
    : m_bench(bench),
      m_table({tr("Change"), tr("What")}, this),
      m_view(new TableView("changeTable", tr("Changes"), &m_table)),
      m_compare(makeAction(this, {"compareSessions", tr("Compare with…"), tr("Choose an earlier session of this app")},
                           [this] {
                               askFileToOpen(this, tr("Compare with an earlier session"), tr("Sessions (*.atlas)"),
                                             [this](const QString& path) { compareWith(path); });
                           }))
{
    const auto clear = [this] {
        m_worker.cancel();
        present({});
    };
    m_view->stretchColumn(1);
    setLayout(withFooter(
        m_view,
        rowOf({buttonFor(m_compare),
               makeButton(this, {"clearChanges", tr("Clear"), tr("Stop marking the graph")}, clear), Stretch()})));
    m_view->onSelection(this, [this] { m_bench.select(m_places.value(m_view->selectedRow())); });
    connect(&bench, &Workbench::sessionChanged, this, clear);
    clear();
}

void ChangesPane::compareWith(const QString& earlier)
{
    present({}, tr("Comparing…"));
    m_worker.run(
        [earlier, session = m_bench.sessionPath()](const std::stop_token&) {
            constexpr std::array tones{Tone::Success, Tone::Danger, Tone::Warning, Tone::Muted, Tone::Muted};
            const Archive newer(session);
            Comparison comparison;
            for (const ModelChange& change : diffModels(knowledgeOf(Archive(earlier)), knowledgeOf(newer))) {
                comparison.rows.push_back(
                    {{describe(change.kind), tones[static_cast<std::size_t>(change.kind)]}, {change.text}});
                const QString id = change.newScreen < 0 ? QString() : newer.atlas().screens[change.newScreen]->id;
                comparison.places << Selection{id, change.newTransition};
                if (change.isDifference() && change.newScreen >= 0) {
                    comparison.differing.insert(id, change.newTransition);
                }
            }
            return comparison;
        },
        [this](const Comparison& comparison) { present(comparison, tr("No difference.")); },
        [this](const Failure& failure) {
            present({});
            emit m_bench.failed(failure);
        });
}

void ChangesPane::present(const Comparison& comparison, const QString& hint)
{
    m_places = comparison.places;
    m_table.setRows(comparison.rows);
    m_view->setHint(hint.isEmpty() ? tr("Compare with an earlier session, and what differs stands out in the graph.")
                                   : hint);
    m_compare->setEnabled(!m_bench.sessionPath().isEmpty());
    emit differencesFound(comparison.differing);
}

} // namespace atlas

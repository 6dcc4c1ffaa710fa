#include "tests/DataFlowPane.h"

#include "base/Files.h"
#include "base/Language.h"
#include "common/Controls.h"
#include "common/Dialogs.h"
#include "report/TestReports.h"
#include "session/Archive.h"
#include "testgen/flow/ModelFlow.h"
#include "workbench/Workbench.h"

#include <QComboBox>

namespace atlas {

DataFlowPane::DataFlowPane(Workbench& bench)
    : m_bench(bench),
      m_accesses({tr("Input"), tr("Is"), tr("Where")}, this),
      m_anomalies({tr("Anomalies")}, this),
      m_view(new TableView("flowTable", tr("Definitions and uses"), &m_accesses)),
      m_deny(makeAction(this, {"denyUse", tr("Not a use"), tr("The screen does not really use this input")},
                        [this] { correct(m_analysis.denials.at(m_view->selectedRow())); })),
      m_add(makeAction(this, {"addUse", tr("Add a use…"), tr("A screen uses an input, and that was not noticed")},
                       [this] { askForUse(); })),
      m_export(makeAction(this, {"exportFlow", tr("Export…"), tr("Write a PlantUML activity diagram")}, [this] {
          askFileToSave(this, tr("Export the data flow"), tr("PlantUML (*.puml)"), "dataflow.puml",
                        [this](const QString& path) { m_bench.attempt([&] { writeFile(path, m_analysis.diagram); }); });
      }))
{
    auto* anomalies = new TableView("anomalyTable", tr("Anomalies"), &m_anomalies);
    anomalies->stretchColumn(0);
    m_view->stretchColumn(2);
    m_view->setHint(tr("Once forms have been filled in, this lists where their values go."));
    QPushButton* again =
        makeButton(this, {"reloadFlow", tr("Refresh"), tr("Take in the steps made since")}, [this] { reload(); });
    setLayout(withFooter(sideBySide(m_view, anomalies, 55),
                         rowOf({buttonFor(m_deny), buttonFor(m_add), Stretch(), again, buttonFor(m_export)})));

    m_view->onSelection(this, [this] { m_deny->setEnabled(m_analysis.denials.contains(m_view->selectedRow())); });
    connect(&bench, &Workbench::stateChanged, this, &DataFlowPane::reload);
    connect(&bench, &Workbench::sessionChanged, this, [this] {
        m_worker.cancel();
        present({});
        reload();
    });
    present({});
}

void DataFlowPane::showEvent(QShowEvent* /*event*/)
{
    reload();
}

DataFlowPane::Analysis DataFlowPane::analyse(const QString& session)
{
    const Archive archive = inEnglish([&] { return Archive(session); });
    const Knowledge knowledge = knowledgeOf(archive);
    const auto makeFlow = [&] { return modelFlow(Machine(knowledge), readCorrections(correctionsPathOf(session))); };
    const ModelFlow flow = makeFlow();
    const std::array<Cell, 4> verbs{{{tr("tested"), Tone::Plain},
                                     {tr("shown"), Tone::Accent},
                                     {tr("computed with"), Tone::Accent},
                                     {tr("set"), Tone::Muted}}};
    Analysis analysis{.diagram = isTranslating() ? inEnglish([&] { return plantUmlOf(makeFlow().graph); })
                                                 : plantUmlOf(flow.graph)};
    for (int variable = 0; variable < flow.graph.variables.size(); ++variable) {
        const auto addRow = [&](Access access, const QString& place) {
            analysis.accesses.push_back(
                {{flow.graph.variables[variable]}, verbs[static_cast<std::size_t>(access)], {place}});
        };
        for (const Access access : {Access::Definition, Access::Predicate}) {
            for (const FlowNode& node : flow.graph.nodes) {
                if (node.accesses.contains({variable, access})) {
                    addRow(access, node.name);
                }
            }
        }
        for (const Display& display : flow.displays) {
            if (const Screen& screen = knowledge.screen(display.site.screen);
                std::ranges::count(display.inputs, flow.inputs[variable]) > 0) {
                analysis.denials[static_cast<int>(analysis.accesses.size())] = {idOf(knowledge, flow.inputs[variable]),
                                                                                screen.id};
                addRow(display.use, screen.name);
            }
        }
    }
    for (const Anomaly& anomaly : findAnomalies(flow.graph)) {
        analysis.anomalies.push_back({{describe(flow.graph, anomaly), Tone::Warning}});
    }
    return analysis;
}

void DataFlowPane::reload()
{
    if (isVisible() && !m_bench.sessionPath().isEmpty()) {
        m_worker.run([session = m_bench.sessionPath()](const std::stop_token&) { return analyse(session); },
                     [this](const Analysis& analysis) { present(analysis); },
                     [this](const Failure& failure) { emit m_bench.failed(failure); });
    }
}

void DataFlowPane::present(const Analysis& analysis)
{
    m_view->clearSelection();
    m_analysis = analysis;
    m_accesses.setRows(analysis.accesses);
    m_anomalies.setRows(analysis.anomalies);
    m_deny->setEnabled(false);
    m_add->setEnabled(!analysis.accesses.empty());
    m_export->setEnabled(!analysis.accesses.empty());
}

void DataFlowPane::askForUse()
{
    auto* dialog = new FormDialog(this, "addUseDialog", tr("Add a use"),
                                  tr("Data-flow tests will then carry the input's value to that screen."));
    QComboBox* input = dialog->addChoice("useInput", tr("Input"), {});
    QComboBox* place = dialog->addChoice("useScreen", tr("Screen"), {});
    QComboBox* kind = dialog->addChoice("useKind", tr("It is"), {tr("shown"), tr("computed with")});
    for (const auto& screen : m_bench.atlas()->screens) {
        for (const ScreenInput& each : screen->inputs) {
            input->addItem(screen->name + '.' + displayName(each.widget.locator), screen->id + '.' + each.id);
        }
        if (screen->kind == ScreenKind::App) {
            place->addItem(screen->name, screen->id);
        }
    }
    dialog->ask(tr("Add"), [this, input, place, kind] {
        correct({input->currentData().toString(), place->currentData().toString(),
                 kind->currentIndex() == 0 ? Access::Use : Access::Calculation});
    });
}

void DataFlowPane::correct(const FlowCorrection& correction)
{
    m_bench.attempt([&] {
        const QString path = correctionsPathOf(m_bench.sessionPath());
        std::vector<FlowCorrection> corrections = readCorrections(path);
        std::erase_if(corrections, [&](const FlowCorrection& each) {
            return each.input == correction.input && each.screen == correction.screen;
        });
        corrections.push_back(correction);
        writeCorrections(corrections, path);
    });
    reload();
}

} // namespace atlas

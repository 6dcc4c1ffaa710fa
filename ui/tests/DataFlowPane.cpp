#include "tests/DataFlowPane.h"

#include "base/Files.h"
#include "base/Language.h"
#include "base/Threads.h"
#include "common/Controls.h"
#include "common/Dialogs.h"
#include "explore/Exploration.h"
#include "report/FlowReports.h"
#include "report/Privacy.h"
#include "session/Archive.h"
#include "testgen/flow/Effects.h"
#include "testgen/flow/ModelFlow.h"
#include "testgen/flow/Probing.h"
#include "workbench/Workbench.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>

namespace atlas {

DataFlowPane::DataFlowPane(Workbench& bench, std::shared_ptr<Devices> devices)
    : m_bench(bench),
      m_devices(std::move(devices)),
      m_accesses({tr("Input"), tr("Is"), tr("Where")}, this),
      m_anomalies({tr("Anomalies")}, this),
      m_view(new TableView("flowTable", tr("Definitions and uses"), &m_accesses)),
      m_deny(makeAction(this, {"denyUse", tr("Not a use"), tr("The screen does not really use this input")},
                        [this] { correct(m_analysis.denials.at(m_view->selectedRow())); })),
      m_add(makeAction(this, {"addUse", tr("Add a use…"), tr("A screen uses an input, and that was not noticed")},
                       [this] { askForUse(); })),
      m_export(makeAction(this, {"exportFlow", tr("Export…"), tr("Write a PlantUML activity diagram")},
                          [this] {
                              askFileToSave(this, tr("Export the data flow"), tr("PlantUML (*.puml)"), "dataflow.puml",
                                            [this](const QString& path) {
                                                m_bench.attempt([&] { writeFile(path, m_analysis.diagram); });
                                            });
                          })),
      m_probe(makeAction(this,
                         {"probeFlow", tr("Probe…"), tr("Run the forms on a device, to see where their values go")},
                         [this] { askToProbe(); })),
      m_stop(
          makeAction(this, {"stopProbing", tr("Stop"), tr("Stop probing")}, [this] { m_stopProbing.request_stop(); })),
      m_progress(named(new QLabel, "probeProgress", tr("Progress")))
{
    auto* anomalies = new TableView("anomalyTable", tr("Anomalies"), &m_anomalies);
    anomalies->stretchColumn(0);
    anomalies->setWordWrap(true);
    anomalies->verticalHeader()->setDefaultSectionSize(5 * fontMetrics().height() / 2);
    m_view->stretchColumn(2);
    m_view->setHint(tr("Once forms have been filled in, this lists where their values go."));
    QPushButton* again =
        makeButton(this, {"reloadFlow", tr("Refresh"), tr("Take in the steps made since")}, [this] { reload(); });
    setLayout(withFooter(sideBySide(m_view, anomalies, 55),
                         rowOf({buttonFor(m_deny), buttonFor(m_add), Stretch(), m_progress, buttonFor(m_probe),
                                buttonFor(m_stop), again, buttonFor(m_export)})));

    m_view->onSelection(this, [this] { m_deny->setEnabled(m_analysis.denials.contains(m_view->selectedRow())); });
    connect(&bench, &Workbench::stateChanged, this, &DataFlowPane::reload);
    connect(&bench, &Workbench::stateChanged, this, &DataFlowPane::refreshButtons);
    connect(&bench.workspace(), &Workspace::sessionChanged, this, [this] {
        if (const std::optional<RunRequest> request = std::exchange(m_request, std::nullopt)) {
            probe(*request);
        }
    });
    connect(&bench, &Workbench::sessionChanged, this, [this] {
        m_request.reset();
        m_stopProbing.request_stop();
        m_prober.cancel();
        m_worker.cancel();
        present({});
        reload();
    });
    present({});
}

DataFlowPane::~DataFlowPane()
{
    m_stopProbing.request_stop();
}

void DataFlowPane::showEvent(QShowEvent* /*event*/)
{
    reload();
}

DataFlowPane::Analysis DataFlowPane::analyse(const QString& session)
{
    const Archive archive = inEnglish([&] { return Archive(session); });
    const Knowledge knowledge = knowledgeOf(archive);
    const auto corrections = stillApplying(readCorrections(correctionsPathOf(session)), knowledge);
    const auto makeFlow = [&] { return modelFlow(Machine(knowledge), corrections); };
    const ModelFlow flow = makeFlow();
    const std::array<Cell, 4> verbs{{{tr("tested"), Tone::Plain},
                                     {tr("shown"), Tone::Accent},
                                     {tr("computed with"), Tone::Accent},
                                     {tr("set"), Tone::Muted}}};
    Analysis analysis{.diagram = inEnglish([&] {
                          const FlowGraph graph = makeFlow().graph;
                          return plantUmlOf(archive.atlas().physical ? withoutContent(graph, archive.atlas()) : graph);
                      })};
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
    for (const Effect& effect : findEffects(knowledge)) {
        if (effect.confirmed) {
            analysis.accesses.push_back(
                {{knowledge.screen(effect.screen).name}, {tr("kept"), Tone::Accent}, {describe(knowledge, effect)}});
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
    refreshButtons();
}

void DataFlowPane::refreshButtons()
{
    // An exploration has the device and the session to itself.
    m_probe->setEnabled(!m_prober.busy() && !m_request && !m_bench.inRun() && !m_bench.sessionPath().isEmpty());
    m_stop->setVisible(m_prober.busy());
    m_progress->setVisible(m_prober.busy());
}

void DataFlowPane::askToProbe()
{
    m_worker.run(
        [session = m_bench.sessionPath()](const std::stop_token&) {
            return std::make_shared<const Suite>(probeSuite(knowledgeOf(Archive(session)), Reset::Clear));
        },
        [this](const std::shared_ptr<const Suite>& probes) {
            askHowToRun(
                this, tr("Probe the data flow"),
                tr("This submits each form with values that can be told apart, and adds the steps to the session. "
                   "What the app keeps is found only if its data may be erased."),
                probes, m_bench, [this, session = m_bench.sessionPath()](const RunRequest& request) {
                    if (session == m_bench.sessionPath() && !m_bench.inRun()) {
                        m_request = request;
                        m_bench.send(command::Open{session, true});
                        refreshButtons();
                    }
                });
        },
        [this](const Failure& failure) { emit m_bench.failed(failure); });
}

void DataFlowPane::probe(const RunRequest& request)
{
    m_stopProbing = {};
    m_progress->setText(tr("Probing…"));
    const auto show = [this](int count) {
        postTo(this, [this, count] { m_progress->setText(tr("%n probe(s) run", nullptr, count)); });
    };
    // Stopping is not cancelling, because the session can be taken back only once the job has ended.
    m_prober.run(
        [request, show, devices = m_devices, session = m_bench.sessionPath(),
         stop = m_stopProbing.get_token()](const std::stop_token&) {
            Exploration exploration(std::make_unique<Journal>(session, Journal::Access::Write));
            int count = 0;
            return request.carryOut(*devices, stop, [&](Device& device, const Secrets& secrets) {
                return runProbes(exploration, device, secrets, request.options,
                                 [&](const TestResult&) { show(++count); });
            });
        },
        [this](const std::vector<TestResult>& results) {
            endProbing();
            const auto broken = std::ranges::find(results, TestResult::Status::Broken, &TestResult::status);
            if (broken != results.end()) {
                emit m_bench.failed(Failure(Failure::Kind::Blocked, broken->summary));
            } else {
                emit m_bench.succeeded(tr("Probes: %1.").arg(describe(results)));
            }
        },
        [this](const Failure& failure) {
            endProbing();
            if (failure.kind() != Failure::Kind::Interrupted) {
                emit m_bench.failed(failure);
            }
        });
    refreshButtons();
}

void DataFlowPane::endProbing()
{
    if (!m_bench.inRun()) {
        m_bench.send(command::Open{m_bench.sessionPath()});
    }
    refreshButtons();
    reload();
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

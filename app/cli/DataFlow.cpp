#include "Replaying.h"
#include "base/Files.h"
#include "base/Language.h"
#include "explore/Exploration.h"
#include "report/TestReports.h"
#include "session/Archive.h"
#include "testgen/flow/Effects.h"
#include "testgen/flow/ModelFlow.h"
#include "testgen/flow/Probing.h"

#include <algorithm>

namespace atlas::cli {
namespace {

/// Returns whether the device held up.
bool probeSession(const Arguments& arguments, const QString& session)
{
    const Suite probes = probeSuite(knowledgeOf(Archive(session)), Reset::Clear); // For its secrets.
    std::vector<TestResult> results;
    runOnDevice(arguments, probes, results,
                [&](Device& device, const Secrets& secrets, const ReplayOptions& options, const auto& finished) {
                    Exploration exploration(std::make_unique<Journal>(session, Journal::Access::Write));
                    runProbes(exploration, device, secrets, options, finished);
                });
    return std::ranges::count(results, TestResult::Status::Broken, &TestResult::status) == 0;
}

ExitCode showDataFlow(Arguments& arguments)
{
    arguments.operand("SESSION", tr("The session."));
    arguments.option("output", "FILE.puml", tr("Also writes the data flow as a PlantUML activity diagram."));
    arguments.flag("probe",
                   tr("First runs each form with values that can be told apart, looks for limits of length and, with "
                      "--reset clear, for what the app keeps. The steps are added to the session. The options below "
                      "are for that run."));
    declareReplayOptions(arguments);
    const QString session = arguments.parse(1, 1).first();
    const std::vector<FlowCorrection> corrections = readCorrections(correctionsPathOf(session));
    const QString output =
        arguments.isSet("output") ? arguments.outputPath("output", {correctionsPathOf(session)}) : QString();
    if (arguments.isSet("probe") && !probeSession(arguments, session)) {
        return ExitCode::Unfinished;
    }
    const Archive archive = inEnglish([&] { return Archive(session); });
    const Knowledge knowledge = knowledgeOf(archive);
    const auto makeGraph = [&] { return modelFlow(Machine(knowledge), corrections).graph; };
    if (!output.isEmpty()) {
        writeFile(output, inEnglish([&] { return plantUmlOf(makeGraph()); }));
    }
    print(describeFlow(makeGraph()).toUtf8());
    for (const Effect& effect : findEffects(knowledge)) {
        if (effect.confirmed) {
            print(printable(describe(knowledge, effect)).toUtf8() + '\n');
        }
    }
    return ExitCode::Clean;
}

const Subcommand dataFlowCommand("dataflow", QT_TR_NOOP("Shows where each input is defined and used."), showDataFlow,
                                 Subcommand::Needs::Painting);

} // namespace
} // namespace atlas::cli

#include "Replaying.h"
#include "base/Files.h"
#include "base/Language.h"
#include "explore/Exploration.h"
#include "render/Export.h"
#include "report/FlowReports.h"
#include "report/Privacy.h"
#include "session/Archive.h"
#include "testgen/flow/Effects.h"
#include "testgen/flow/ModelFlow.h"
#include "testgen/flow/Probing.h"

#include <algorithm>

namespace atlas::cli {
namespace {

ExitCode probeSession(const Arguments& arguments, const QString& session)
{
    const Suite probes = probeSuite(knowledgeOf(Archive(session)), Reset::Clear); // For its secrets.
    if (arguments.isSet("package") && arguments.value("package") != probes.package) {
        throw badInput(
            tr("%1 is a session of %2, not of %3.").arg(session, probes.package, arguments.value("package")));
    }
    std::vector<TestResult> results;
    runOnDevice(arguments, probes, results,
                [&](Device& device, const Secrets& secrets, const ReplayOptions& options, const auto& finished) {
                    Exploration exploration(std::make_unique<Journal>(session, Journal::Access::Write));
                    runProbes(exploration, device, secrets, options, finished);
                });
    if (std::ranges::count(results, TestResult::Status::Broken, &TestResult::status) > 0) {
        return ExitCode::Unfinished;
    }
    const auto crashed = [](const TestResult& result) { return result.crash.has_value(); };
    return std::ranges::any_of(results, crashed) ? ExitCode::Findings : ExitCode::Clean;
}

ExitCode showDataFlow(Arguments& arguments)
{
    arguments.operand("SESSION", tr("The session."));
    arguments.option("output", "FILE.puml", tr("Also writes the data flow as a PlantUML activity diagram."));
    arguments.flag("probe",
                   tr("First runs each form with values that can be told apart, looks for limits of length and, with "
                      "--reset clear, for what the app keeps. The steps are added to the session. The options below "
                      "are for that run."));
    arguments.flag("include-content", tr("Keeps the on-screen content of a physical phone."));
    declareReplayOptions(arguments);
    const QString session = arguments.parse(1, 1).first();
    const std::vector<FlowCorrection> corrections = readCorrections(correctionsPathOf(session));
    const QString output =
        arguments.isSet("output") ? arguments.outputPath("output", {correctionsPathOf(session)}) : QString();
    const ExitCode probed = arguments.isSet("probe") ? probeSession(arguments, session) : ExitCode::Clean;
    if (probed == ExitCode::Unfinished) {
        return probed;
    }
    const Archive archive = inEnglish([&] { return Archive(session); });
    const Knowledge knowledge = knowledgeOf(archive);
    const auto makeGraph = [&] { return modelFlow(Machine(knowledge), corrections).graph; };
    if (!output.isEmpty()) {
        const bool withholds = archive.atlas().physical && !arguments.isSet("include-content");
        if (withholds) {
            tell(personalContentNotice() + ' ' + tr("--include-content keeps everything."));
        }
        writeFile(output, inEnglish([&] {
                      return plantUmlOf(withholds ? withoutContent(makeGraph(), archive.atlas()) : makeGraph());
                  }));
    }
    print(describeFlow(makeGraph()).toUtf8());
    for (const Effect& effect : findEffects(knowledge)) {
        if (effect.confirmed) {
            print(printable(describe(knowledge, effect)).toUtf8() + '\n');
        }
    }
    return probed;
}

const Subcommand dataFlowCommand("dataflow", QT_TR_NOOP("Shows where each input is defined and used."), showDataFlow,
                                 Subcommand::Needs::Painting);

} // namespace
} // namespace atlas::cli

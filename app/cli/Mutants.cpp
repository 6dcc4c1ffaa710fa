#include "Subcommand.h"
#include "study/MutantsStudy.h"
#include "virtual/Apps.h"

namespace atlas::cli {
namespace {

ExitCode runMutationStudy(Arguments& arguments)
{
    arguments.option("demo", "NAME",
                     tr("A built-in demo or a described app; repeat it for several. Default: every demo."));
    arguments.option("count", "N", tr("The most mutants of each app."), "60");
    arguments.option("seed", "N", tr("For the crawls, the choice of mutants and the random tests."), "1");
    arguments.parse();
    const auto count = static_cast<int>(arguments.integer("count", 1, 10'000));
    const std::uint64_t seed = arguments.seed();
    study::MutationResult result;
    for (const QString& app : arguments.isSet("demo") ? arguments.values("demo") : virt::demoNames()) {
        tell(tr("Studying %1").arg(app));
        study::studyMutants(app, count, seed, result);
    }
    print(describe(result).toUtf8());
    return ExitCode::Clean;
}

const Subcommand mutantsCommand("mutants", QT_TR_NOOP("Measures how many seeded faults the generated suites find."),
                                runMutationStudy, Subcommand::Needs::Painting);

} // namespace
} // namespace atlas::cli

#include "Replaying.h"
#include "base/Files.h"
#include "report/TestReports.h"
#include "testgen/SuiteFile.h"

#include <algorithm>

namespace atlas::cli {
namespace {

ExitCode replaySuite(Arguments& arguments)
{
    arguments.operand("DIR", tr("A suite that was generated with --format json."));
    declareReplayOptions(arguments);
    arguments.option("junit", "FILE", tr("Writes the results as JUnit XML."));
    arguments.flag("expect-crashes", tr("A test of a known crash passes when the crash comes back, and only then."));
    const Suite suite = readSuite(arguments.parse(1, 1).first());

    std::vector<TestResult> results;
    std::optional<Failure> failure;
    try {
        runOnDevice(arguments, suite, results,
                    [&](Device& device, const Secrets& secrets, ReplayOptions options, const auto& finished) {
                        options.expectCrashes = arguments.isSet("expect-crashes");
                        replay(suite, device, secrets, options, finished);
                    });
    } catch (const Failure& thrown) {
        if (thrown.kind() == Failure::Kind::BadInput) {
            throw;
        }
        failure = thrown;
    }
    while (results.size() < suite.tests.size()) {
        results.push_back({.name = suite.tests[results.size()].name,
                           .status = TestResult::Status::Broken,
                           .summary = failure->message()});
    }
    print(describe(results).toUtf8() + '\n');
    if (arguments.isSet("junit")) {
        writeFile(arguments.required("junit"), junitOf(suite, results));
    }
    if (failure) {
        throw Failure(*failure);
    }
    const auto any = [&](TestResult::Status status) {
        return std::ranges::count(results, status, &TestResult::status) > 0;
    };
    return any(TestResult::Status::Broken)   ? ExitCode::Unfinished
           : any(TestResult::Status::Failed) ? ExitCode::Findings
                                             : ExitCode::Clean;
}

const Subcommand replayCommand("replay", QT_TR_NOOP("Runs a generated suite."), replaySuite,
                               Subcommand::Needs::Painting);

} // namespace
} // namespace atlas::cli

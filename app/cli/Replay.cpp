#include "Replaying.h"
#include "base/Files.h"
#include "base/Language.h"
#include "report/ReplayJunit.h"
#include "testgen/SuiteFile.h"

#include <QDir>

#include <algorithm>

namespace atlas::cli {
namespace {

QStringList pathsOfSuite(const Suite& suite, const QString& path)
{
    const QDir folder = QFileInfo(path).isDir() ? QDir(path) : QFileInfo(path).dir();
    QStringList paths;
    for (const auto& [name, bytes] : jsonFiles(suite)) {
        paths << folder.filePath(name);
    }
    return paths;
}

ExitCode replaySuite(Arguments& arguments)
{
    arguments.operand("DIR", tr("A suite that was generated with --format json."));
    declareReplayOptions(arguments);
    arguments.option("junit", "FILE", tr("Writes the results as JUnit XML."));
    arguments.flag("expect-crashes", tr("A test of a known crash passes when the crash comes back, and only then."));
    const QString path = arguments.parse(1, 1).first();
    const Suite suite = readSuite(path);
    const QString junit =
        arguments.isSet("junit") ? arguments.outputPath("junit", pathsOfSuite(suite, path)) : QString();

    // A run cannot be repeated for a second language, and whatever it says may go into the file.
    const EnglishScope english(arguments.isSet("junit"));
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
    if (!junit.isEmpty()) {
        writeFile(junit, junitOf(suite, results));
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

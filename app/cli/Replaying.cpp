#include "Replaying.h"

#include "Terminal.h"
#include "devices/AllDevices.h"

namespace atlas::cli {
namespace {

Target replayTarget(const Arguments& arguments, const Suite& suite)
{
    const bool onPhone = arguments.isSet("serial") || arguments.isSet("package");
    if (onPhone && arguments.isSet("demo")) {
        throw badInput(tr("A demo runs on a virtual phone, so --serial and --package do not apply."));
    }
    return {.package = arguments.isSet("package") ? arguments.required("package") : suite.package,
            .demo = onPhone                   ? QString()
                    : arguments.isSet("demo") ? arguments.required("demo")
                                              : suite.demo,
            .driver = arguments.choice<DriverChoice>("driver")};
}

ReplayOptions replayOptions(const Arguments& arguments, const Target& target)
{
    return {.mode = arguments.isSet("mode") ? std::optional(arguments.choice<Mode>("mode")) : std::nullopt,
            .reset = arguments.isSet("reset") ? arguments.choice<Reset>("reset")
                     : target.demo.isEmpty()  ? Reset::Keep
                                              : Reset::Clear,
            .allowRisky = arguments.isSet("allow-risky"),
            .profile = arguments.isSet("profile") ? readProfile(arguments.value("profile")) : Profile()};
}

void printResult(const TestResult& result)
{
    print(printable(
              QString("%1 %2  %3").arg(describe(result.status).leftJustified(7), result.name, result.summary).trimmed())
              .toUtf8() +
          '\n');
}

} // namespace

void declareReplayOptions(Arguments& arguments)
{
    arguments.option("serial", "S", tr("The device. By default the demo that was explored, or else the only device."));
    arguments.option("package", "PKG", tr("Another installed app than the one that was explored."));
    arguments.option("demo", "NAME", tr("A built-in demo, or the path of a described or recorded app."));
    arguments.option<DriverChoice>("driver", "NAME", tr("auto, stock or resident."), "auto");
    arguments.option<Mode>(
        "mode", "MODE",
        tr("browse skips the tests that fill or submit forms. Default: browse on a physical phone, otherwise test."));
    arguments.option<Reset>(
        "reset", "HOW",
        tr("keep, or clear to erase the app's data before each test. Default: clear for demos, otherwise keep."));
    arguments.flag("allow-risky", tr("Also runs the tests that sign out, delete, pay, call or send."));
    arguments.option("profile", "FILE.json", tr("For its rules and its reset command."));
}

void runOnDevice(const Arguments& arguments, const Suite& suite, std::vector<TestResult>& results,
                 const TestRunner& run)
{
    const Target target = replayTarget(arguments, suite);
    const ReplayOptions options = replayOptions(arguments, target);
    Secrets secrets;
    loadSecrets(suite, secrets, promptForSecret);

    runInterruptibly([&](const std::stop_token& stop) {
        const OpenedDevice opened =
            allDevices()->open(target, {.serial = arguments.value("serial"), .stop = stop, .note = tell});
        run(*opened.device, secrets, options,
            [&](const TestResult& result) { printResult(results.emplace_back(result)); });
    });
}

} // namespace atlas::cli

#include "Subcommand.h"
#include "Summary.h"
#include "Terminal.h"
#include "devices/AllDevices.h"
#include "domains/DictionaryFile.h"
#include "session/Journal.h"
#include "workspace/Workspace.h"

#include <QEventLoop>
#include <QFileInfo>

#include <limits>

namespace atlas::cli {
namespace {

void declareExploreOptions(Arguments& arguments)
{
    arguments.option("package", "PKG", tr("The installed app to explore."));
    arguments.option("apk", "FILE", tr("Installs this app, and explores it."));
    arguments.option("demo", "NAME",
                     tr("A built-in demo (%1), or the path of a described or recorded app, on a virtual phone.")
                         .arg(allDevices()->demos().join(", ")));
    arguments.option("session", "FILE.atlas", tr("Where every step is kept. It is never overwritten."));
    arguments.flag("resume", tr("Carries on the session. --allow-risky, --reset clear and a profile with a reset "
                                "command must be given again."));
    arguments.option("serial", "S", tr("The device; repeat it for several."));
    arguments.option("strength", "T", tr("The covering strength, 1 to 6. Default: 2."));
    arguments.option<Strategy>("strategy", "NAME",
                               tr("adaptive (the default), or the published baselines: thesis, random."));
    arguments.option<DriverChoice>(
        "driver", "NAME",
        tr("auto, stock or resident. The resident driver listens on the phone's network with no "
           "authentication, so auto uses it only on emulators."),
        "auto");
    arguments.option("dictionary", "FILE", tr("A .csv or .json dictionary, laid over the built-in domains."));
    arguments.option("profile", "FILE.json", tr("Login steps, rules and pinned values."));
    arguments.option<Mode>("mode", "MODE",
                           tr("browse only navigates; test also fills and submits forms. Default: browse on a physical "
                              "phone, otherwise test."));
    arguments.option<Reset>(
        "reset", "HOW",
        tr("keep, or clear to erase the app's data at each launch. Default: clear for demos, otherwise keep."));
    arguments.flag("allow-risky", tr("Also taps what signs out, deletes, pays, calls or sends."));
    arguments.option<IdentityRule>(
        "identity", "RULE", tr("How screens are told apart: adaptive, thesis or land. Default: the strategy's."));
    arguments.option("similarity", "X", tr("The threshold of --identity land. Default: 0.8."));
    arguments.option<Order>("order", "ORDER", tr("gain (the default), dfs or bfs."));
    arguments.option("max-actions", "N", tr("Ends the run after so many actions; a row counts as one."));
    arguments.option("max-time", "TIME", tr("Ends the run after 90s, 30m, 2h or the like; 0 for no limit."), "30m");
    arguments.option("seed", "N", tr("The same seed gives the same crawl. Default: 1."));
}

template <typename Enum>
std::optional<Enum> givenChoice(const Arguments& arguments, const QString& name)
{
    return arguments.isSet(name) ? std::optional(arguments.choice<Enum>(name)) : std::nullopt;
}

RunOptions runOptionsFrom(const Arguments& arguments)
{
    RunOptions options{.strategy = givenChoice<Strategy>(arguments, "strategy"),
                       .identity = givenChoice<IdentityRule>(arguments, "identity"),
                       .order = givenChoice<Order>(arguments, "order"),
                       .mode = givenChoice<Mode>(arguments, "mode"),
                       .reset = givenChoice<Reset>(arguments, "reset"),
                       .allowRisky = arguments.isSet("allow-risky")};
    if (arguments.isSet("similarity")) {
        options.similarity = arguments.fraction("similarity");
    }
    if (arguments.isSet("strength")) {
        options.strength = arguments.integer("strength", 1, 6);
    }
    if (arguments.isSet("seed")) {
        options.seed = arguments.seed();
    }
    if (arguments.isSet("max-actions")) {
        options.budget.actions = arguments.integer("max-actions", 1, std::numeric_limits<int>::max());
    }
    const Duration time = arguments.duration("max-time");
    options.budget.time = time == Duration() ? std::nullopt : std::optional(time);
    if (arguments.isSet("dictionary")) {
        options.dictionary = overlay(builtInDictionary(), readDictionary(arguments.value("dictionary")));
    }
    if (arguments.isSet("profile")) {
        options.profile = readProfile(arguments.value("profile"));
    }
    return options;
}

command::Start startFrom(const Arguments& arguments)
{
    // One member at a time: GCC 12 destroys a nested aggregate twice when a later initialiser throws.
    command::Start start{.sessionPath = arguments.required("session"), .resume = arguments.isSet("resume")};
    start.target = {.serials = arguments.values("serial"),
                    .package = arguments.value("package"),
                    .apk = arguments.value("apk"),
                    .demo = arguments.value("demo"),
                    .driver = arguments.choice<DriverChoice>("driver")};
    start.options = runOptionsFrom(arguments);
    if (int{arguments.isSet("package")} + int{arguments.isSet("apk")} + int{arguments.isSet("demo")} > 1) {
        throw badInput(tr("Give only one of --package, --apk and --demo."));
    }
    QString& demo = start.target.demo;
    if (!demo.isEmpty() && !start.target.serials.isEmpty()) {
        throw badInput(tr("A demo runs on a virtual phone, so --serial does not apply."));
    }
    // The session remembers the path, and may be resumed from another folder.
    if (!allDevices()->demos().contains(demo) && QFileInfo::exists(demo)) {
        demo = QFileInfo(demo).absoluteFilePath();
    }
    const bool inherits = start.resume && !start.options.profile && QFileInfo::exists(start.sessionPath);
    const Profile profile = inherits ? Journal(start.sessionPath, Journal::Access::Read).setup().profile
                                     : start.options.profile.value_or(Profile());
    for (const QString& name : secretNames(profile)) {
        if (qEnvironmentVariableIsEmpty(name.toUtf8().constData())) {
            start.secrets[name] = promptForSecret(name);
        }
    }
    return start;
}

ExitCode explore(Arguments& arguments)
{
    declareExploreOptions(arguments);
    arguments.parse();
    const command::Start start = startFrom(arguments);

    std::shared_ptr<const Atlas> atlas;
    Setup setup;
    RunEnd end;
    bool began = false;
    {
        ProgressLine progress;
        QEventLoop loop;
        Workspace workspace(allDevices());
        QObject::connect(&workspace, &Workspace::atlasChanged, [&](const auto& latest) { atlas = latest; });
        QObject::connect(&workspace, &Workspace::setupChanged, [&](const Setup& latest) { setup = latest; });
        QObject::connect(&workspace, &Workspace::stateChanged,
                         [&](RunState state) { began |= state == RunState::Running; });
        QObject::connect(&workspace, &Workspace::progressChanged,
                         [&](const Progress& latest) { progress.show(latest); });
        QObject::connect(&workspace, &Workspace::noted, [&](const QString& text) { progress.note(text); });
        QObject::connect(&workspace, &Workspace::ended, [&](const RunEnd& how) {
            end = how;
            loop.quit();
        });
        onInterrupt(workspace, [&] { workspace.send(command::Stop{}); });
        workspace.send(start);
        loop.exec();
    }

    if (began) {
        print(printable(summaryOf(*atlas, setup, end.reason)).toUtf8());
    }
    if (end.failure) {
        throw Failure(*end.failure);
    }
    if (end.reason == RunEnd::Reason::Stopped) {
        throw Failure(Failure::Kind::Interrupted, tr("Interrupted."),
                      began ? tr("Every finished step is kept; carry on with --resume.") : QString());
    }
    return atlas->crashes.empty() ? ExitCode::Clean : ExitCode::Findings;
}

const Subcommand exploreCommand("explore", QT_TR_NOOP("Explores an app and builds its model."), explore,
                                Subcommand::Needs::Painting);

} // namespace
} // namespace atlas::cli

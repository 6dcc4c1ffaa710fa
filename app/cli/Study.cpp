#include "Subcommand.h"
#include "Terminal.h"
#include "base/Files.h"
#include "devices/AllDevices.h"
#include "render/StudyChart.h"
#include "study/Comparison.h"
#include "study/Crawl.h"
#include "study/Sensitivity.h"
#include "workspace/RunSetup.h"

#include <QDir>

#include <thread>

namespace atlas::cli {
namespace {

/// In the order of PictureKind.
enum class ChartFormat { Png, Svg, Pdf };
constexpr auto namesOf(ChartFormat)
{
    return std::array{"png", "svg", "pdf"};
}

struct VariableOption {
    const char* name;
    const char* key;
    const char* help;
    const char* byDefault;
};

constexpr std::array<VariableOption, 7> variableOptions{{
    {"states", "screens", QT_TR_NOOP("Screens in a model. The thesis has 10,20,50."), "10"},
    {"density", "density", QT_TR_NOOP("Transitions over states squared. The thesis has 0.4,0.6."), "0.4"},
    {"parameters", "inputs", QT_TR_NOOP("Inputs on a screen. The thesis has 5-10,16-20."), "5-10"},
    {"classes", "options", QT_TR_NOOP("Classes of an input."), "3-6"},
    {"guard-size", "guard", QT_TR_NOOP("Inputs that a branch tests. The thesis has 1,2,3,4,1-5."), "1,2,3"},
    {"match", "match", QT_TR_NOOP("exclusive, as in the thesis, or first (if/else-if)."), "exclusive,first"},
    {"noise", "noise",
     QT_TR_NOOP("Non-determinism: how often a satisfied guard does nothing. The thesis has "
                "0,0.01,0.05,0.1."),
     "0,0.05"},
}};

void declareStudyOptions(Arguments& arguments)
{
    arguments.option("output", "DIR", tr("Writes study.txt, study.csv and the charts there."));
    arguments.option<ChartFormat>("chart-format", "F", tr("png, svg or pdf."), "png");
    arguments.option("strategy", "LIST", tr("The strategies. Every LIST is parted by commas."),
                     allNames<Strategy>().join(','));
    arguments.option("strength", "LIST", tr("Covering strengths. Default: 2, and 2,3 for one app."));
    for (const VariableOption& variable : variableOptions) {
        arguments.option(variable.name, "LIST", tr(variable.help), variable.byDefault);
    }
    arguments.option("models", "N", tr("Generated models for each combination. The thesis has 100."), "2");
    arguments.option("seed", "N", tr("The first model's seed."), "1");
    arguments.option("jobs", "N", tr("Simulated runs at a time. Default: one for each core."));
    arguments.option<DriverChoice>("driver", "NAME", tr("auto, stock or resident. Simulated runs take auto for stock."),
                                   "auto");
    arguments.option("demo", "NAME", tr("Compares at equal actions on this virtual app, instead of on many models."));
    arguments.option("package", "PKG", tr("Compares at equal actions on this app of an emulator, filling its forms."));
    arguments.option("serial", "S", tr("The emulator."));
    arguments.option<Reset>("reset", "HOW",
                            tr("With --package: keep (the default), or clear to erase the app's data."));
    arguments.option("profile", "FILE.json", tr("With --package: login steps, rules and pinned values."));
    arguments.option("max-actions", "N",
                     tr("The most actions of a run on one app. Default: 50000 for --demo, 2000 for --package."));
}

void refuseOptions(const Arguments& arguments, const QStringList& names, const QString& message)
{
    for (const QString& name : names) {
        if (arguments.isSet(name)) {
            throw badInput(message.arg(name));
        }
    }
}

void checkStudyOptions(const Arguments& arguments)
{
    if (arguments.isSet("package")) {
        refuseOptions(arguments, {"demo", "jobs"}, tr("--%1 does not go with --package."));
    } else {
        refuseOptions(arguments, {"serial", "reset", "profile"}, tr("--%1 needs --package."));
    }
    if (arguments.isSet("package") || arguments.isSet("demo")) {
        QStringList names{"models"};
        for (const VariableOption& variable : variableOptions) {
            names << variable.name;
        }
        refuseOptions(arguments, names, tr("--%1 shapes generated models, so it does not go with one app."));
    } else {
        refuseOptions(arguments, {"max-actions"}, tr("--%1 needs --demo or --package."));
    }
}

QStringList listOf(const Arguments& arguments, const QString& name)
{
    QStringList items = arguments.values(name).join(',').remove(' ').split(',');
    items.removeDuplicates();
    return items;
}

std::vector<Strategy> strategiesFrom(const Arguments& arguments)
{
    std::vector<Strategy> strategies;
    for (const QString& name : listOf(arguments, "strategy")) {
        const auto strategy = fromName<Strategy>(name);
        if (!strategy) {
            throw badInput(tr("--strategy takes %1, not '%2'.").arg(allNames<Strategy>().join(", "), name));
        }
        strategies.push_back(*strategy);
    }
    return strategies;
}

std::vector<int> strengthsFrom(const Arguments& arguments, const QStringList& byDefault)
{
    std::set<int> strengths;
    for (const QString& text : arguments.isSet("strength") ? listOf(arguments, "strength") : byDefault) {
        if (text.toInt() < 1 || text.toInt() > 6) {
            throw badInput(tr("--strength takes numbers from 1 to 6, not '%1'.").arg(text));
        }
        strengths.insert(text.toInt());
    }
    return {strengths.begin(), strengths.end()};
}

int jobsFrom(const Arguments& arguments)
{
    const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    return arguments.isSet("jobs") ? static_cast<int>(arguments.integer("jobs", 1, 1024)) : cores;
}

bool wantsResident(const Arguments& arguments)
{
    return arguments.choice<DriverChoice>("driver") == DriverChoice::Resident;
}

void tellProgress(int done, int total)
{
    constexpr int lines = 20;
    if (done * lines / total != (done - 1) * lines / total) {
        tell(tr("%1 of %n run(s) done.", nullptr, total).arg(done));
    }
}

study::Results studyModels(const Arguments& arguments, const std::stop_token& stop)
{
    study::Sensitivity plan{.strategies = strategiesFrom(arguments),
                            .strengths = strengthsFrom(arguments, {"2"}),
                            .models = static_cast<int>(arguments.integer("models", 1, 10'000)),
                            .seed = arguments.seed(),
                            .resident = wantsResident(arguments),
                            .jobs = jobsFrom(arguments)};
    for (const VariableOption& variable : variableOptions) {
        plan.variables.push_back({variable.name, variable.key, listOf(arguments, variable.name)});
    }
    return study::runSensitivity(plan, stop, tellProgress);
}

study::Comparison comparisonFrom(const Arguments& arguments, int mostActions)
{
    study::Comparison plan{.strategies = strategiesFrom(arguments),
                           .strengths = strengthsFrom(arguments, {"2", "3"}),
                           .setup = study::virtualSetup(),
                           .mostActions = arguments.isSet("max-actions")
                                              ? static_cast<int>(arguments.integer("max-actions", 1, 100'000'000))
                                              : mostActions};
    plan.setup.seed = arguments.seed();
    return plan;
}

study::Results studyDemo(const Arguments& arguments, const std::stop_token& stop)
{
    study::Comparison plan = comparisonFrom(arguments, 50'000);
    plan.jobs = jobsFrom(arguments);
    const QString app = arguments.required("demo");
    const bool resident = wantsResident(arguments);
    const auto run = [&](study::TrialPlan trial) {
        trial.stop = stop;
        return study::runSimulated(trial, app, resident);
    };
    return study::runComparison(plan, run, tellProgress);
}

study::Results studyEmulator(const Arguments& arguments, const std::stop_token& stop)
{
    study::Comparison plan = comparisonFrom(arguments, 2000);
    plan.setup.package = arguments.required("package");
    plan.setup.simulated = false;
    plan.setup.reset = arguments.isSet("reset") ? arguments.choice<Reset>("reset") : Reset::Keep;
    plan.setup.profile = arguments.isSet("profile") ? readProfile(arguments.value("profile")) : Profile();
    Secrets secrets;
    loadSecrets(plan.setup.profile, secrets);

    const Target target{.package = plan.setup.package, .driver = arguments.choice<DriverChoice>("driver")};
    const Connection connection{.serial = arguments.value("serial"), .stop = stop, .note = tell};
    const auto run = [&](const study::TrialPlan& trial) {
        const auto device = allDevices()->open(target, connection).device;
        if (device->info().physical) {
            throw badInput(tr("%1 is a physical phone, and a study fills forms at random.").arg(device->info().serial),
                           tr("Use an emulator."));
        }
        return study::runOn(trial, *device, secrets);
    };
    study::Results results = study::runComparison(plan, run, tellProgress);
    if (plan.setup.reset == Reset::Keep) {
        results.text += "\nEach run began with the data that the last one left; --reset clear starts them alike.\n";
    }
    return results;
}

ExitCode runStudy(Arguments& arguments)
{
    declareStudyOptions(arguments);
    arguments.parse();
    checkStudyOptions(arguments);
    const auto format = arguments.choice<ChartFormat>("chart-format");
    const QDir folder(arguments.value("output"));
    if (arguments.isSet("output") && !(QDir().mkpath(folder.path()) && QFileInfo(folder.path()).isWritable())) {
        throw badInput(tr("Cannot write to the folder %1.").arg(folder.path()));
    }

    const auto kind = arguments.isSet("package") ? studyEmulator : arguments.isSet("demo") ? studyDemo : studyModels;
    study::Results results;
    runInterruptibly([&](const std::stop_token& stop) { results = kind(arguments, stop); });
    print(results.text.toUtf8());
    if (arguments.isSet("output")) {
        writeFile(folder.filePath("study.txt"), results.text.toUtf8());
        writeFile(folder.filePath("study.csv"), results.csv.toUtf8());
        for (const study::BarChart& chart : results.charts) {
            writeFile(folder.filePath("study-" + chart.name + '.' + nameOf(format)),
                      chartFile(chart, static_cast<PictureKind>(format)));
        }
    }
    return ExitCode::Clean;
}

const Subcommand studyCommand("study", QT_TR_NOOP("Reruns the thesis's experiments, for any strategy."), runStudy,
                              Subcommand::Needs::Painting);

} // namespace
} // namespace atlas::cli

#include "testgen/Generate.h"

#include "Subcommand.h"
#include "base/Files.h"
#include "base/Language.h"
#include "report/FlowReports.h"
#include "session/Archive.h"

namespace atlas::cli {
namespace {

ExitCode generateFromDiagram(const Arguments& arguments)
{
    if (arguments.choice<SuiteFormat>("format") != SuiteFormat::Json ||
        (arguments.isSet("goal") && parseGoal(arguments.value("goal")).kind != TestGoal::Kind::DataFlow)) {
        throw badInput(tr("A diagram has no widgets, so its goal is dataflow and its format is json."));
    }
    const QString path = arguments.required("diagram");
    const FlowGraph graph = parseDiagram(readTextFile(path), path);
    const DiagramTests tests =
        diagramTests(graph, static_cast<int>(arguments.integer("max-paths", 1, mostPathsAllowed)));
    if (arguments.isSet("output")) {
        writeSuiteFiles({{"paths.json", inEnglish([&] { return jsonOf(graph, tests); })}},
                        arguments.required("output"));
    }
    print((describeFlow(graph) + '\n' + describe(graph, tests)).toUtf8());
    return ExitCode::Clean;
}

ExitCode generateFromSession(const Arguments& arguments, const QString& session)
{
    const TestGoal goal = parseGoal(arguments.required("goal"));
    const auto format = arguments.choice<SuiteFormat>("format");
    const QString output = arguments.required("output");
    const GenerateOptions options{arguments.seed(), arguments.value("special"),
                                  readCorrections(correctionsPathOf(session)),
                                  static_cast<int>(arguments.integer("max-paths", 1, mostPathsAllowed))};
    const Archive archive = inEnglish([&] { return Archive(session); });
    const auto makeSuite = [&] {
        Suite made = generateSuite(knowledgeOf(archive), goal, options);
        if (arguments.isSet("reset")) {
            made.reset = arguments.choice<Reset>("reset");
        }
        made.withholdsContent &= !arguments.isSet("include-content");
        return made;
    };
    const Suite suite = inEnglish(makeSuite);
    if (archive.atlas().physical) {
        tell(personalTestsNotice());
    }
    writeSuiteFiles(inEnglish([&] { return filesOf(suite, format); }), output);
    for (const QString& line : summaryOf(isTranslating() ? makeSuite() : suite, format)) {
        print(printable(line).toUtf8() + '\n');
    }
    return ExitCode::Clean;
}

ExitCode generate(Arguments& arguments)
{
    const GenerateOptions defaults;
    arguments.operand("SESSION", tr("The session to read. It may be running."));
    arguments.option("goal", "G",
                     tr("transitions, recorded, crashes, dataflow, activity:NAME, widget:CLASS or label:NAME."));
    arguments.option<SuiteFormat>("format", "F",
                                  tr("maestro, appium, uiautomator, or json, which droidatlas replay runs."), "json");
    arguments.option("output", "DIR", tr("The folder to write. Files that were edited by hand are never replaced."));
    arguments.option<Reset>(
        "reset", "HOW",
        tr("keep, or clear for scripts that erase the app's data before each test. Default: as the session did."));
    arguments.option("special", "CHARS", tr("The special characters that a widget goal types into text fields."),
                     defaults.specialCharacters);
    arguments.option("seed", "N", tr("For a widget goal's random strings."), QString::number(defaults.seed));
    arguments.option("max-paths", "N", tr("The most def-use paths to cover."), QString::number(defaults.mostPaths));
    arguments.flag("include-content", tr("Keeps the on-screen content of a physical phone."));
    arguments.option("diagram", "FILE.puml",
                     tr("In place of a session: lists the def-use paths of a PlantUML activity diagram."));
    const QStringList sessions = arguments.parse(0, 1);
    if (sessions.isEmpty() != arguments.isSet("diagram")) {
        throw badInput(tr("Give either a session or --diagram."));
    }
    return sessions.isEmpty() ? generateFromDiagram(arguments) : generateFromSession(arguments, sessions.first());
}

const Subcommand generateCommand("generate", QT_TR_NOOP("Writes a test suite from a session's model."), generate);

} // namespace
} // namespace atlas::cli

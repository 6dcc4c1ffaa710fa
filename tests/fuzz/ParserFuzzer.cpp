// A libFuzzer target for the parser that FUZZ_PARSER names. What parses is also used, and written and read again.
#include "android/Dumpsys.h"
#include "android/Logcat.h"
#include "base/Csv.h"
#include "base/Files.h"
#include "base/Hash.h"
#include "base/Random.h"
#include "base/Text.h"
#include "domains/DictionaryFile.h"
#include "domains/Values.h"
#include "rules/Safety.h"
#include "sampling/CoveringArray.h"
#include "sampling/PictModel.h"
#include "screen/Hierarchy.h"
#include "screen/Identity.h"
#include "testgen/SuiteFile.h"
#include "testgen/flow/Diagram.h"
#include "virtual/described/DescribedApp.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace atlas;

namespace {

void require(bool holds, const char* property)
{
    if (!holds) {
        qFatal("Broken: %s", property);
    }
}

/// For the readers that take a path. writeFile would wait for the disk each time.
QString savedAs(const QString& name, const QByteArray& bytes)
{
    static const QTemporaryDir folder;
    QFile file(folder.filePath(name));
    require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(), "the input can be saved");
    return file.fileName();
}

QJsonObject objectIn(const QByteArray& bytes)
{
    return parseJson(decodeText(bytes, "input"), "input").object();
}

void useDictionary(const Dictionary& dictionary)
{
    for (const Domain& domain : dictionary.domains) {
        for (const ValueClass& valueClass : domain.classes) {
            for (const QString& value : representatives(valueClass)) {
                require(contains(valueClass, value), "a class holds its representatives");
            }
        }
    }
    require(dictionaryFromJson(toJson(dictionary), "output") == dictionary, "a dictionary is read as written");
}

void fuzzCsv(const QByteArray& bytes)
{
    const QStringList columns{"domain", "value"};
    for (const CsvRow& row : readCsv(decodeText(bytes, "input"), columns, "input")) {
        require(readCsv(csvLine(columns) + csvLine(row.cells), columns, "output").at(0).cells == row.cells,
                "a row is read as written");
    }
    useDictionary(readDictionary(savedAs("input.csv", bytes)));
}

void fuzzDictionary(const QByteArray& bytes)
{
    useDictionary(dictionaryFromJson(objectIn(bytes), "input"));
}

void fuzzProfile(const QByteArray& bytes)
{
    const Profile profile = profileFromJson(objectIn(bytes), "input");
    for (const Rule& rule : profile.rules) {
        matches(rule.target, {.label = "Send it"}, {"a/.B", "Cart"});
    }
    require(profileFromJson(toJson(profile), "output") == profile, "a profile is read as written");
}

void fuzzPict(const QByteArray& bytes)
{
    const PictModel model = PictModel::parse(decodeText(bytes, "input"), "input", 2);
    const auto isSmall = [](const Factor& factor) { return factor.size <= 8; };
    if (model.space.factors.size() <= 6 && std::ranges::all_of(model.space.factors, isSmall)) {
        QStringList warnings;
        model.parseRows(model.formatRows(coveringArray(model.space, {})), "output", warnings);
    }
}

void fuzzDump(const QByteArray& bytes)
{
    const Tree tree = parseHierarchy(bytes, "input");
    const Page page = readPage(tree);
    for (const IdentityRule rule : {IdentityRule::Adaptive, IdentityRule::Land}) {
        const auto identifier = makeIdentifier(rule, 0.8);
        const int first = identifier->identify({tree, page});
        require(identifier->identify({tree, page}) == first, "a dump is the same screen twice");
    }
    for (const Action& action : page.actions) {
        hazardOf(action, page);
    }
    gateOf(page);
    readOptions(tree, tree);
    require(parseHierarchy(writeHierarchy(tree), "output").nodes == tree.nodes, "a tree is read as written");
}

void fuzzApp(const QByteArray& bytes)
{
    virt::DescribedApp app(virt::readDescription(objectIn(bytes), "input"));
    Random random(Hash().add(bytes.size()).value());
    for (int step = 0; step < 12; ++step) {
        app.advance(Duration(500 * step));
        if (!app.running()) {
            app.launch();
            continue;
        }
        const std::vector<Node> nodes = app.frame().tree.nodes;
        const int node = random.below(std::ssize(nodes));
        if (!app.setText(node, "42")) {
            app.tap(nodes[node].bounds.center());
        }
    }
}

void fuzzSuite(const QByteArray& bytes)
{
    savedAs("look.xml", "<hierarchy><node/></hierarchy>");
    readSuite(savedAs("suite.json", bytes));
}

void fuzzDiagram(const QByteArray& bytes)
{
    const FlowGraph graph = parseDiagram(decodeText(bytes, "input"), "input");
    findAnomalies(graph);
    // Searching for values takes a million steps when a path has none, so it is left to a few of the inputs.
    if (bytes.size() % 64 == 0) {
        diagramTests(graph, 20);
    }
    for (const FlowEdge& edge : graph.edges) {
        if (const DiagramFormula formula = parseDiagramFormula(edge.condition, graph.variables)) {
            formula({});
        }
    }
    for (const DefUsePath& path : defUsePaths(graph, 20).paths) {
        describe(graph, path);
    }
}

void fuzzDumpsys(const QByteArray& bytes)
{
    const QString text = QString::fromUtf8(bytes);
    parseFocus(text).inputOwner();
    parseComponentLines(text);
    parseBackStack(text);
    parseLaunch(text);
    parsePackage(text, "com.shop");
}

void fuzzLogcat(const QByteArray& bytes)
{
    LogcatParser parser;
    for (const QByteArray& piece : {bytes.left(bytes.size() / 2), bytes.mid(bytes.size() / 2)}) {
        parser.feed(piece);
        parser.reports();
        parser.clear();
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static const auto parser =
        std::map<QByteArray, void (*)(const QByteArray&)>{{"csv", fuzzCsv},         {"dictionary", fuzzDictionary},
                                                          {"profile", fuzzProfile}, {"pict", fuzzPict},
                                                          {"dump", fuzzDump},       {"app", fuzzApp},
                                                          {"suite", fuzzSuite},     {"diagram", fuzzDiagram},
                                                          {"dumpsys", fuzzDumpsys}, {"logcat", fuzzLogcat}}
            .at(qgetenv("FUZZ_PARSER"));
    try {
        parser(QByteArray(data, static_cast<qsizetype>(size)));
    } catch (const Failure& failure) {
        require(!failure.message().startsWith("output"), failure.what());
    }
    return 0;
}

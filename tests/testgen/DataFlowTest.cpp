#include "Explored.h"
#include "base/Files.h"
#include "report/FlowReports.h"
#include "study/MutantsStudy.h"
#include "support/Test.h"
#include "testgen/Dates.h"
#include "testgen/flow/ModelFlow.h"

using namespace atlas;
using namespace atlas::test;

class DataFlowTest : public QObject {
    Q_OBJECT

    static FlowGraph example(const QString& name)
    {
        return parseDiagram(readTextFile(fixture("testgen/diagrams/" + name)), name);
    }

    static QStringList anomaliesOf(const FlowGraph& graph)
    {
        QStringList lines;
        for (const Anomaly& anomaly : findAnomalies(graph)) {
            lines << describe(graph, anomaly);
        }
        return lines;
    }

    static QStringList accessesAt(const QString& name, const std::vector<FlowCorrection>& corrections = {})
    {
        const Knowledge knowledge = exploredShop().knowledge();
        const FlowGraph graph = modelFlow(Machine(knowledge), corrections).graph;
        const auto node = std::ranges::find(graph.nodes, name, &FlowNode::name);
        return node == graph.nodes.end() ? QStringList() : stereotypesOf(graph, *node);
    }

    static QString idOfScreen(const QString& name)
    {
        const auto& screens = exploredShop().knowledge().atlas.screens;
        return (*std::ranges::find(screens, name, &Screen::name))->id;
    }

private slots:
    void usesAreInferredFromWhatScreensShow()
    {
        QCOMPARE(accessesAt("Basket"), QStringList({"u(Items.Colour)", "cu(Items.Quantity)"}));
        QCOMPARE(accessesAt("Help"), QStringList());
        QVERIFY(accessesAt("Tap Continue").value(0).contains("Options.Gift wrap"));
        QVERIFY(exploredShop()
                    .suite("dataflow")
                    .notes.join(' ')
                    .contains("Items.Remember this is defined at “Fill in Items” and never used"));
    }

    void correctionsOverruleInference()
    {
        const QTemporaryDir folder;
        const QString items = idOfScreen("Items");
        writeCorrections({{items + ".qty", idOfScreen("Basket"), std::nullopt},
                          {items + ".news", idOfScreen("Basket"), Access::Calculation}},
                         folder.filePath("c.json"));
        QCOMPARE(accessesAt("Basket", readCorrections(folder.filePath("c.json"))),
                 QStringList({"u(Items.Colour)", "cu(Items.Remember this)"}));
        QVERIFY(failureOf([&] { accessesAt("Basket", {{"s1.nothing", items, Access::Use}}); }));
    }

    void oraclesFindWhatTransitionsMiss()
    {
        QCOMPARE(complaintsOf(replayOn(shopPath(), exploredShop().suite("dataflow"))), "");
        for (const QString& app : {editedShop("items.qty * 3", "items.qty + 3"), editedShop("{items.colour}", "Red")}) {
            QCOMPARE(complaintsOf(replayOn(app, exploredShop().suite("transitions"))), "");
            QVERIFY(complaintsOf(replayOn(app, exploredShop().suite("dataflow"))).contains("showing"));
        }
    }

    void theCapIsReported()
    {
        QVERIFY(exploredShop().suite("dataflow", {.mostPaths = 2}).notes.join(' ').contains("cap of 2"));
    }

    void billingHasThePapersAnomalyAndPaths()
    {
        const FlowGraph graph = example("billing.puml");
        QCOMPARE(anomaliesOf(graph),
                 QStringList{"Bill is defined at “Calculate bill” and again at “Basic amount” with no use between."});
        const DiagramTests found = diagramTests(graph, 500);
        QCOMPARE(found.tests.size(), 18); // 8 of Usage and 10 of Bill, counted by hand.
        for (const DiagramTest& test : found.tests) {
            QVERIFY(test.hasValues);
            const double usage = numberOf(test.inputs.at("Usage"));
            const double typeB = 40 + (usage - 200) * 0.1;
            QCOMPARE(numberOf(test.expected.at("Bill")), usage <= 0     ? 0
                                                         : usage <= 100 ? 40
                                                         : usage <= 200 ? 40 + (usage - 100) / 2
                                                         : typeB > 100  ? typeB * 0.9
                                                                        : typeB);
        }
    }

    void triangleReachesEveryKindThroughItsFork()
    {
        const FlowGraph graph = example("triangle.puml");
        QCOMPARE(anomaliesOf(graph), QStringList());
        std::set<QString> kinds;
        for (const DiagramTest& test : diagramTests(graph, 500).tests) {
            QVERIFY2(test.hasValues, qPrintable(describe(graph, test.path)));
            kinds.insert(std::get<QString>(test.expected.at("Kind")));
        }
        QCOMPARE(kinds.size(), 5);
    }

    void loopsAnomaliesAndInfeasiblePaths()
    {
        const FlowGraph graph = parseDiagram(":Read <<d(n, spare)>>;\nif (n > 5) then\n:x = 1; <<d(x)>>\nendif\nwhile "
                                             "(n > 0)\n:n = n - 1 <<cu(n), d(n)>>;\nendwhile\n"
                                             "if (n > 0) then\n:Show «u(x)»;\nendif",
                                             "loop");
        QCOMPARE(anomaliesOf(graph), QStringList({"spare is defined at “Read” and never used.",
                                                  "x can be used at “Show” before it is defined."}));
        const QString text = describe(graph, diagramTests(graph, 500));
        QVERIFY2(text.contains("→ Show\n    infeasible") &&
                     text.contains("cu(n): n = n - 1 → n > 0 → n = n - 1\n    given"),
                 qPrintable(text));
    }

    void anInputCanBeAText()
    {
        const FlowGraph graph = parseDiagram(":Ask <<d(plan)>>;\nif (plan == \"gold\") then\n:Admit;\nendif", "text");
        const QString text = describe(graph, diagramTests(graph, 500));
        QVERIFY2(text.contains("given plan = gold") && !text.contains("infeasible"), qPrintable(text));
    }

    void tellsDatesFromEverydayWords()
    {
        for (const char* text : {"Due on Friday", "Mon 4 Jan", "3 Okt", "Ocak 2027", "12:30", "1月4日"}) {
            QVERIFY2(tellsTheTime(text), text);
        }
        for (const char* text : {"You pay 12.50", "Out of stock", "Set to large"}) {
            QVERIFY2(!tellsTheTime(text), text);
        }
        QCOMPARE(messagePattern("Booked for Mon 4 Jan"), "Booked for .* [0-9]+ .*");
    }

    void proseGivesPathsWithoutValues()
    {
        const FlowGraph graph = parseDiagram(
            "start\n:Ask <<d(age)>>;\nif (age is that of an adult?) then (yes)\n:Admit;\nendif\nstop", "prose");
        const DiagramTests found = diagramTests(graph, 500);
        QVERIFY(!found.runnable);
        QCOMPARE(describeEdges(graph, found.tests.at(0).edges),
                 "Start → Ask → age is that of an adult? [yes] → Admit → Merge → End");
    }

    void aFaultyDiagramNamesItsLine()
    {
        for (const char* text : {"start\nif (x) then\n:a <<d(x)>>;", "start\nendif", "start\n:a <<z(x)>>;",
                                 "start\n:open", "start\n(*) --> a"}) {
            QVERIFY2(failureOf([&] { parseDiagram(text, "f.puml"); })
                         .value_or(badInput({}))
                         .message()
                         .startsWith("f.puml, line 2"),
                     text);
        }
    }

    void theStudyKillsMutantsOfEveryKind()
    {
        study::MutationResult result;
        study::studyMutants(shopPath(), 16, 1, result);
        std::set<study::Mutant::Kind> killed;
        for (const auto& fate : result.fates) {
            if (!fate.killers.empty()) {
                killed.insert(fate.kind);
            }
        }
        QCOMPARE(result.fates.size(), 16);
        QCOMPARE(killed.size(), 4);
        QCOMPARE(result.sizes[study::StudiedSuite::RandomDataFlow].steps,
                 result.sizes[study::StudiedSuite::DataFlow].steps);
    }
};

ATLAS_TEST(DataFlowTest)
#include "DataFlowTest.moc"

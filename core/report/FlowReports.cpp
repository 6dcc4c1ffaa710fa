#include "report/FlowReports.h"

#include "base/StrictJson.h"
#include "base/Text.h"
#include "report/TextFormats.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace atlas {
namespace {

QString valuesText(const DiagramValues& values)
{
    QStringList parts;
    for (const auto& [name, value] : values) {
        parts << name + " = " +
                     (std::holds_alternative<QString>(value) ? std::get<QString>(value)
                                                             : QString::number(numberOf(value), 'g', 10));
    }
    return parts.join(", ");
}

QJsonObject valuesJson(const DiagramValues& values)
{
    QJsonObject json;
    for (const auto& [name, value] : values) {
        json[name] = std::visit([](const auto& each) { return QJsonValue(each); }, value);
    }
    return json;
}

} // namespace

// Only PlantUML's first syntax for activities can draw any graph.
QByteArray plantUmlOf(const FlowGraph& graph)
{
    std::vector<bool> declared(graph.nodes.size());
    declared[0] = true;
    const auto nameFor = [&](int index) {
        const FlowNode& node = graph.nodes[index];
        QString id = index == 0 ? QString("(*)") : 'n' + QString::number(index);
        if (declared[index]) {
            return id;
        }
        declared[index] = true;
        QStringList lines{plantUmlText(node.name)};
        for (const QString& stereotype : stereotypesOf(graph, node)) {
            lines << "«" + plantUmlText(stereotype) + "»";
        }
        QString text = lines.join("\\n");
        // PlantUML ends a name at any kind of double quotation mark.
        for (const QChar mark : QStringView(u"«»“”")) {
            text.replace(mark, "<U+" + QString::number(mark.unicode(), 16).toUpper().rightJustified(4, '0') + '>');
        }
        return QString("\"%1\" as %2%3").arg(text, id, node.kind == FlowNode::Kind::Decision ? " <<decision>>" : "");
    };
    QString uml = "@startuml\ntitle " + plantUmlText(graph.title) +
                  "\nskinparam activity {\n    BackgroundColor<<decision>> #FDE68A\n}\n";
    for (const FlowEdge& edge : graph.edges) {
        uml +=
            nameFor(edge.from) + " --> " + (edge.label.isEmpty() ? QString() : '[' + plantUmlText(edge.label) + "] ");
        uml += nameFor(edge.to) + '\n';
    }
    for (int index = 0; index < std::ssize(graph.nodes); ++index) {
        if (graph.nodes[index].kind == FlowNode::Kind::End && declared[index]) {
            uml += nameFor(index) + " --> (*)\n";
        }
    }
    return (uml + (graph.edges.empty() ? "(*) --> (*)\n" : "") + "@enduml\n").toUtf8();
}

QString describeFlow(const FlowGraph& graph)
{
    QString text;
    for (int variable = 0; variable < graph.variables.size(); ++variable) {
        text += oneLine(graph.variables[variable]) + '\n';
        for (const FlowNode& node : graph.nodes) {
            QStringList kinds;
            for (const auto& [accessed, access] : node.accesses) {
                kinds << (accessed == variable ? QStringList{nameOf(access)} : QStringList());
            }
            text +=
                kinds.isEmpty() ? QString() : "    " + kinds.join(", ").leftJustified(7) + oneLine(node.name) + '\n';
        }
    }
    for (const Anomaly& anomaly : findAnomalies(graph)) {
        text += tr("Anomaly: %1").arg(oneLine(describe(graph, anomaly))) + '\n';
    }
    return text;
}

QString describe(const FlowGraph& graph, const DiagramTests& tests)
{
    QString text;
    for (const DiagramTest& test : tests.tests) {
        const QString outcome = test.hasValues
                                    ? tr("given %1, expect %2").arg(valuesText(test.inputs), valuesText(test.expected))
                                : tests.runnable ? tr("infeasible: no input that was tried takes it")
                                                 : describeEdges(graph, test.edges);
        text += oneLine(describe(graph, test.path)) + "\n    " + oneLine(outcome) + '\n';
    }
    text += tr("%n def-use path(s).", nullptr, int(tests.tests.size())) + '\n';
    if (!tests.runnable) {
        text += tr("No values were chosen, because a condition or a calculation is not a formula.") + '\n';
    }
    return tests.capped ? text + tr("There are more; raise --max-paths.") + '\n' : text;
}

QByteArray jsonOf(const FlowGraph& graph, const DiagramTests& tests)
{
    QJsonArray paths;
    for (const DiagramTest& test : tests.tests) {
        QJsonObject path{{"variable", graph.variables[test.path.variable]},
                         {"use", nameOf(test.path.use)},
                         {"path", describeEdges(graph, test.path.edges)},
                         {"test", describeEdges(graph, test.edges)},
                         {"feasible", tests.runnable ? QJsonValue(test.hasValues) : QJsonValue()}};
        if (test.hasValues) {
            path["inputs"] = valuesJson(test.inputs);
            path["expected"] = valuesJson(test.expected);
        }
        paths << path;
    }
    QJsonArray anomalies;
    for (const Anomaly& anomaly : findAnomalies(graph)) {
        anomalies << QJsonObject{{"kind", nameOf(anomaly.kind)},
                                 {"variable", graph.variables[anomaly.variable]},
                                 {"text", describe(graph, anomaly)}};
    }
    QJsonObject json = StrictJson::header("droidatlas-paths");
    json["paths"] = paths;
    json["capped"] = tests.capped;
    json["anomalies"] = anomalies;
    return QJsonDocument(json).toJson();
}

} // namespace atlas

#include "testgen/flow/FlowGraph.h"

#include "base/Text.h"

#include <algorithm>
#include <deque>
#include <map>

namespace atlas {
namespace {

using Exits = std::vector<std::vector<int>>;

/// The nodes that the value defined at `origin` can arrive at, passing only through nodes that `lets` it.
std::set<int> arrivals(const FlowGraph& graph, const Exits& exits, int origin, const auto& lets)
{
    std::set<int> reached;
    for (std::deque<int> queue{origin}; !queue.empty(); queue.pop_front()) {
        for (const int edge : exits[queue.front()]) {
            const int to = graph.edges[edge].to;
            if (reached.insert(to).second && lets(graph.nodes[to])) {
                queue.push_back(to);
            }
        }
    }
    return reached;
}

bool isUsed(const FlowGraph& graph, const Exits& exits, int origin, int variable)
{
    const auto keeps = [&](const FlowNode& node) { return !node.defines(variable); };
    return std::ranges::any_of(arrivals(graph, exits, origin, keeps),
                               [&](int node) { return graph.nodes[node].useOf(variable).has_value(); });
}

/// For each node, whether some way to it leaves the variable undefined. At a join, every branch has been run.
std::vector<bool> mayBeUndefined(const FlowGraph& graph, int variable)
{
    std::vector<bool> undefined(graph.nodes.size());
    undefined[0] = true;
    const auto carries = [&](const FlowEdge& edge) {
        return undefined[edge.from] && !graph.nodes[edge.from].defines(variable);
    };
    for (bool changed = true; changed;) {
        changed = false;
        for (const FlowEdge& edge : graph.edges) {
            const auto agrees = [&](const FlowEdge& other) { return other.to != edge.to || carries(other); };
            if (!undefined[edge.to] && carries(edge) &&
                (graph.nodes[edge.to].kind != FlowNode::Kind::Join || std::ranges::all_of(graph.edges, agrees))) {
                undefined[edge.to] = changed = true;
            }
        }
    }
    return undefined;
}

/// Breadth first, so that the paths to each use come shortest first.
void addPathsFrom(const FlowGraph& graph, const Exits& exits, int origin, int variable, int mostEach,
                  DefUsePaths& found)
{
    std::map<int, int> arrived;
    for (std::deque<std::vector<int>> queue{{}}; !queue.empty(); queue.pop_front()) {
        for (const int edge : exits[queue.front().empty() ? origin : graph.edges[queue.front().back()].to]) {
            const int to = graph.edges[edge].to;
            if (std::ranges::any_of(queue.front(), [&](int earlier) { return graph.edges[earlier].to == to; })) {
                continue;
            }
            const std::optional<Access> use = graph.nodes[to].useOf(variable);
            const int rank = arrived[to]++;
            if (rank >= mostEach) {
                found.capped =
                    found.capped || use || (!graph.nodes[to].defines(variable) && isUsed(graph, exits, to, variable));
                continue;
            }
            std::vector<int> path = queue.front();
            path.push_back(edge);
            if (use == Access::Predicate) {
                for (const int outcome : exits[to]) {
                    found.paths.emplace_back(variable, *use, to, path, rank).edges.push_back(outcome);
                }
            } else if (use) {
                found.paths.push_back({variable, *use, to, path, rank});
            }
            if (!graph.nodes[to].defines(variable)) {
                queue.push_back(std::move(path));
            }
        }
    }
}

} // namespace

std::optional<Access> FlowNode::useOf(int variable) const
{
    for (const Access access : {Access::Predicate, Access::Calculation, Access::Use}) {
        if (accesses.contains({variable, access})) {
            return access;
        }
    }
    return std::nullopt;
}

int FlowGraph::add(FlowNode node)
{
    nodes.push_back(std::move(node));
    return static_cast<int>(nodes.size()) - 1;
}

std::vector<std::vector<int>> FlowGraph::edgesFromEachNode() const
{
    Exits exits(nodes.size());
    for (int edge = 0; edge < std::ssize(edges); ++edge) {
        exits[edges[edge].from].push_back(edge);
    }
    return exits;
}

DefUsePaths defUsePaths(const FlowGraph& graph, int most)
{
    const Exits exits = graph.edgesFromEachNode();
    DefUsePaths found;
    // Simple paths can be countless, so the number for each pair grows only until there are enough.
    for (int mostEach = 1; mostEach == 1 || (found.capped && std::ssize(found.paths) <= most && mostEach <= 4 * most);
         mostEach *= 4) {
        found = {};
        for (int node = 0; node < std::ssize(graph.nodes); ++node) {
            for (const auto& [variable, access] : graph.nodes[node].accesses) {
                if (access == Access::Definition && isUsed(graph, exits, node, variable)) {
                    addPathsFrom(graph, exits, node, variable, mostEach, found);
                }
            }
        }
    }
    if (std::ssize(found.paths) > most) {
        std::ranges::stable_sort(found.paths, {}, &DefUsePath::rank);
        found.paths.resize(most);
        found.capped = true;
    }
    std::ranges::stable_sort(found.paths, {}, &DefUsePath::variable);
    return found;
}

std::vector<Anomaly> findAnomalies(const FlowGraph& graph)
{
    const Exits exits = graph.edgesFromEachNode();
    std::vector<Anomaly> anomalies;
    for (int variable = 0; variable < graph.variables.size(); ++variable) {
        const std::vector<bool> undefined = mayBeUndefined(graph, variable);
        const auto ignores = [&](const FlowNode& node) { return !node.defines(variable) && !node.useOf(variable); };
        for (int node = 0; node < std::ssize(graph.nodes); ++node) {
            if (graph.nodes[node].useOf(variable) && undefined[node]) {
                anomalies.push_back({Anomaly::Kind::UsedBeforeDefined, variable, node});
            }
            if (!graph.nodes[node].defines(variable)) {
                continue;
            }
            if (!isUsed(graph, exits, node, variable)) {
                anomalies.push_back({Anomaly::Kind::NeverUsed, variable, node});
                continue;
            }
            for (const int other : arrivals(graph, exits, node, ignores)) {
                if (graph.nodes[other].defines(variable) && !graph.nodes[other].useOf(variable)) {
                    anomalies.push_back({Anomaly::Kind::DefinedTwice, variable, node, other});
                }
            }
        }
    }
    return anomalies;
}

QString describe(const FlowGraph& graph, const Anomaly& anomaly)
{
    const QString& variable = graph.variables[anomaly.variable];
    const QString& node = graph.nodes[anomaly.node].name;
    if (anomaly.kind == Anomaly::Kind::DefinedTwice) {
        return anomaly.other == anomaly.node
                   ? tr("%1 can be defined at “%2” twice with no use between.").arg(variable, node)
                   : tr("%1 is defined at “%2” and again at “%3” with no use between.")
                         .arg(variable, node, graph.nodes[anomaly.other].name);
    }
    return anomaly.kind == Anomaly::Kind::NeverUsed
               ? tr("%1 is defined at “%2” and never used.").arg(variable, node)
               : tr("%1 can be used at “%2” before it is defined.").arg(variable, node);
}

QString describeEdges(const FlowGraph& graph, const std::vector<int>& edges)
{
    QString text = edges.empty() ? QString() : graph.nodes[graph.edges[edges.front()].from].name;
    for (const int index : edges) {
        const FlowEdge& edge = graph.edges[index];
        text += (edge.label.isEmpty() ? QString() : " [" + edge.label + ']') + " → " + graph.nodes[edge.to].name;
    }
    return text;
}

QString describe(const FlowGraph& graph, const DefUsePath& path)
{
    return QString("%1(%2): %3")
        .arg(nameOf(path.use), graph.variables[path.variable], describeEdges(graph, path.edges));
}

QStringList stereotypesOf(const FlowGraph& graph, const FlowNode& node)
{
    std::map<Access, QStringList> variables;
    for (const auto& [variable, access] : node.accesses) {
        variables[access] << graph.variables[variable];
    }
    QStringList stereotypes;
    for (const auto& [access, names] : variables) {
        stereotypes << nameOf(access) + '(' + names.join(", ") + ')';
    }
    return stereotypes;
}

} // namespace atlas

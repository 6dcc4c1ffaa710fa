#include "base/Random.h"
#include "testgen/flow/Diagram.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <deque>

namespace atlas {
namespace {

/// Runs a diagram. The branches of a fork are run in the order written.
class DiagramRunner {
public:
    struct Run {
        DiagramValues inputs;
        DiagramValues values;
        std::set<QString> computed;
        std::vector<int> edges;
        bool ended = false;
    };

    explicit DiagramRunner(const FlowGraph& graph)
        : m_graph(graph), m_exits(graph.edgesFromEachNode()), m_assignments(graph.nodes.size())
    {
        std::set<double> numbers{-1, 0, 1, 2, 3, 4, 5, 6, 8, 10, 13};
        std::set<QString> texts;
        const auto read = [&](const QString& text) {
            static const QRegularExpression number(R"(\b\d+(\.\d+)?)");
            for (auto match = number.globalMatch(text); match.hasNext();) {
                const double own = match.next().captured().toDouble();
                numbers.insert({own - 1, own, own + 1, own * 10});
            }
            static const QRegularExpression quoted(R"~("([^"]*)")~");
            for (const auto& match : quoted.globalMatch(text)) {
                texts.insert(match.captured(1));
            }
            DiagramFormula formula = parseDiagramFormula(text, graph.variables);
            m_runnable &= text.isEmpty() || formula;
            return formula;
        };
        for (const FlowEdge& edge : graph.edges) {
            m_conditions.push_back(read(edge.condition));
        }
        for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
            for (const QString& assignment : graph.nodes[node].assignments) {
                m_assignments[node].emplace_back(assignment.section('=', 0, 0).trimmed(),
                                                 read(assignment.section('=', 1)));
            }
            // What is computed in a way that the diagram does not say cannot be chosen as an input can.
            const auto& accesses = graph.nodes[node].accesses;
            m_runnable &= !graph.nodes[node].assignments.isEmpty() ||
                          std::ranges::count(accesses, Access::Calculation, &std::pair<int, Access>::second) == 0;
        }
        m_values.assign(numbers.begin(), numbers.end());
        m_values.insert(m_values.end(), texts.begin(), texts.end());
    }

    bool runnable() const { return m_runnable; }

    Run run(Random& random) const
    {
        constexpr std::size_t mostEdges = 2000;
        Run run;
        std::vector<std::deque<int>> forks; // The branches that each open fork has yet to run.
        for (int node = 0; run.edges.size() < mostEdges; node = m_graph.edges[run.edges.back()].to) {
            perform(node, run, random);
            const FlowNode::Kind kind = m_graph.nodes[node].kind;
            const std::vector<int>& exits = m_exits[node];
            if (kind == FlowNode::Kind::Fork) {
                forks.emplace_back(exits.begin(), exits.end());
            }
            const bool betweenBranches =
                !forks.empty() && (kind == FlowNode::Kind::Fork || kind == FlowNode::Kind::Join || exits.empty());
            if (betweenBranches && !forks.back().empty()) {
                run.edges.push_back(forks.back().front());
                forks.back().pop_front();
                continue;
            }
            forks.resize(forks.size() - (betweenBranches ? 1 : 0));
            auto taken = std::ranges::find_if(
                exits, [&](int edge) { return m_conditions[edge] && numberOf(m_conditions[edge](run.values)) > 0; });
            taken = taken != exits.end() ? taken
                                         : std::ranges::find_if(exits, [&](int edge) { return !m_conditions[edge]; });
            if (taken == exits.end()) {
                run.ended = exits.empty();
                break;
            }
            run.edges.push_back(*taken);
        }
        return run;
    }

private:
    void perform(int node, Run& run, Random& random) const
    {
        for (const auto& [variable, access] : m_graph.nodes[node].accesses) {
            const QString& name = m_graph.variables[variable];
            const bool isAssigned =
                std::ranges::count(m_assignments[node], name, &std::pair<QString, DiagramFormula>::first) > 0;
            if (access == Access::Definition && !isAssigned) {
                // Equal inputs are a boundary too.
                const bool copies = !run.inputs.empty() && random.chance(0.2);
                const DiagramValue value =
                    copies ? std::next(run.inputs.begin(), random.below(std::ssize(run.inputs)))->second
                           : random.pick(m_values);
                run.values[name] = run.inputs.try_emplace(name, value).first->second;
            }
        }
        for (const auto& [name, formula] : m_assignments[node]) {
            run.values[name] = formula(run.values);
            run.computed.insert(name);
        }
    }

    const FlowGraph& m_graph;
    std::vector<std::vector<int>> m_exits;
    std::vector<DiagramFormula> m_conditions;
    std::vector<std::vector<std::pair<QString, DiagramFormula>>> m_assignments;
    std::vector<DiagramValue> m_values;
    bool m_runnable = true;
};

/// Whether the run has the path's edges in order, and no other definition meanwhile. Other branches of a fork may come
/// between.
bool takes(const FlowGraph& graph, const std::vector<int>& run, const DefUsePath& path)
{
    const std::size_t toUse = path.edges.size() - (path.use == Access::Predicate ? 1 : 0);
    for (auto first = run.begin(); (first = std::find(first, run.end(), path.edges.front())) != run.end(); ++first) {
        std::size_t matched = 0;
        for (auto edge = first; edge != run.end(); ++edge) {
            const int awaited = graph.edges[path.edges[matched]].from;
            const bool strays = *edge != path.edges[matched] && graph.edges[*edge].from == awaited &&
                                graph.nodes[awaited].kind != FlowNode::Kind::Fork;
            matched += *edge == path.edges[matched] ? 1 : 0;
            if (matched == path.edges.size()) {
                return true;
            }
            if (strays || (matched < toUse && graph.nodes[graph.edges[*edge].to].defines(path.variable))) {
                break;
            }
        }
    }
    return false;
}

std::vector<int> shortestEdges(const FlowGraph& graph, int from, const std::function<bool(int)>& isGoal)
{
    const auto exits = graph.edgesFromEachNode();
    std::map<int, std::vector<int>> ways{{from, {}}};
    for (std::deque<int> queue{from}; !queue.empty(); queue.pop_front()) {
        if (isGoal(queue.front())) {
            return ways[queue.front()];
        }
        for (const int edge : exits[queue.front()]) {
            if (const auto [way, isNew] = ways.try_emplace(graph.edges[edge].to, ways[queue.front()]); isNew) {
                way->second.push_back(edge);
                queue.push_back(way->first);
            }
        }
    }
    return {};
}

} // namespace

DiagramTests diagramTests(const FlowGraph& graph, int mostPaths)
{
    const DefUsePaths found = defUsePaths(graph, mostPaths);
    const DiagramRunner runner(graph);
    DiagramTests result{.capped = found.capped, .runnable = runner.runnable()};
    for (const DefUsePath& path : found.paths) {
        std::vector<int> edges =
            shortestEdges(graph, 0, [&](int node) { return node == graph.edges[path.edges.front()].from; });
        std::ranges::copy(path.edges, std::back_inserter(edges));
        std::ranges::copy(shortestEdges(graph, graph.edges[edges.back()].to,
                                        [&](int node) { return graph.nodes[node].kind == FlowNode::Kind::End; }),
                          std::back_inserter(edges));
        result.tests.push_back({path, edges});
    }
    Random random(1);
    std::set<std::vector<int>> seen;
    for (qint64 effort = 1'000'000;
         result.runnable && effort > 0 && !std::ranges::all_of(result.tests, &DiagramTest::hasValues);) {
        const DiagramRunner::Run run = runner.run(random);
        effort -= std::ssize(run.edges) + 1;
        if (!run.ended || !seen.insert(run.edges).second) {
            continue;
        }
        for (DiagramTest& test : result.tests) {
            if (!test.hasValues && takes(graph, run.edges, test.path)) {
                test = {test.path, run.edges, true, run.inputs, run.values};
                std::erase_if(test.expected, [&](const auto& each) { return !run.computed.contains(each.first); });
            }
        }
    }
    return result;
}

} // namespace atlas

#pragma once

#include "base/Names.h"

#include <set>
#include <vector>

namespace atlas {

// The data flow graph of Jaffari and Yoo, "An Experimental Investigation into Data Flow Annotated-Activity
// Diagram-Based Testing" (2019).

/// A node's uses come before its definitions.
enum class Access { Predicate, Use, Calculation, Definition };
constexpr auto namesOf(Access)
{
    return std::array{"pu", "u", "cu", "d"};
}

struct FlowNode {
    enum class Kind { Start, Action, Decision, Merge, Fork, Join, End };

    Kind kind = Kind::Action;
    QString name;
    std::set<std::pair<int, Access>> accesses; ///< Variables, and what it does with them.
    QStringList assignments;                   ///< "Bill = 40", in a diagram that has them.

    bool defines(int variable) const { return accesses.contains({variable, Access::Definition}); }
    std::optional<Access> useOf(int variable) const;
};

struct FlowEdge {
    int from = 0;
    int to = 0;
    QString label;
    QString condition; ///< In a diagram. A decision takes its first edge whose condition holds or is empty.
};

struct FlowGraph {
    QString title;
    QStringList variables;
    std::vector<FlowNode> nodes{{FlowNode::Kind::Start, "Start"}};
    std::vector<FlowEdge> edges;

    int add(FlowNode node);
    std::vector<std::vector<int>> edgesFromEachNode() const;
};

/// A simple path from a definition to a use, with no other definition between. That of a predicate use goes on to one
/// of the decision's outcomes.
struct DefUsePath {
    int variable = 0;
    Access use = Access::Use;
    int useNode = 0;
    std::vector<int> edges;
    int rank = 0; ///< 0 for the shortest path between its ends.
};

struct DefUsePaths {
    std::vector<DefUsePath> paths;
    bool capped = false; ///< There are more. Every pair gets its shortest path before any gets its second.
};

DefUsePaths defUsePaths(const FlowGraph& graph, int most);

struct Anomaly {
    enum class Kind { NeverUsed, DefinedTwice, UsedBeforeDefined };

    Kind kind = Kind::NeverUsed;
    int variable = 0;
    int node = 0;
    int other = -1; ///< The second definition.

    bool operator==(const Anomaly&) const = default;
};
constexpr auto namesOf(Anomaly::Kind)
{
    return std::array{"never-used", "defined-twice", "used-before-defined"};
}

std::vector<Anomaly> findAnomalies(const FlowGraph& graph);

QString describe(const FlowGraph& graph, const Anomaly& anomaly);

/// "Calculate bill → Usage > 0 [yes] → Basic amount".
QString describeEdges(const FlowGraph& graph, const std::vector<int>& edges);
QString describe(const FlowGraph& graph, const DefUsePath& path);

/// "d(Bill, Usage)", one for each kind of access that the node has.
QStringList stereotypesOf(const FlowGraph& graph, const FlowNode& node);

} // namespace atlas

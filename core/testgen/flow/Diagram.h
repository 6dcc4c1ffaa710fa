#pragma once

#include "testgen/flow/FlowGraph.h"
#include "testgen/flow/Formula.h"

namespace atlas {

/// Reads a PlantUML activity diagram whose actions carry <<d(x)>>, <<u(x)>> and <<cu(x)>>. A decision has a predicate
/// use of each variable that it names. Anything faulty is BadInput that names `source` and the line.
FlowGraph parseDiagram(const QString& text, const QString& source);

struct DiagramTest {
    DefUsePath path;
    std::vector<int> edges; ///< From the start to an end, by way of the path.
    bool hasValues = false;
    DiagramValues inputs;
    DiagramValues expected; ///< Of the variables that the diagram computes.
};

struct DiagramTests {
    std::vector<DiagramTest> tests;
    bool capped = false;
    /// Every condition is a formula, so a path without values is one that no input tried can take.
    bool runnable = false;
};

/// A test for each def-use path. Values are found by running the diagram on numbers near its own.
DiagramTests diagramTests(const FlowGraph& graph, int mostPaths);

} // namespace atlas

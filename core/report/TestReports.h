#pragma once

#include "testgen/Replay.h"
#include "testgen/flow/Diagram.h"

namespace atlas {

QByteArray junitOf(const Suite& suite, const std::vector<TestResult>& results);

/// An activity diagram, with each node's stereotypes.
QByteArray plantUmlOf(const FlowGraph& graph);

/// Who does what with each variable, and the anomalies.
QString describeFlow(const FlowGraph& graph);

QString describe(const FlowGraph& graph, const DiagramTests& tests);
QByteArray jsonOf(const FlowGraph& graph, const DiagramTests& tests);

} // namespace atlas

#pragma once

#include "testgen/flow/Diagram.h"

namespace atlas {

/// An activity diagram, with each node's stereotypes.
QByteArray plantUmlOf(const FlowGraph& graph);

/// Who does what with each variable, and the anomalies.
QString describeFlow(const FlowGraph& graph);

QString describe(const FlowGraph& graph, const DiagramTests& tests);
QByteArray jsonOf(const FlowGraph& graph, const DiagramTests& tests);

} // namespace atlas

#pragma once

#include "model/Atlas.h"
#include "testgen/flow/FlowGraph.h"

namespace atlas {

/// The model without what an app shows of its user: the labels of list rows, the titles of screens that a row opens,
/// and e-mail addresses and long numbers wherever the app showed them. The app's own wording stays, as do the values
/// that we typed. Indexes and ids are unchanged.
Atlas withoutContent(const Atlas& atlas);

/// The same for the data flow of that model.
FlowGraph withoutContent(FlowGraph graph, const Atlas& atlas);

} // namespace atlas

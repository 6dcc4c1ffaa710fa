#pragma once

#include "testgen/Machine.h"
#include "testgen/flow/Displays.h"

namespace atlas {

/// The model as an activity diagram whose variables are its inputs. Each screen is an action, followed by one that
/// fills it in and by a decision for each control that has a guard.
struct ModelFlow {
    FlowGraph graph;
    std::vector<InputRef> inputs;           ///< For each variable.
    std::vector<TransitionRef> transitions; ///< For each edge; most edges stand for none.
    std::vector<Display> displays;
};

ModelFlow modelFlow(const Machine& machine, const std::vector<FlowCorrection>& corrections);

} // namespace atlas

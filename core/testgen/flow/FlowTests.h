#pragma once

#include "testgen/Draft.h"
#include "testgen/flow/Corrections.h"

namespace atlas {

/// Covers the model's def-use paths, and expects the values that the session saw.
void addFlowTests(Draft& draft, const std::vector<FlowCorrection>& corrections, int mostPaths);

} // namespace atlas

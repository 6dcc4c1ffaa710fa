#pragma once

#include "testgen/Knowledge.h"
#include "testgen/Replay.h"

namespace atlas {

class Exploration;

/// Tests that submit each form with values that can be told apart, and then visit the screens behind it.
Suite probeSuite(const Knowledge& knowledge);

/// Runs such a suite and adds its steps to the session that it was made from, for data flow to be inferred from.
std::vector<TestResult> runProbes(const Suite& probes, Exploration& exploration, Device& device, const Secrets& secrets,
                                  ReplayOptions options, const std::function<void(const TestResult&)>& finished = {});

} // namespace atlas

#pragma once

#include "testgen/Knowledge.h"
#include "testgen/Replay.h"

namespace atlas {

class Exploration;

/// The first round of probes. They submit each form with values that can be told apart and visit the screens behind
/// it, begin the search for limits of length, and, where the app's data may be erased, look for what it keeps.
Suite probeSuite(const Knowledge& knowledge, Reset reset);

/// Runs those, then the rounds that follow from them, and adds the steps to the session for data flow to be inferred
/// from.
std::vector<TestResult> runProbes(Exploration& exploration, Device& device, const Secrets& secrets,
                                  ReplayOptions options, const std::function<void(const TestResult&)>& finished = {});

} // namespace atlas

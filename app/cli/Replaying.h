#pragma once

#include "Subcommand.h"
#include "testgen/Replay.h"

namespace atlas::cli {

// What the subcommands that run tests on a device have in common.

void declareReplayOptions(Arguments& arguments);

using TestRunner =
    std::function<void(Device&, const Secrets&, const ReplayOptions&, const std::function<void(const TestResult&)>&)>;

/// Opens the device that the arguments and the suite name, and calls `run` with it, on another thread. Each result is
/// printed and added to `results`, which keeps what had finished if the run is interrupted.
void runOnDevice(const Arguments& arguments, const Suite& suite, std::vector<TestResult>& results,
                 const TestRunner& run);

} // namespace atlas::cli

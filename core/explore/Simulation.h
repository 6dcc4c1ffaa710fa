#pragma once

#include "explore/Exploration.h"
#include "explore/Secrets.h"

namespace atlas {

/// Runs an exploration to its end on one thread, on devices whose clocks are simulated. The device that is furthest
/// behind goes next, as if they ran side by side. `goOn` is asked after each step. Returns the time that passed.
Duration simulate(Exploration& exploration, std::span<Device* const> devices, const Secrets& secrets,
                  const std::function<bool()>& goOn = {});

} // namespace atlas

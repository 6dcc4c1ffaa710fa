#pragma once

#include "explore/Exploration.h"
#include "explore/Secrets.h"

namespace atlas::study {

/// Taps, toggles and types at random, one widget at a time and with no dictionary, until `goOn`, which is asked after
/// each step, says no. Unlike Android's Monkey it always hits a widget, and it keeps to the setup's limits.
void tapAtRandom(Exploration& exploration, Device& device, const Secrets& secrets, const std::function<bool()>& goOn);

} // namespace atlas::study

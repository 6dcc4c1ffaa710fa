#pragma once

#include "testgen/Draft.h"

namespace atlas {

/// For each action that may write, a test that visits the screens likeliest to show it, before and after. For each
/// switch, one that flips it and opens its screen again, both ways.
void addStoreProbes(Draft& draft);

/// Runs again what showed an effect only once.
void addEffectRepeats(Draft& draft);

} // namespace atlas

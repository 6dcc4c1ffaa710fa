#pragma once

#include "model/Atlas.h"
#include "virtual/Truth.h"

namespace atlas::study {

/// Whether the guard holds for exactly the options that a true condition over options does.
bool isEquivalent(const TransitionGuard& guard, const Atlas& atlas, const virt::TrueCondition& condition,
                  const virt::TrueScreen& screen);

} // namespace atlas::study

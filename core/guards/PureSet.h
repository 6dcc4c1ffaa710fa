#pragma once

#include "guards/Points.h"

namespace atlas::guards {

/// A large part of `wanted` that one box holds with no other point of `remaining`. Empty if none is found.
Bits largePureSet(const Points& points, const Bits& wanted, const Bits& remaining);

} // namespace atlas::guards

#pragma once

#include "sampling/Space.h"

#include <span>

namespace atlas {

/// Each constraint is the terms that it forbids. Returns the ascending indices of some that together allow no row,
/// none of which can be spared; empty if there is a row.
std::vector<int> findContradiction(std::span<const Factor> factors, std::span<const std::vector<Term>> constraints);

} // namespace atlas

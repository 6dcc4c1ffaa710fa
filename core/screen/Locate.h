#pragma once

#include "screen/Page.h"

#include <span>

namespace atlas {

/// For each known widget of a screen, its index in a later page of that screen, or -1 where it is not in sight.
/// No two get the same index. It survives typed text that hides a placeholder, missing and repeated ids, scrolling,
/// moved bounds, and widgets that came or went.
std::vector<int> locateInputs(std::span<const Input> known, const Page& page);
std::vector<int> locateActions(std::span<const Action> known, const Page& page);

} // namespace atlas

#pragma once

#include "base/Clock.h"
#include "sampling/Space.h"

#include <cstdint>
#include <optional>
#include <span>

namespace atlas {

/// How long to go on shrinking the first array. The search stops early at a lower bound.
struct Effort {
    std::uint64_t seed = 0;
    /// A limit that gives the same array on every machine. One unit is roughly a millisecond.
    int work = 0;
    /// When set, the clock is the limit instead.
    std::optional<Duration> time;
    std::stop_token stop;
};

/// The rows to add to `done` so that the space is covered. Contradictory constraints and too many combinations are
/// BadInput.
std::vector<Row> coveringArray(const Space& space, const Effort& effort, std::span<const Row> done = {});

} // namespace atlas

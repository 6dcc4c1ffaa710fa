#pragma once

#include "sampling/CoveringArray.h"

#include <limits>
#include <memory>

namespace atlas {

/// What a search may spend. Searches count their steps, of a few nanoseconds each, so that a limit on work is the same
/// on every machine. Whatever a share spends, its parent has spent too.
class SearchBudget {
public:
    static constexpr std::int64_t stepsPerWorkUnit = 200'000;

    explicit SearchBudget(const Effort& effort);

    /// A fraction of what is left.
    SearchBudget share(double fraction) const;

    SearchBudget atMost(std::int64_t steps) const;

    /// Returns whether any is left. A stop throws Interrupted.
    bool spend(std::int64_t steps);

    bool isLeft() const;

private:
    struct Meter;

    std::shared_ptr<Meter> m_meter;
    std::int64_t m_end = 0; ///< In steps, or in microseconds if the clock is the limit.
    std::int64_t m_lastStep = std::numeric_limits<std::int64_t>::max() / 2;
};

} // namespace atlas

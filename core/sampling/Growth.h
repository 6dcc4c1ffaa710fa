#pragma once

#include "base/Random.h"
#include "sampling/Problem.h"

#include <stop_token>

namespace atlas {

/// Covers the problem greedily, a column at a time, as IPOG does. It starts from `rows`, which may have open columns
/// and must be completable. A stop throws Interrupted.
std::vector<Row> growArray(Problem& problem, std::vector<Row> rows, Random& random, const std::stop_token& stop);

} // namespace atlas

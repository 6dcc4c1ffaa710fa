#pragma once

#include "base/Random.h"
#include "sampling/Problem.h"
#include "sampling/SearchBudget.h"

namespace atlas {

/// Drops a row, changes cells until the others cover the problem again, and repeats. Returns the last complete array
/// when the budget is spent or the lower bound is reached.
std::vector<Row> shrinkArray(Problem& problem, std::vector<Row> rows, Random& random, SearchBudget budget);

} // namespace atlas

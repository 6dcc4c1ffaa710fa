#pragma once

#include "base/Random.h"
#include "sampling/Space.h"

#include <set>
#include <span>

/// Coverage by brute force, sharing no code with the generator.
namespace atlas::test {

/// A row with noValue in the factors that are no part of it.
using Combination = Row;

std::vector<Row> everyRow(const Space& space);

/// It is not forbidden, and has at most one invalid value.
bool isAllowed(const Space& space, const Row& row);

std::set<Combination> combinationsOf(const Space& space, std::span<const Row> rows);

/// Small enough to enumerate, with invalid values, groups and constraints. At most one factor has no valid value.
Space randomSpace(Random& random);

/// Any values at all, and some noValue.
Row randomPartialRow(const Space& space, Random& random);

} // namespace atlas::test

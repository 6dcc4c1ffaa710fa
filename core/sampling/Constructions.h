#pragma once

#include "sampling/FiniteField.h"
#include "sampling/Space.h"

#include <span>

namespace atlas {

/// One coefficient for each unit of strength.
using FieldVector = std::vector<int>;

/// A row for each point of the vectors' space, holding its dot product with each column's vector. Columns with
/// independent vectors show every tuple once. Values past a column's size, and columns with no vector, are left open.
std::vector<Row> linearRows(const FiniteField& field, std::span<const FieldVector> vectors, std::span<const int> sizes);

/// Rows to grow an array from: the best that a formula gives for these descending sizes, which may be none. They
/// ignore constraints, and number fewer than `rowsToBeat`.
std::vector<Row> constructedRows(std::span<const int> sizes, int strength, int rowsToBeat);

} // namespace atlas

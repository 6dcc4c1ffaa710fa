#include "sampling/Space.h"

#include <algorithm>

namespace atlas {

bool satisfies(const Row& row, const Term& term)
{
    return std::ranges::all_of(
        term, [&](const Literal& literal) { return std::ranges::binary_search(literal.values, row[literal.factor]); });
}

} // namespace atlas

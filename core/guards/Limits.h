#pragma once

#include "guards/Points.h"

namespace atlas::guards {

/// Allows about as many rows as would fill so many covering arrays. Every trial counts towards the limit, so questions
/// end whatever the app does.
bool mayAskMore(const Points& points, int arrays);

/// The row has been run so often that once more can teach nothing.
bool wornOut(const Points& points, const Row& row);

/// The values, and pairs of values, that no row has had although the space is said to be covered. The app does not
/// take them, as when one field resets another, so asking for them would never be answered.
std::vector<Term> untaken(const Points& points);

} // namespace atlas::guards

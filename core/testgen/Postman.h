#pragma once

#include <compare>
#include <vector>

namespace atlas {

struct Road {
    int from = 0;
    int to = 0;
    int length = 0;

    auto operator<=>(const Road&) const = default;
};

/// The length of the required roads, plus the least that further roads must add for every place to be left as often as
/// it is entered. No round trip over all the required roads is shorter.
int postmanBound(int places, const std::vector<Road>& required, const std::vector<Road>& roads);

} // namespace atlas

#pragma once

#include <compare>
#include <vector>

namespace atlas {

struct Street {
    int from = 0;
    int to = 0;
    int length = 0;

    auto operator<=>(const Street&) const = default;
};

/// The length of the required streets, plus the least that further streets must add for every place to be left as often
/// as it is entered. No round trip over all the required streets is shorter.
int postmanBound(int places, const std::vector<Street>& required, const std::vector<Street>& streets);

} // namespace atlas

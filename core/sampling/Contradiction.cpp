#include "sampling/Contradiction.h"

#include "sampling/Slice.h"

#include <algorithm>

namespace atlas {

std::vector<int> findContradiction(std::span<const Factor> factors, std::span<const std::vector<Term>> constraints)
{
    const std::vector<Slice> slices = Slice::allOf(factors);
    std::vector<int> culprits;
    const auto culpritsContradictFirst = [&](int count) {
        std::vector<Term> forbidden;
        for (int index = 0; index < std::ssize(constraints); ++index) {
            if (index < count || std::ranges::binary_search(culprits, index)) {
                forbidden.insert(forbidden.end(), constraints[index].begin(), constraints[index].end());
            }
        }
        return std::ranges::none_of(slices, [&](const Slice& slice) { return slice.constraints(forbidden).hasRow(); });
    };

    int suspects = static_cast<int>(constraints.size());
    if (!culpritsContradictFirst(suspects)) {
        return {};
    }
    // The last constraint of the shortest contradictory prefix is a culprit, and the others lie before it.
    while (!culpritsContradictFirst(0)) {
        int innocent = 0;
        while (suspects - innocent > 1) {
            const int middle = (innocent + suspects) / 2;
            (culpritsContradictFirst(middle) ? suspects : innocent) = middle;
        }
        culprits.insert(culprits.begin(), --suspects);
    }
    return culprits;
}

} // namespace atlas

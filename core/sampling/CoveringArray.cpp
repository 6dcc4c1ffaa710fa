#include "sampling/CoveringArray.h"

#include "sampling/Growth.h"
#include "sampling/Requirements.h"

namespace atlas {

std::vector<Row> coveringArray(const Space& space, const Effort& effort, std::span<const Row> done)
{
    Requirements requirements(space);
    for (const Row& row : done) {
        requirements.cover(row);
    }
    Random random(effort.seed);
    std::vector<Row> rows;
    for (auto& [slice, problem] : requirements.parts()) {
        for (const Row& row : growArray(problem, {}, random, effort.stop)) {
            rows.push_back(slice.toFactors(row));
        }
    }
    return rows;
}

} // namespace atlas

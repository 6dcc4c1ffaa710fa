#pragma once

#include "model/ScreenRecord.h"

#include <map>

namespace atlas {

/// An attempt as a form sees it.
struct Sample {
    const Attempt* attempt = nullptr;
    Row row; ///< A class for each of the form's factors.
    std::uint64_t outcome = 0;
};

inline std::map<Row, std::vector<const Sample*>> groupByRow(std::span<const Sample> samples)
{
    std::map<Row, std::vector<const Sample*>> groups;
    for (const Sample& sample : samples) {
        groups[sample.row].push_back(&sample);
    }
    return groups;
}

} // namespace atlas

#pragma once

#include "guards/Labels.h"

namespace atlas::guards {

struct Rule {
    Box box;
    int label = 0;
};

/// A short if/else-if chain that explains the points. The last rule has no condition.
std::vector<Rule> fitRules(const Points& points, const Labels& labels);

} // namespace atlas::guards

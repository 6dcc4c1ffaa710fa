#pragma once

#include "explore/Work.h"

namespace atlas {

/// Earlier steps to do again, in order, after a launch.
struct Script {
    std::deque<Work> steps;
    QString tag; ///< Of a crash's replay, which the journal counts by it.
};

/// The run that ended with `step`, without the steps that did nothing.
Script scriptUpTo(const Model& model, int step);

} // namespace atlas

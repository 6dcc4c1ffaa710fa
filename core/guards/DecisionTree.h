#pragma once

#include "guards/Learner.h"
#include "guards/Points.h"

namespace atlas::guards {

/// The thesis's Algorithm 6.
Lesson learnByTrees(const Points& points, bool ask);

} // namespace atlas::guards

#pragma once

#include "guards/Learner.h"
#include "guards/Points.h"

namespace atlas::guards {

Lesson learnAdaptively(const Points& points, bool ask);

} // namespace atlas::guards

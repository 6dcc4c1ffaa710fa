#pragma once

#include "testgen/Replay.h"

namespace atlas {

QByteArray junitOf(const Suite& suite, const std::vector<TestResult>& results);

} // namespace atlas

#pragma once

#include "testgen/Draft.h"

namespace atlas {

/// A test for each list whose rows open a screen that says what they said.
void addEchoTests(Draft& draft);

} // namespace atlas

#pragma once

#include "testgen/Draft.h"

namespace atlas {

// A form that refuses a short or a long text and takes another has a limit somewhere between the two.

/// One round of a binary search for each such limit: tests that try the length halfway. None once all are found.
void addLengthProbes(Draft& draft);

/// A test on each side of every limit that was found.
void addLengthTests(Draft& draft);

} // namespace atlas

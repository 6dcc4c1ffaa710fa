#pragma once

#include "workspace/Events.h"

namespace atlas::cli {

/// What a run found, what it did not reach, and what would help.
QString summaryOf(const Atlas& atlas, const Setup& setup, RunEnd::Reason reason);

} // namespace atlas::cli

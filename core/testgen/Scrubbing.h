#pragma once

#include "testgen/Suite.h"

namespace atlas {

/// The suite without what its screens showed of the phone's owner, as far as its tests run without that.
Suite withoutContent(Suite suite);

} // namespace atlas

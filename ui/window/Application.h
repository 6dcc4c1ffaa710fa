#pragma once

#include "common/Theme.h"

namespace atlas {

/// Gives the application its settings, icon, plurals and remembered theme. Call it before making the window.
void prepareApplication();

Theme rememberedTheme();
void chooseTheme(Theme theme);

} // namespace atlas

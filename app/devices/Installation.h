#pragma once

#include "adb/Transport.h"
#include "apk/AppFiles.h"

namespace atlas {

/// Installs or updates the app with all its parts. It never uninstalls, so it never erases an installed app's data.
void installApp(Transport& transport, const AppFiles& app);

} // namespace atlas

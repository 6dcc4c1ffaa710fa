#pragma once

#include "android/Packages.h"
#include "apk/AppFiles.h"
#include "apk/Inventory.h"

namespace atlas {

class Failure;

/// Whether `installApp` failed because the installed app is newer or has another signature.
bool isClash(const Failure& failure);

/// Installs or updates the app with all its parts. It never uninstalls, so it never erases an installed app's data.
void installApp(Transport& transport, const AppFiles& app);

/// Pulls the installed app's base APK. One that cannot be pulled or read is BadInput or Blocked.
Inventory pullInventory(Transport& transport, const UserPackage& package);

} // namespace atlas

#pragma once

#include "android/Packages.h"
#include "apk/AppFiles.h"
#include "apk/Inventory.h"

namespace atlas {

class Failure;

/// Installs or updates one app from all its parts, and grants it nothing. It never erases an installed app's data.
void installApks(Transport& transport, const QStringList& paths);
void installApp(Transport& transport, const AppFiles& app);

/// Whether installing failed because the installed app is newer or has another signature.
bool isClash(const Failure& failure);

/// This erases the app's data, for all of the phone's users.
void uninstallApp(Transport& transport, const QString& package);

/// False when it was not installed.
bool removeResidentDriver(Transport& transport);

/// Pulls the installed app's base APK. One that cannot be pulled or read is BadInput or Blocked.
Inventory pullInventory(Transport& transport, const UserPackage& package);

} // namespace atlas

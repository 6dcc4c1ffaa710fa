#pragma once

#include "adb/Transport.h"
#include "android/Dumpsys.h"

namespace atlas {

inline constexpr auto launcherIntent = "-a android.intent.action.MAIN -c android.intent.category.LAUNCHER";

PackageInfo readPackage(Transport& transport, const QString& package);

/// Runs `pm VERB PACKAGE PERMISSION` and ignores a refusal, since some permissions cannot be changed.
void changePermission(Transport& transport, const QString& verb, const QString& package, const QString& permission);

bool isResidentInstalled(Transport& transport);

} // namespace atlas

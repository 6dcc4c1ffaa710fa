#pragma once

#include "adb/Transport.h"
#include "android/Dumpsys.h"

namespace atlas {

inline constexpr auto launcherIntent = "-a android.intent.action.MAIN -c android.intent.category.LAUNCHER";

/// A package as one of the phone's users has it. Left to itself, `pm` acts on the owner's copy, whoever is in front.
struct UserPackage {
    QString name;
    int user = 0;

    /// For the end of a command of `pm` or `am`.
    QString arguments() const;
};

/// The user whose screen is showing.
int currentUser(Transport& transport);

PackageInfo readPackage(Transport& transport, const UserPackage& package);

/// Runs `pm VERB PACKAGE PERMISSION` and ignores a refusal, since some permissions cannot be changed.
void changePermission(Transport& transport, const QString& verb, const UserPackage& package, const QString& permission);

/// The packages that can be launched, sorted.
QStringList installedApps(Transport& transport);

bool isResidentInstalled(Transport& transport);

} // namespace atlas

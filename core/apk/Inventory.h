#pragma once

#include "apk/Manifest.h"

class QJsonObject;

namespace atlas {

struct AppMethod {
    QString className; ///< As in com.shop.Cart$Item.
    QString name;
    QString descriptor; ///< As in (I)V.
    QString sourceFile;
    int line = 0;         ///< 0 when the app does not say.
    QStringList keywords; ///< Those of `instrument --label` that its instructions hold.

    bool operator==(const AppMethod&) const = default;
};

/// What an app declares, and all that there is to cover in it.
struct Inventory {
    std::vector<DeclaredActivity> activities;

    /// Those that report when they run, each by its place here. Empty unless the app is instrumented.
    std::vector<AppMethod> methods;
    int unwatchedMethods = 0; ///< In dex files that had no room for probes.

    QString package;
    QString launcher;
    QStringList permissions;

    /// Tells this app's reports from those of any other instrumented app or version.
    int build() const;

    bool operator==(const Inventory&) const = default;
};

/// The entry in which an instrumented APK carries its inventory.
inline constexpr auto inventoryEntry = "droidatlas/inventory.json";

/// With no methods.
Inventory inventoryOf(const AppManifest& manifest);

/// The part of `toJson` that comes from the manifest.
QJsonObject declarationsJson(const Inventory& inventory);
QJsonObject toJson(const Inventory& inventory);
Inventory inventoryFromJson(const QJsonObject& json);

} // namespace atlas

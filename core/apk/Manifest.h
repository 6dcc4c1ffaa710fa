#pragma once

#include <QStringList>

#include <array>
#include <vector>

namespace atlas {

enum class LaunchMode { Standard, SingleTop, SingleTask, SingleInstance, SingleInstancePerTask };
constexpr auto namesOf(LaunchMode)
{
    return std::array{"standard", "singleTop", "singleTask", "singleInstance", "singleInstancePerTask"};
}

struct DeclaredActivity {
    QString name; ///< Fully qualified.
    LaunchMode launchMode = LaunchMode::Standard;
    QStringList aliases; ///< Other names under which Android may report it.

    bool operator==(const DeclaredActivity&) const = default;
};

/// What an APK's AndroidManifest.xml declares.
struct AppManifest {
    QString package;
    QString split;    ///< Empty for a whole app, and for the base of a split one.
    QString launcher; ///< The first activity that the home screen offers, if any.
    std::vector<DeclaredActivity> activities;
    QStringList permissions;
};

/// Reads what `aapt2 dump xmltree` prints.
AppManifest parseManifest(const QString& xmlTree);

} // namespace atlas

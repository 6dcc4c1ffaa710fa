#pragma once

#include "device/Crash.h"

#include <QMap>

#include <optional>
#include <vector>

// Pure parsers of what Android's tools print. Text that they do not understand gives an empty answer.

namespace atlas {

struct Component {
    QString package;
    QString activity; ///< Fully qualified.

    /// From "com.shop/.Main" or "com.shop/com.shop.Main"; empty for anything else.
    static Component parse(const QString& text);

    bool isEmpty() const { return package.isEmpty(); }
    QString text() const { return package + '/' + activity; }
    bool operator==(const Component&) const = default;
};

/// Every line of `text` that is a component and nothing else, as `cmd package` lists them.
std::vector<Component> parseComponentLines(const QString& text);

struct ErrorDialog {
    CrashKind kind = CrashKind::Java;
    QString process;
};

/// Where input goes on the main display.
struct Focus {
    QString window;      ///< A component for an activity's windows, free text for others, empty in a transition.
    Component component; ///< The window's, or else that of the activity under it.

    /// The package that gets key events. Empty when the system's own windows or none do.
    QString inputOwner() const;

    /// Stricter than `inputOwner`: no other window lies over the package's activity and takes its keys.
    bool belongsTo(const QString& package) const;

    std::optional<ErrorDialog> errorDialog() const;
};

/// From `dumpsys window`, with `windows` or `displays`.
Focus parseFocus(const QString& text);

/// From `dumpsys window`.
bool parseLocked(const QString& text);

/// From `dumpsys input_method`: whether a keyboard is on the screen, so that Back would only hide it.
bool parseKeyboardShown(const QString& text);

struct StackedActivity {
    Component component;
    int task = 0;
};

/// From `dumpsys activity activities`: top first, without those that are finishing.
std::vector<StackedActivity> parseBackStack(const QString& text);

struct LaunchResult {
    bool started = false;
    bool keptOldState = false; ///< An existing task came to the front instead.
    Component component;
    QString error;
};

/// From `am start -W`.
LaunchResult parseLaunch(const QString& text);

struct PermissionState {
    bool granted = false;
    bool fixed = false; ///< Android no longer asks the user about it.

    bool operator==(const PermissionState&) const = default;
};

using Permissions = QMap<QString, PermissionState>;

struct PackageInfo {
    bool installed = false;
    QString versionName; ///< Its first word.
    std::vector<Component> launchers;
    Permissions permissions; ///< The user's runtime permissions. Before API 29 a denied one may be missing.
};

/// From `dumpsys package PACKAGE`.
PackageInfo parsePackage(const QString& text, const QString& package, int user = 0);

/// Whether a process is the package's main one or one of its "package:name" ones.
bool isProcessOf(const QString& process, const QString& package);

} // namespace atlas

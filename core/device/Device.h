#pragma once

#include "base/Clock.h"
#include "device/Crash.h"
#include "screen/Tree.h"

#include <memory>
#include <span>
#include <variant>

namespace atlas {

struct Inventory;

namespace gesture {

struct Tap {
    QPoint at;
};

struct LongPress {
    QPoint at;
};

/// Slow enough not to fling.
struct Swipe {
    QPoint from;
    QPoint to;
};

/// Replaces the whole value of the field at `at`.
struct Type {
    QPoint at;
    QString text;
    int oldLength = 0;   ///< No less than the number of characters that the field holds.
    bool secret = false; ///< Typed only while the app has the focus, and kept out of every message.
};

/// The keyboard's action key, in the field at `at`.
struct Enter {
    QPoint at;
};

/// Goes back in the app; it never merely hides the keyboard.
struct Back {};

} // namespace gesture

using Gesture =
    std::variant<gesture::Tap, gesture::LongPress, gesture::Swipe, gesture::Type, gesture::Enter, gesture::Back>;

enum class Foreground {
    App,
    PermissionDialog, ///< The system asks on the app's behalf.
    OtherApp,         ///< The launcher included.
    Unreadable,       ///< The app is in front but gave no tree, as when it never goes idle.
};

/// What an instrumented app has reported.
struct Hits {
    int build = 0;            ///< Of the Inventory that numbers the methods.
    std::vector<int> methods; ///< Sorted.
    int lostLines = 0;        ///< Reports that the log dropped.
};

struct Observation {
    Foreground foreground = Foreground::App;
    Tree tree;
    QString package;
    QString activity;           ///< Fully qualified.
    QStringList backStack;      ///< The app's activities, top first; filled only on request.
    QString toast;              ///< Raised since the last observation.
    std::vector<Crash> crashes; ///< Of this app, since the last observation.

    /// Something that is not the app's doing came between (the lock screen, another app's dialog, a driver that
    /// died), so the gestures since the last observation may not all have reached the app.
    bool disturbed = false;

    Hits hits; ///< Since the last observation, once the inventory has been read.
};

enum class Reset { Keep, Clear };
constexpr auto namesOf(Reset)
{
    return std::array{"keep", "clear"};
}

struct DeviceInfo {
    QString serial;
    QString model;
    int apiLevel = 0;
    bool physical = true; ///< Not known to be an emulator or a virtual phone.
    QString driver;
    bool seesToasts = false;
    bool typesUnicode = false;
};

/// One app on one device. Calls block, come from the thread that made the device, and throw Failure.
class Device {
public:
    virtual ~Device() = default;

    virtual DeviceInfo info() const = 0;
    virtual Clock& clock() = 0;

    /// Stops the app and launches it again.
    virtual void restart(Reset reset) = 0;

    /// Carries out the gestures in order. The keyboard is never left in the way of the next one.
    virtual void perform(std::span<const Gesture> gestures) = 0;

    /// The screen once it has stopped changing, with the keyboard hidden, the phone unlocked, and the system's crash
    /// or hang dialog closed.
    virtual Observation observe() = 0;

    /// Whether the app has the input focus now. Much cheaper than observing.
    virtual bool hasFocus() = 0;

    /// A PNG; empty where the app forbids screenshots.
    virtual QByteArray screenshot() = 0;

    /// Fetches the app's APK and reads what there is to cover. Null when that cannot be done.
    virtual std::shared_ptr<const Inventory> readInventory() { return nullptr; }
};

} // namespace atlas

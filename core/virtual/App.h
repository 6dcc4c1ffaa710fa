#pragma once

#include "device/Crash.h"
#include "virtual/Frame.h"
#include "virtual/Truth.h"

namespace atlas::virt {

struct Manifest {
    QString package;
    QString name;
    QString launchActivity; ///< Fully qualified, as are `activities`.
    QStringList activities;
    QStringList permissions; ///< Those that it asks for at run time.
    unsigned colour = 0x3F51B5;
    bool instrumented = false; ///< It logs the methods that it runs.
};

/// What an app asks of the system.
struct AppEvent {
    enum class Kind { Toast, Crash, OpenApp };

    Kind kind = Kind::Toast;
    Duration at{};
    QString text; ///< The toast, or the other app's package.
    Crash crash;
};

/// The state of the window in front.
struct WindowState {
    bool popup = false;    ///< A menu or drop-down, whose window is not named after the activity.
    bool secure = false;   ///< Forbids screenshots.
    bool restless = false; ///< Changes more than once a second, so it is never idle.
};

/// An installed app. A System drives it; tests and scorers read its truth.
class App {
public:
    virtual ~App() = default;

    virtual const Manifest& manifest() const = 0;

    /// Lets timers run up to the device time `now`.
    virtual void advance(Duration now) = 0;

    virtual void launch() = 0;
    virtual void stop() = 0;
    virtual void clearData() = 0;

    /// It has a window. The calls from here to `setText` need one.
    virtual bool running() const = 0;

    /// The window in front, valid until the next call that is not const.
    virtual const Frame& frame() = 0;

    /// The windows that show through behind it, lowest first.
    virtual std::vector<Frame> backdrop() const { return {}; }
    virtual WindowState window() const { return {}; }

    /// Fully qualified, top first.
    virtual QStringList activities() const = 0;

    virtual void tap(QPoint at) = 0;
    virtual void longPress(QPoint at) = 0;
    virtual void swipe(QPoint from, QPoint to) = 0;
    virtual void back() = 0;

    /// The keyboard's action key.
    virtual void enter() {}

    /// What a field of the frame really holds.
    virtual QString textOf(int node) = 0;

    /// Replaces a field's text, subject to its filters, or moves a slider. False for any other node.
    virtual bool setText(int node, const QString& text) = 0;

    /// The permission that the app is waiting for, if any.
    virtual QString wantedPermission() const { return {}; }

    /// Grants or revokes a permission, which also answers a request for it.
    virtual void setPermission(const QString& /*permission*/, bool /*granted*/) {}
    virtual bool hasPermission(const QString& /*permission*/) const { return false; }

    virtual std::vector<AppEvent> takeEvents() = 0;

    /// The methods run since the last call: a true screen's index as it opens, and after those a true transition's.
    virtual std::vector<int> takeHits() { return {}; }

    virtual const Truth& truth() const = 0;
    virtual const Ledger& ledger() const = 0;

    /// The true screen that is showing, or that owns the open picker; -1 when the app is not running.
    virtual int currentScreen() const = 0;

    /// The data that survives a restart.
    virtual QMap<QString, QString> storedState() const { return {}; }
};

} // namespace atlas::virt

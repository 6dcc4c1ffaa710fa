#pragma once

#include "base/Shared.h"
#include "device/Device.h"
#include "screen/Page.h"

#include <cstdint>

namespace atlas {

constexpr auto namesOf(Foreground)
{
    return std::array{"app", "permission-dialog", "other-app", "unreadable"};
}

/// Numbers the distinct observations of a session, from 1.
enum class ViewId : qint64 { None = 0 };

/// An observation as it is stored: free of secrets, and with no tree where another app was in front.
struct View {
    Foreground foreground = Foreground::App;
    QString package;
    QString activity;
    QStringList backStack;
    Tree tree;
};

/// Where the model gets the views that steps refer to.
class ViewSource {
public:
    virtual ~ViewSource() = default;

    virtual View view(ViewId id) = 0;

    /// Views of one shape teach the model the same, so it reads only the first. 0 when the shape is not known.
    virtual std::uint64_t shape(ViewId id) = 0;
    virtual void rememberShape(ViewId id, std::uint64_t shape) = 0;
};

/// One input at the moment of an action.
struct Setting {
    enum class State {
        Untouched, ///< We asked nothing of it.
        Held,      ///< Read back after setting.
        Hidden,    ///< Absent or disabled, so it could not be set.
        Unknown,   ///< Set, but not read back.
    };

    QString input; ///< Its locator's key.
    State state = State::Untouched;
    QString wanted;
    QString held;
    QString found;       ///< What a toggle or choice showed before we touched it.
    QString className;   ///< The class that `wanted` stood for.
    QString secret;      ///< When set, the name of the value; `wanted` and `held` are empty.
    QStringList options; ///< What a drop-down listed when it was opened.

    bool operator==(const Setting&) const = default;
};
constexpr auto namesOf(Setting::State)
{
    return std::array{"untouched", "held", "hidden", "unknown"};
}

enum class Origin { Explorer, Navigation, Login, User, Reproduction };
constexpr auto namesOf(Origin)
{
    return std::array{"explorer", "navigation", "login", "user", "reproduction"};
}

/// A row of values, the action that followed, and what came of it.
struct Step {
    enum class Result {
        Done,
        Disabled,  ///< The control was there but not enabled.
        Missing,   ///< The control was not there.
        Diverted,  ///< The form went away while it was being filled.
        Discarded, ///< Something came in between, so the step teaches nothing.
    };

    QString device;
    Origin origin = Origin::Explorer;
    ActionKind kind = ActionKind::Launch;
    QString action;            ///< Its locator's key.
    Reset reset = Reset::Keep; ///< Of a launch.
    std::vector<Shared<Setting>> settings;

    ViewId before = ViewId::None;
    std::vector<ViewId> glimpses; ///< More of the same screen, seen while filling and scrolling.
    ViewId after = ViewId::None;

    Result result = Result::Done;
    bool blind = false; ///< The driver saw neither toasts nor a field's own error.
    QString toast;
    QString notice;      ///< The inline message after the action.
    QString noticeInput; ///< The key of the input that it is about.
    std::optional<Crash> crash;

    Duration cost{};     ///< Device time.
    Duration lateness{}; ///< How long the screen stood still before the outcome came.

    Hits hits;
    std::shared_ptr<const Inventory> inventory; ///< Of a launch that found it new to the session.
};
constexpr auto namesOf(Step::Result)
{
    return std::array{"done", "disabled", "missing", "diverted", "discarded"};
}

} // namespace atlas

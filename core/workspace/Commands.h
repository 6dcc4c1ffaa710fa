#pragma once

#include "model/Setup.h"
#include "workspace/Devices.h"

#include <QHash>

namespace atlas {

struct Budget {
    std::optional<int> actions;
    std::optional<Duration> time = std::chrono::minutes(30);
};

/// What a run may be told. What is left unset comes from the session when resuming, and else from the defaults, which
/// for mode and reset depend on the device. Risky controls and erasing are never carried over from an earlier run.
struct RunOptions {
    std::optional<Strategy> strategy;
    std::optional<IdentityRule> identity;
    std::optional<double> similarity;
    std::optional<Order> order;
    std::optional<int> strength;
    std::optional<std::uint64_t> seed;
    std::optional<Mode> mode;
    std::optional<Reset> reset;
    bool allowRisky = false;
    std::optional<Dictionary> dictionary; ///< Whole.
    std::optional<Profile> profile;
    Budget budget;
};

namespace command {

// Screens are named by their id, which stays good while the model changes.

struct Start {
    QString sessionPath;
    bool resume = false; ///< Without it an existing file is refused. With it, `target` may leave out the app.
    Target target;
    RunOptions options;
    QHash<QString, QString> secrets; ///< By name; those not here are read from the environment.
    bool attended = false;           ///< Somebody can take over, so the run pauses when a person is needed.
    bool paused = false;
};
struct Pause {};
struct Continue {};
struct StepOnce {};
struct Stop {};

/// Opens a session to look at and edit; Start with `resume` carries it on.
struct Open {
    QString sessionPath;
    bool readOnly = false; ///< Leaves it for another to write.
};
struct Close {};

/// These take effect from the next row. Finished rows are kept.
struct SetDictionary {
    Dictionary dictionary;
};
struct SetProfile {
    Profile profile;
    QHash<QString, QString> secrets; ///< Those that it names and the run lacks, as in Start.
};
struct SetStrength {
    int strength = 2;
};

/// Replaces all renames, merges, splits and left-out screens.
struct SetVerdicts {
    std::vector<Verdict> verdicts;
};

/// Asks what SetDictionary would add; answered by `previewReady`.
struct PreviewDictionary {
    Dictionary dictionary;
};

/// Chooses the screen of `arrayChanged`. Empty follows the device.
struct ShowArray {
    QString screen;
};
/// Runs a row next, whether it was planned, finished or made by the user; while paused, runs just that.
struct RunRow {
    QString screen;
    int action = 0;
    std::vector<int> classes;
};
struct SkipRow {
    QString screen;
    int action = 0;
    std::vector<int> classes;
};

/// Takes the device to a screen and pauses there.
struct GoTo {
    QString screen;
};
/// Puts this screen, and those discovered from it, before all others. Empty ends that.
struct ExploreFrom {
    QString screen;
};

/// Taking over. These pause the run, and their steps join the model. Points are in the device's pixels.
struct Touch {
    QPoint at;
    bool longPress = false;
};
struct TypeAt {
    QPoint at;
    QString text;
    bool secret = true;
};
struct PressBack {};
struct ScrollDown {};
struct Relaunch {};
/// Forgets the steps of `recorded`.
struct ClearRecording {};
/// Launches the app and runs the profile's login; the result comes as a note or a failure.
struct TryLogin {};

/// Live screenshots are taken only while somebody looks.
struct Watch {
    bool watching = false;
};
/// Answered by `viewReady`.
struct FetchView {
    ViewId view = ViewId::None;
};

} // namespace command

using Command = std::variant<command::Start, command::Pause, command::Continue, command::StepOnce, command::Stop,
                             command::Open, command::Close, command::SetDictionary, command::SetProfile,
                             command::SetStrength, command::SetVerdicts, command::PreviewDictionary, command::ShowArray,
                             command::RunRow, command::SkipRow, command::GoTo, command::ExploreFrom, command::Touch,
                             command::TypeAt, command::PressBack, command::ScrollDown, command::Relaunch,
                             command::ClearRecording, command::TryLogin, command::Watch, command::FetchView>;

} // namespace atlas

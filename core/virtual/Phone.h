#pragma once

#include "adb/Transport.h"
#include "virtual/App.h"
#include "virtual/DeviceClock.h"

namespace atlas::virt {

inline constexpr int lowestApiLevel = 26;
inline constexpr int highestApiLevel = 36;

/// Behaviour that differs between phones, or that was inferred from Android's source and not seen running.
struct Quirks {
    bool hangNeedsInput = false;       ///< A hang is reported only once a later touch or key goes unanswered.
    bool hintsOn35 = false;            ///< The stock dump has `hint` on API 35, as it does on 36.
    bool ctrlNeeds33 = true;           ///< Before API 33, `input keycombination` sends Ctrl+A as a plain "a".
    bool residentDropsCovered = true;  ///< The resident server leaves out what the keyboard covers.
    bool secureRefusesCapture = false; ///< `screencap` fails on a secure window, where it would give a black picture.
    bool noisyDump = false;            ///< `uiautomator` prints a vendor's noise first.
    bool twoDisplays = false;          ///< `screencap` warns, and the second display has no focus.
    bool refusesInput = false;         ///< `input` lacks the INJECT_EVENTS permission.
    bool pinLock = false;              ///< The lock screen cannot be dismissed.
    bool refusesSettings = false;      ///< `settings put` lacks the WRITE_SECURE_SETTINGS permission.
    bool oldShell = false;             ///< No shell v2: no exit status, one stream, and a terminal's CRLF.
    bool linkerWarnings = false;       ///< Every shell command begins with a warning on its error stream.
    bool logsCommands = false;         ///< adbd logs each service that it opens, with its arguments.
    bool hardwareKeyboard = false;     ///< A tapped field asks for the keyboard, and none comes.
    bool secondUser = false;           ///< User 10 is in front, and has the apps. The owner's copies are out of sight.
    bool setTextNeedsFocus = false;    ///< As in Flutter, a field without the focus drops text that is set.
};

struct PhoneOptions {
    int apiLevel = 33;
    QString serial = "virtual";
    bool physical = false;          ///< Pose as a real phone, and not as an emulator.
    bool residentInstalled = false; ///< Both packages of the resident server are there from the start.
    Costs costs;
    double pace = 0; ///< Real waiting as a fraction of device time.
    std::stop_token stop;
    Quirks quirks;
};

enum class Fault {
    DropConnection, ///< Open streams end, and the phone is away for ten seconds.
    LockScreen,     ///< The display goes off as well.
    KillResident,
    FailedDump,        ///< The next stock dump writes nothing, or the next resident one fails.
    TruncatedDump,     ///< The next dump stops half way.
    DroppedKeystrokes, ///< The next `input text` loses every other character.
    OtherApp,          ///< An incoming call takes the screen, until Back is pressed.
    SavePassword,      ///< The system offers to save a password, until Back is pressed.
    FullScreenHint,    ///< The system explains full screen, until its button is tapped.
    Hang,              ///< The app stops responding, as soon as it is in front.
};
constexpr auto namesOf(Fault)
{
    return std::array{"drop",         "lock",      "kill-resident", "failed-dump",      "truncated-dump",
                      "dropped-keys", "other-app", "save-password", "full-screen-hint", "hang"};
}

/// A phone that answers adb's device services as Android does. It must outlive the streams that it opens.
/// Any thread may call it, but its apps may be read only while no other thread does.
class Phone {
public:
    explicit Phone(std::vector<std::unique_ptr<App>> apps, const PhoneOptions& options = {});
    explicit Phone(std::unique_ptr<App> app, const PhoneOptions& options = {});
    ~Phone();

    Transport& transport();

    /// The device-time account. Waiting on it, or on a silent stream, is charged.
    DeviceClock& clock();

    App& app(std::size_t index = 0) const;
    QString property(const QString& name) const;

    /// The fault strikes at the device time `at`, or at once if that has passed.
    void inject(Fault fault, Duration at = {});

    /// Ends every stream, and refuses new ones for `length` of device time. Zero plugs the phone in again.
    void unplug(Duration length);
    bool plugged();

private:
    class Link;
    std::unique_ptr<Link> m_link;
};

} // namespace atlas::virt

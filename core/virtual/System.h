#pragma once

#include "virtual/App.h"

#include <map>
#include <memory>
#include <utility>

namespace atlas::virt {

/// What has the input focus.
enum class Front { Launcher, App, Permission, OtherApp, CrashDialog, HangDialog, LockScreen, Notice };

/// A window of the system's own over the app.
enum class SystemNotice { None, SavePassword, FullScreenHint };

enum class EditKey { Delete, ForwardDelete, Home, End, Left, Right, SelectAll };

/// Something that Android would log or announce.
struct Happening {
    enum class Kind { Started, Died, Crashed, Toast };

    Kind kind = Kind::Started;
    Duration at{};
    const App* app = nullptr;
    int pid = 0;
    QString toast;
    Crash crash;
};

struct SystemOptions {
    int apiLevel = 33;
    bool hangNeedsInput = false; ///< A hang is reported only once a later touch or key goes unanswered.
    bool hardwareKeyboard = false;
};

std::vector<std::unique_ptr<App>> onlyApp(std::unique_ptr<App> app);

/// The part of Android that a user sees and touches: apps, the launcher, system dialogs and the keyboard.
/// It charges the clock only for what an app makes the user wait for.
class System {
public:
    System(std::vector<std::unique_ptr<App>> apps, Clock& clock, SystemOptions options);

    const std::vector<std::unique_ptr<App>>& apps() const { return m_apps; }
    App* find(const QString& package) const;
    int pidOf(const App& app) const; ///< 0 without a process.

    /// Catches up with the clock. Call it after waiting and before looking.
    void update();
    std::vector<Happening> takeHappenings() { return std::exchange(m_happenings, {}); }

    /// Starts the app, or brings it to the front as it was.
    void launch(App& app);
    void forceStop(App& app);
    void openOtherApp(const QString& package);
    void closeErrorDialog();
    void hang(); ///< The app in front stops responding.

    Front front() const;
    App* topApp() const { return m_top; }           ///< Perhaps under something else.
    App* troubledApp() const { return m_troubled; } ///< The subject of the crash or hang dialog.
    bool frozen() const { return front() == Front::App && m_hang.has_value(); }
    WindowState window() const { return front() == Front::App ? m_top->window() : WindowState{}; }
    const Frame& frame();
    std::vector<Frame> windows(); ///< All that show, lowest first.
    QString package() const;      ///< Of the resumed activity.
    QString activity() const;
    QString toast() const; ///< The one that is showing.

    void tap(QPoint at);
    void longPress(QPoint at);
    void swipe(QPoint from, QPoint to);
    void back();
    void home();
    void enter();
    void type(const QString& text);
    void press(EditKey key);

    /// A key that has no effect. The app must still answer it.
    void pressMuteKey() { appTakesInput(); }

    /// As an accessibility service does it: with no focus and no keyboard.
    bool setText(int node, const QString& text);

    bool keyboardWanted() const { return m_keyboard; }
    bool keyboardShown() const { return m_keyboard && !m_options.hardwareKeyboard; }
    void hideKeyboard() { m_keyboard = false; }

    SystemNotice notice = SystemNotice::None;
    bool locked = false;
    bool errorDialogsHidden = false;

private:
    struct Process {
        int pid = 0;
        std::optional<Duration> lastCrash;
    };

    void handle(App& app, const AppEvent& event);
    void reportHang();
    bool appTakesInput();
    void tapSystemWindow(QPoint at);
    void answerPermission(bool granted);
    int editedField();
    Frame systemFrame(Front front) const;

    std::vector<std::unique_ptr<App>> m_apps;
    Clock& m_clock;
    SystemOptions m_options;
    std::map<const App*, Process> m_processes;
    int m_nextPid = 8120;
    App* m_top = nullptr;
    QString m_otherApp;
    App* m_troubled = nullptr;
    std::optional<Crash> m_hang;
    std::vector<Happening> m_happenings;
    Happening m_lastToast;
    Frame m_systemFrame;
    bool m_keyboard = false;
    qsizetype m_cursor = 0;
    bool m_allSelected = false;
};

} // namespace atlas::virt

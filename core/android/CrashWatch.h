#pragma once

#include "adb/Shell.h"
#include "android/Dumpsys.h"
#include "android/Logcat.h"

#include <deque>

namespace atlas {

/// Follows the device's log and gives each crash or hang of one app once.
class CrashWatch {
public:
    CrashWatch(Transport& transport, Clock& clock, QString package);

    /// Whether the app's main process has died or hung since the last `take`. Does not wait.
    bool appIsDown();
    bool appHangs();

    /// Waits until something can be taken, or until the clock shows `deadline`.
    void await(Duration deadline);

    /// Counts the dialog as a crash, unless the log has one to show or has shown it already.
    void addUnlogged(const ErrorDialog& dialog);

    /// The crashes since the last call, once their reports have stopped growing.
    std::vector<Crash> take();

    /// What instrumented apps have logged, up to the last `take`.
    std::vector<HitLine> takeHitLines() { return m_parser.takeHitLines(); }

    bool isAppsProcess(const QString& process) const;

    /// Whether any process has crashed with these words since the last `take`.
    bool sawCrashSaying(const QString& words);

    /// Whether the commands that adb runs may be copied to the log, as newer phones do.
    bool logsCommands();

    /// False on a device that lets nobody read its log.
    bool works() const { return m_log.has_value(); }

private:
    struct Death {
        CrashReport report; ///< The fullest so far.
        bool hasText = false;
        bool hasEvent = false;
        bool taken = false;
        QStringList times; ///< Of its reports, which come again after a reconnection.
    };

    enum class Heard { Nothing, Chatter, Report };

    Heard read(Duration timeout);
    void catchUp();
    void reconnect();
    static void merge(std::deque<Death>& deaths, const CrashReport& report);
    std::deque<Death> deaths() const;
    std::vector<Crash> waiting();

    Transport& m_transport;
    Clock& m_clock;
    QString m_package;
    std::optional<ShellCommand> m_log;
    int m_fruitlessConnections = 0;
    LogcatParser m_parser;
    std::deque<Death> m_deaths;
};

} // namespace atlas

#pragma once

#include "workspace/Events.h"

#include <QElapsedTimer>

#include <functional>

class QObject;

namespace atlas::cli {

/// Progress on standard error: a bar on a terminal, and elsewhere a plain line now and then.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine();

    void show(const Progress& progress);

    /// A line that stays, above the bar.
    void note(const QString& text);

private:
    void clear();

    bool m_onTerminal;
    bool m_drawn = false;
    QElapsedTimer m_sinceLine;
};

/// "1 h 5 min", "3 min 20 s" or "12 s".
QString durationText(Duration duration);

/// Asks at the terminal, without echo. Empty when there is no terminal.
QString promptForSecret(const QString& name);

/// Calls `handler` from the event loop at each Ctrl-C or request to terminate, for as long as `context` lives.
void onInterrupt(QObject& context, std::function<void()> handler);

/// Runs `work` on another thread, and turns Ctrl-C into a stop, which lets a driver undo what it has changed.
void runInterruptibly(const std::function<void(const std::stop_token&)>& work);

} // namespace atlas::cli

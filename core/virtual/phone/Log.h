#pragma once

#include "virtual/System.h"

#include <QDateTime>

#include <deque>

namespace atlas::virt {

struct LogEntry {
    QString buffer;
    Duration at{};
    int pid = 0;
    char priority = 'I';
    QString tag;
    QString message;
};

/// The phone's own date and time, in its own zone, at a device time.
QDateTime phoneTime(Duration at);

/// logd's ring buffers, with what Android and the other apps write to them.
class Log {
public:
    explicit Log(int apiLevel) : m_apiLevel(apiLevel) {}

    void add(LogEntry entry);
    void record(const Happening& happening);
    void javaCrash(Duration at, int pid, const Crash& crash);

    /// Adds what other processes have logged up to `now`, their crashes included.
    void addBystanders(Duration now);
    void clear();

    /// Entries are numbered from the first ever logged; old ones are dropped.
    std::size_t begin() const { return m_dropped; }
    std::size_t end() const { return m_dropped + m_entries.size(); }
    const LogEntry& operator[](std::size_t number) const { return m_entries[number - m_dropped]; }

private:
    void crashEvent(Duration at, int pid, const Crash& crash);
    void nativeCrash(Duration at, int pid, const Crash& crash);
    void hang(const Happening& happening);

    int m_apiLevel;
    std::deque<LogEntry> m_entries;
    std::size_t m_dropped = 0;
    int m_bystanderTurns = 0;
};

/// "pkg/.Activity" where the class is in the package, and "pkg/other.Activity" where it is not.
QString shortComponent(const QString& package, const QString& activity);

} // namespace atlas::virt

#pragma once

#include "device/Crash.h"

#include <QHash>

#include <utility>
#include <vector>

namespace atlas {

/// What the log says of one crash or hang of any process. One death can give several: one for each thread that
/// threw, and an event.
struct CrashReport {
    Crash crash;
    int pid = 0;
    bool isEvent = false; ///< From the events buffer, which has no stack.
    QString time;         ///< By the device's clock.
};

/// A message of an instrumented app's runtime.
struct HitLine {
    int pid = 0;
    QString message;
};

/// Finds crash reports in logcat's "threadtime" or "time" output, or in a tombstone, in whatever pieces it arrives.
class LogcatParser {
public:
    /// Returns whether a report began or grew.
    bool feed(const QByteArray& bytes);

    /// The reports begun since `clear`, as far as they have arrived. Nothing in the log marks a report's end.
    std::vector<CrashReport> reports() const;

    /// Forgets them, but for a last one that has not yet said whose it is.
    void clear();

    std::vector<HitLine> takeHitLines() { return std::exchange(m_hitLines, {}); }

    /// The time of the newest line, in the form that `logcat -T` takes.
    const QString& lastTime() const { return m_lastTime; }

    /// The package for whose activity a process was started, which may have any name. Empty when that was not seen.
    QString hostedPackage(const QString& process) const { return m_hostedPackages.value(process); }

    /// Whether adbd has been seen to log a command that it ran.
    bool showsCommands() const { return m_showsCommands; }

private:
    struct Entry {
        QString writer; ///< The process and thread that logged it.
        QString tag;
        QString time;
        QStringList lines;
    };

    bool addLine(const QString& line);
    void learnFrom(const QString& tag, const QString& message);

    QByteArray m_partialLine;
    std::vector<Entry> m_entries;
    std::vector<HitLine> m_hitLines;
    QString m_lastTime;
    QHash<QString, QString> m_hostedPackages;
    bool m_showsCommands = false;
};

} // namespace atlas

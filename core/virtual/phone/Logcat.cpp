#include "virtual/phone/Commands.h"

#include <algorithm>

namespace atlas::virt {
namespace {

/// One reader of the log, with its filters and its place.
class LogReader {
public:
    explicit LogReader(Call& call) : m_log(call.machine.log), m_out(call.out), m_next(m_log.begin())
    {
        while (auto buffer = call.takeOption("-b")) {
            m_buffers << buffer->replace("default", "main,system,crash")
                             .replace("all", "main,system,crash,events")
                             .split(',');
        }
        if (m_buffers.isEmpty()) {
            m_buffers << "main" << "system" << "crash";
        }
        while (const auto format = call.takeOption("-v")) {
            m_formats << format->split(',');
        }
        m_pid = call.takeOption("--pid").value_or("0").toInt();
        if (call.takeFlag("-s")) {
            m_levels["*"] = 'S';
        }
    }

    /// Takes "--pid=N" and "TAG:PRIORITY". False for an option that is not known.
    bool addFilter(const QString& argument)
    {
        if (argument.startsWith("--pid=")) {
            m_pid = argument.section('=', 1).toInt();
            return true;
        }
        for (const QString& rule : argument.split(' ', Qt::SkipEmptyParts)) {
            m_levels[rule.section(':', 0, 0)] = (rule.section(':', 1) + 'V').front().toUpper();
        }
        return !argument.startsWith('-');
    }

    /// Takes a count, "[YYYY-]MM-DD hh:mm:ss.mmm" or "SECONDS.mmm".
    bool startAt(const QString& start)
    {
        if (std::ranges::all_of(start, [](QChar digit) { return digit.isDigit(); })) {
            m_next = m_log.end();
            for (int wanted = std::max(1, start.toInt()); m_next > m_log.begin() && wanted > 0;) {
                wanted -= m_buffers.contains(m_log[--m_next].buffer) ? 1 : 0;
            }
            return true;
        }
        const QDateTime boot = phoneTime({});
        const QString dated = start.count('-') == 1 ? boot.toString(u"yyyy-") + start : start;
        const double seconds = start.toDouble();
        const QDateTime since =
            seconds > 0 && seconds < 1e11
                ? QDateTime::fromMSecsSinceEpoch(qRound64(seconds * 1000))
                : QDateTime::fromString(QString(dated).replace(' ', 'T') + "+01:00", Qt::ISODateWithMs);
        if (!since.isValid() || !start.contains('.')) {
            return false;
        }
        m_since = Duration(boot.msecsTo(since));
        return true;
    }

    void print()
    {
        for (m_next = std::max(m_next, m_log.begin()); m_next < m_log.end(); ++m_next) {
            const LogEntry& entry = m_log[m_next];
            if (!passes(entry)) {
                continue;
            }
            if (m_buffers.size() > 1 && m_begun.insert(entry.buffer).second) {
                *m_out += "--------- beginning of " + entry.buffer.toUtf8() + '\n';
            }
            const QString before = prefix(entry);
            for (const QString& line : entry.message.split('\n')) {
                *m_out += (before + line + '\n').toUtf8();
            }
        }
    }

private:
    bool passes(const LogEntry& entry) const
    {
        const QStringView order = u"VDIWEFS";
        const QChar least = m_levels.value(entry.tag, m_levels.value("*", 'V'));
        return m_buffers.contains(entry.buffer) && entry.at >= m_since && (m_pid == 0 || entry.pid == m_pid) &&
               order.indexOf(QChar(entry.priority)) >= order.indexOf(least);
    }

    QString prefix(const LogEntry& entry) const
    {
        const QDateTime local = phoneTime(entry.at);
        const QDateTime time = m_formats.contains("UTC") ? local.toUTC() : local;
        const QString stamp =
            m_formats.contains("epoch")
                ? QString::number(static_cast<double>(time.toMSecsSinceEpoch()) / 1000, 'f', 3).rightJustified(23)
                : time.toString(m_formats.contains("year") ? u"yyyy-MM-dd HH:mm:ss.zzz" : u"MM-dd HH:mm:ss.zzz");
        const QByteArray tag = entry.tag.toUtf8();
        if (m_formats.contains("raw")) {
            return {};
        }
        if (m_formats.contains("brief") || m_formats.contains("time")) {
            return (m_formats.contains("time") ? stamp + ' ' : QString()) +
                   QString::asprintf("%c/%-8s(%5d): ", entry.priority, tag.data(), entry.pid);
        }
        return stamp + QString::asprintf(" %5d %5d %c %-8s: ", entry.pid, entry.pid, entry.priority, tag.data());
    }

    const Log& m_log;
    Buffer m_out;
    std::size_t m_next;
    QStringList m_buffers;
    QStringList m_formats;
    QMap<QString, QChar> m_levels;
    int m_pid = 0;
    Duration m_since = Duration::min();
    std::set<QString> m_begun;
};

} // namespace

int logcat(Call& call)
{
    LogReader reader(call);
    if (call.takeFlag("-c")) {
        call.machine.log.clear();
        return 0;
    }
    const auto last = call.takeOption("-t");
    const auto start = last ? last : call.takeOption("-T");
    const bool follows = !call.takeFlag("-d") && !last;
    if (start && !reader.startAt(*start)) {
        return call.fail("logcat: -T '" + *start + "' not in time format.");
    }
    for (const QString& argument : call.arguments) {
        if (!reader.addFilter(argument)) {
            return call.fail("logcat: Unknown option '" + argument + "'.");
        }
    }
    call.job = [reader, follows]() mutable {
        reader.print();
        return follows ? std::nullopt : std::optional(0);
    };
    return 0;
}

int writeLog(Call& call)
{
    const QString tag = call.takeOption("-t").value_or("log");
    const QString priority = call.takeOption("-p").value_or("i").toUpper() + 'I';
    call.machine.log.add(
        {"main", call.machine.clock.now(), 1649, priority.front().toLatin1(), tag, call.arguments.join(' ')});
    return 0;
}

} // namespace atlas::virt

#include "android/Logcat.h"

#include "android/Dumpsys.h"

#include <QRegularExpression>

#include <algorithm>

namespace atlas {
namespace {

constexpr qsizetype reportLineLimit = 2000;
constexpr qsizetype logLineLimit = 65'536;

bool beginsReport(const QString& tag, const QString& message)
{
    return (tag == u"AndroidRuntime" && message.startsWith("FATAL EXCEPTION")) ||
           (tag == u"DEBUG" && message.startsWith("*** *** ***")) ||
           (tag == u"ActivityManager" && message.startsWith("ANR in ")) || tag == u"am_crash" || tag == u"am_anr";
}

bool isAppFrame(const QString& frame, const QString& process)
{
    static const QRegularExpression platform(
        R"(^(androidx?|javax?|kotlinx?|dalvik|libcore|sun|jdk|com\.android|com\.google\.android\.material)\.)");
    return frame.startsWith(process.section(':', 0, 0) + '.') || !platform.match(frame).hasMatch();
}

/// Fills in the exception, its causes and the app's frame from the lines of a Java stack trace.
void readJavaStack(const QStringList& lines, Crash& crash)
{
    static const QRegularExpression frameLine(R"(^\s+at (\S.*\)))");
    crash.exception = lines.value(0).section(':', 0, 0).trimmed();
    crash.rootCause = crash.exception;
    crash.message = lines.value(0).section(':', 1).trimmed();
    bool wantsFrame = true;
    for (const QString& line : lines) {
        // A remote trace shows where another process threw the same exception, and is no cause of its own.
        if (line.contains("RemoteException: Remote stack trace") || line.trimmed().startsWith("Suppressed: ")) {
            wantsFrame = false;
        } else if (line.startsWith("Caused by: ")) {
            crash.rootCause = line.section(':', 1, 1).trimmed();
            wantsFrame = true;
        } else if (const QString frame = frameLine.match(line).captured(1);
                   wantsFrame && !frame.isEmpty() && isAppFrame(frame, crash.process)) {
            crash.appFrame = frame;
            wantsFrame = false;
        }
    }
}

CrashReport javaReport(const QStringList& lines)
{
    static const QRegularExpression origin(R"(^(?:Process: (\S+), )?PID: (\d+))");
    const auto match = origin.match(lines.value(1));
    CrashReport report{.crash = {.process = match.captured(1)}, .pid = match.captured(2).toInt()};
    QStringList stack = lines.mid(match.hasMatch() ? 2 : 1);
    stack = stack.mid(0, stack.indexOf("Error reporting crash"));
    readJavaStack(stack, report.crash);
    report.crash.stack = stack.join('\n');
    return report;
}

/// "#01 libshop.so (Cart::total())", without the addresses and hashes that change from build to build.
QString nativeAppFrame(const QString& tombstone)
{
    static const QRegularExpression frame(
        R"((#\d+) pc \w+ +/data/\S*[/!]([^\s/!]+)(?: \(offset \w+\))?(?: \((?!BuildId)(.+?)(?:::h[0-9a-f]{16})?\+\d+\))?)");
    const auto match = frame.match(tombstone);
    const QString place = (match.captured(1) + ' ' + match.captured(2)).trimmed();
    return match.captured(3).isEmpty() ? place : place + " (" + match.captured(3) + ')';
}

CrashReport nativeReport(const QStringList& lines)
{
    static const QRegularExpression origin(R"(pid: (\d+), .*>>> (.+) <<<)");
    static const QRegularExpression signalLine(R"((?m)^signal \d+ \((\w+)\), (code [^,]*))");
    static const QRegularExpression abortMessage(R"(Abort message: '(.*?)\s*'?\n)");
    const QString text = lines.join('\n') + '\n';
    const auto process = origin.match(text);
    const auto signal = signalLine.match(text);
    const QString reason = abortMessage.match(text).captured(1);
    return {.crash = {.kind = CrashKind::Native,
                      .process = process.captured(2),
                      .exception = signal.captured(1),
                      .rootCause = signal.captured(1),
                      .message = reason.isEmpty() ? signal.captured(2) : reason,
                      .appFrame = nativeAppFrame(text),
                      .stack = text.trimmed()},
            .pid = process.captured(1).toInt()};
}

Crash hangOf(const QString& process, const QString& reason)
{
    static const QRegularExpression details(R"(\s*(\(|\{|,|\S+/).*)");
    return {.kind = CrashKind::Hang,
            .process = process,
            .exception = "ANR",
            .rootCause = QString(reason).remove(details),
            .message = reason};
}

/// The rest of the report lists what every process on the phone was doing, and is left out.
CrashReport hangReport(const QStringList& lines)
{
    static const QRegularExpression head(R"(^ANR in (\S+)(?: \((\S+)\))?)");
    static const QRegularExpression pid(R"(\nPID: (\d+))");
    static const QRegularExpression reason(R"(\nReason: (.*))");
    const QString text = lines.join('\n');
    const auto origin = head.match(text);
    CrashReport report{.crash = hangOf(origin.captured(1), reason.match(text).captured(1)),
                       .pid = pid.match(text).captured(1).toInt()};
    report.crash.activity = Component::parse(origin.captured(2)).activity;
    return report;
}

CrashReport hangEvent(const QString& text)
{
    const QString reason = text.section(',', 4);
    return {.crash = hangOf(text.section(',', 2, 2), reason.endsWith(']') ? reason.chopped(1) : reason),
            .pid = text.section(',', 1, 1).toInt(),
            .isEvent = true};
}

CrashReport crashEvent(const QString& text)
{
    // The message may hold commas, so the file, the line and a flag that newer levels add are cut from the end.
    static const QRegularExpression place(R"(,[^,]*?,-?\d+(,\d)?\]$)");
    const QString exception = text.section(',', 4, 4);
    return {.crash = {.kind = exception == u"Native crash" ? CrashKind::Native : CrashKind::Java,
                      .process = text.section(',', 2, 2),
                      .exception = exception,
                      .rootCause = exception,
                      .message = text.section(',', 5).remove(place)},
            .pid = text.section(',', 0, 0).mid(1).toInt(),
            .isEvent = true};
}

CrashReport reportOf(const QString& tag, const QStringList& lines)
{
    if (tag == u"AndroidRuntime") {
        return javaReport(lines);
    }
    if (tag == u"DEBUG") {
        return nativeReport(lines);
    }
    if (tag == u"ActivityManager") {
        return hangReport(lines);
    }
    return tag == u"am_anr" ? hangEvent(lines.join('\n')) : crashEvent(lines.join('\n'));
}

} // namespace

bool LogcatParser::feed(const QByteArray& bytes)
{
    QByteArrayList lines = (m_partialLine + bytes).split('\n');
    m_partialLine = lines.takeLast().left(logLineLimit);
    bool grew = false;
    for (const QByteArray& line : std::as_const(lines)) {
        grew |= addLine(QString::fromUtf8(line).remove('\r'));
    }
    return grew;
}

bool LogcatParser::addLine(const QString& line)
{
    static const QRegularExpression prefix(
        R"(^(?<time>\d\d-\d\d [\d:.]{12}) +(?|(?<thread>\d+ +\d+) (?<level>\w) (?<tag>.*?) *)"
        R"(|(?<thread>)(?<level>\w)/(?<tag>.*?) *\( *(?<pid>\d+)\)):(?: |$))");
    const auto match = prefix.match(line);
    const QString tag = match.hasMatch() ? match.captured(u"tag") : QStringLiteral("DEBUG");
    const QString writer = match.captured(u"thread") + match.captured(u"pid");
    const QString message = match.hasMatch() ? line.sliced(match.capturedEnd()) : line;
    if (match.hasMatch()) {
        m_lastTime = match.captured(u"time");
    }
    if (tag == u"droidatlas") {
        m_hitLines.push_back({writer.section(' ', 0, 0).toInt(), message});
        return false;
    }

    learnFrom(tag, message);

    const auto open = std::find_if(m_entries.rbegin(), m_entries.rend(),
                                   [&](const Entry& entry) { return entry.writer == writer && entry.tag == tag; });
    const bool isEvent = tag.startsWith("am_");
    if (beginsReport(tag, message) && (!isEvent || message.startsWith('['))) {
        m_entries.push_back({writer, tag, m_lastTime, {message}});
        return true;
    }
    const bool isSevere = !match.hasMatch() || QStringView(u"EF").contains(match.capturedView(u"level"));
    if (open == m_entries.rend() || !(isSevere || isEvent) || open->lines.size() >= reportLineLimit) {
        return false;
    }
    open->lines << message;
    return true;
}

void LogcatParser::learnFrom(const QString& tag, const QString& message)
{
    static const QRegularExpression start(R"(^\[\d+,\d+,\d+,([^,]+),[^,]*activity,\{?([\w.]+)/)");
    if (const auto match = tag == u"am_proc_start" ? start.match(message) : QRegularExpressionMatch();
        match.hasMatch()) {
        m_hostedPackages[match.captured(1)] = match.captured(2);
    }
    m_showsCommands |= tag == u"adbd" && message.contains(u"shell", Qt::CaseInsensitive);
}

std::vector<CrashReport> LogcatParser::reports() const
{
    std::vector<CrashReport> found;
    for (const Entry& entry : m_entries) {
        found.push_back(reportOf(entry.tag, entry.lines));
        found.back().time = entry.time;
    }
    return found;
}

void LogcatParser::clear()
{
    const bool keepLast =
        !m_entries.empty() && reportOf(m_entries.back().tag, m_entries.back().lines).crash.process.isEmpty();
    m_entries.erase(m_entries.begin(), m_entries.end() - (keepLast ? 1 : 0));
}

} // namespace atlas

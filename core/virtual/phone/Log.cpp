#include "virtual/phone/Log.h"

#include "virtual/Crashes.h"

namespace atlas::virt {
namespace {

constexpr int systemServerPid = 612;
constexpr int appFlags = 952745540;

} // namespace

QDateTime phoneTime(Duration at)
{
    constexpr int secondsAheadOfUtc = 3600;
    return QDateTime(QDate(2027, 1, 2), QTime(9, 41), Qt::OffsetFromUTC, secondsAheadOfUtc).addMSecs(at.count());
}

QString shortComponent(const QString& package, const QString& activity)
{
    return package + '/' + (activity.startsWith(package + '.') ? activity.mid(package.size()) : activity);
}

void Log::add(LogEntry entry)
{
    constexpr std::size_t capacity = 4000;
    if (!m_entries.empty()) {
        entry.at = std::max(entry.at, m_entries.back().at);
    }
    m_entries.push_back(std::move(entry));
    if (m_entries.size() > capacity) {
        m_entries.pop_front();
        ++m_dropped;
    }
}

void Log::clear()
{
    m_dropped = end();
    m_entries.clear();
}

void Log::record(const Happening& happening)
{
    const Manifest& app = happening.app->manifest();
    const QString pid = QString::number(happening.pid);
    const auto fromSystem = [&](const char* buffer, const char* tag, const QString& message) {
        add({buffer, happening.at, systemServerPid, 'I', tag, message});
    };
    if (happening.kind == Happening::Kind::Started) {
        const QString component = '{' + app.package + '/' + app.launchActivity + '}';
        fromSystem("events", "am_proc_start",
                   QString("[0,%1,10187,%2,top-activity,%3]").arg(pid, app.package, component));
        fromSystem("system", "ActivityManager",
                   QString("Start proc %1:%2/u0a187 for top-activity %3").arg(pid, app.package, component));
        fromSystem("events", m_apiLevel >= 30 ? "wm_set_resumed_activity" : "am_set_resumed_activity",
                   "[0," + shortComponent(app.package, app.launchActivity) + ",minimalResumeActivityLocked]");
    } else if (happening.kind == Happening::Kind::Died) {
        fromSystem("events", "am_proc_died", QString("[0,%1,%2,0,2]").arg(pid, app.package));
    } else if (happening.kind == Happening::Kind::Crashed && happening.crash.kind == CrashKind::Java) {
        javaCrash(happening.at, happening.pid, happening.crash);
    } else if (happening.kind == Happening::Kind::Crashed && happening.crash.kind == CrashKind::Native) {
        nativeCrash(happening.at, happening.pid, happening.crash);
    } else if (happening.kind == Happening::Kind::Crashed) {
        hang(happening);
    }
}

void Log::crashEvent(Duration at, int pid, const Crash& crash)
{
    const QString place = crash.appFrame.section('(', -1).remove(')').replace(':', ',');
    const QString details =
        crash.kind == CrashKind::Native
            ? "Native crash,Segmentation fault,unknown,0"
            : crash.rootCause + ',' + (crash.message.isEmpty() ? "NULL" : crash.message) + ',' + place;
    add({"events", at, systemServerPid, 'I', "am_crash",
         QString("[%1,0,%2,%3,%4%5]")
             .arg(QString::number(pid), crash.process, QString::number(appFlags), details,
                  m_apiLevel >= 34 ? ",0" : "")});
}

void Log::javaCrash(Duration at, int pid, const Crash& crash)
{
    const QString process = crash.process.isEmpty() ? QString() : "Process: " + crash.process + ", ";
    add({"main", at, pid, 'D', "AndroidRuntime", "Shutting down VM"});
    add({"crash", at, pid, 'E', "AndroidRuntime",
         "FATAL EXCEPTION: main\n" + process + "PID: " + QString::number(pid) + '\n' + crash.stack});
    if (!crash.process.isEmpty()) {
        crashEvent(at, pid, crash);
    }
    add({"main", at, pid, 'I', "Process", QString("Sending signal. PID: %1 SIG: 9").arg(pid)});
}

void Log::nativeCrash(Duration at, int pid, const Crash& crash)
{
    const QString id = QString::number(pid);
    const QString thread = crash.process.right(15);
    const QString signal = crash.exception == u"SIGABRT"
                               ? "signal 6 (SIGABRT), code -1 (SI_QUEUE)"
                               : "signal 11 (" + crash.exception + "), code 1 (SEGV_MAPERR), fault addr 0x0";
    add({"crash", at, pid, 'F', "libc", QString("Fatal %1 in tid %2 (%3), pid %2 (%3)").arg(signal, id, thread)});
    // The report comes from crash_dump, under a pid of its own.
    const QString report = QString("*** *** *** *** *** *** *** *** *** *** *** *** *** *** *** ***\n"
                                   "Build fingerprint: 'virtual'\nRevision: '0'\nABI: 'arm64'\n"
                                   "pid: %1, tid: %1, name: %2  >>> %3 <<<\nuid: 10187\n%4\n"
                                   "    x0  0000000000000000  x1  0000007fe1ef8a30\nbacktrace:\n%5")
                               .arg(id, thread, crash.process, signal, crash.stack);
    for (const QString& line : report.split('\n')) {
        add({"crash", at, pid + 41, 'F', "DEBUG", line});
    }
    crashEvent(at, systemServerPid, crash);
}

void Log::hang(const Happening& happening)
{
    const Crash& crash = happening.crash;
    const QString pid = QString::number(happening.pid);
    const QString activity = crash.message.section('/', 1).section(' ', 0, 0);
    add({"events", happening.at, systemServerPid, 'I', "am_anr",
         QString("[0,%1,%2,%3,%4]").arg(pid, crash.process, QString::number(appFlags), crash.message)});
    add({"system", happening.at, systemServerPid, 'E', "ActivityManager",
         QString("ANR in %1 (%2)\nPID: %3\nReason: %4\nLoad: 1.92 / 1.4 / 1.1\nCPU usage from 0ms to 5012ms later:\n  "
                 "99% %3/%1: 98% user + 1% kernel")
             .arg(crash.process, shortComponent(crash.process, activity), pid, crash.message)});
}

void Log::addBystanders(Duration now)
{
    constexpr Duration interval{7000};
    constexpr int turnsPerCrash = 25;
    while (interval * m_bystanderTurns <= now) {
        const Duration at = interval * m_bystanderTurns++;
        add({"main", at, 1893, 'W', "GmsScheduler", "Task deferred: no network for 100% of the window"});
        add({"system", at, systemServerPid, 'D', "BatteryService", "level:87, scale:100, status:2"});
        if (m_apiLevel <= 30) {
            add({"main", at, 1893, 'I', "chatty", "uid=10094(com.google.android.gms) identical 2 lines"});
        }
        if (m_bystanderTurns % turnsPerCrash == 0) {
            const QString package = "com.example.weather:widget";
            javaCrash(at, 1777,
                      virt::javaCrash(package, "java.lang.IllegalStateException: No forecast",
                                      "com.example.weather.Updater", "run", 77));
        }
    }
}

} // namespace atlas::virt

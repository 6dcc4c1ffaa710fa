#include "android/CrashWatch.h"

#include <algorithm>

namespace atlas {
namespace {

using namespace std::chrono_literals;

constexpr Duration reportPause = 200ms;
constexpr Duration reportPatience = 3s;
constexpr std::size_t deathsRemembered = 16;

QString logCommand(const QString& since, bool namesBuffers = true)
{
    return QString("logcat %1-v threadtime -T %2")
        .arg(namesBuffers ? "-b main -b system -b crash -b events " : "", shellQuote(since));
}

} // namespace

CrashWatch::CrashWatch(Transport& transport, Clock& clock, QString package)
    : m_transport(transport),
      m_clock(clock),
      m_package(std::move(package)),
      m_log(std::in_place, transport, logCommand("1"))
{
}

bool CrashWatch::appIsDown()
{
    return std::ranges::count(waiting(), m_package, &Crash::process) > 0;
}

bool CrashWatch::appHangs()
{
    return std::ranges::count(waiting(), CrashKind::Hang, &Crash::kind) > 0;
}

bool CrashWatch::isAppsProcess(const QString& process) const
{
    return isProcessOf(process, m_package) || m_parser.hostedPackage(process) == m_package;
}

bool CrashWatch::sawCrashSaying(const QString& words)
{
    catchUp();
    return std::ranges::any_of(m_parser.reports(),
                               [&](const CrashReport& report) { return report.crash.stack.contains(words); });
}

bool CrashWatch::logsCommands()
{
    catchUp();
    return m_parser.showsCommands() || !works();
}

void CrashWatch::await(Duration deadline)
{
    while (waiting().empty() && m_log && m_clock.now() < deadline) {
        read(deadline - m_clock.now());
    }
}

void CrashWatch::addUnlogged(const ErrorDialog& dialog)
{
    // A log that has shown such a crash would show another, so this dialog is the late one of that crash.
    const auto explainsIt = [&](const Death& death) {
        const Crash& crash = death.report.crash;
        return !death.times.isEmpty() && crash.process == dialog.process &&
               (crash.kind == CrashKind::Hang) == (dialog.kind == CrashKind::Hang);
    };
    if (!waiting().empty() || (works() && std::ranges::any_of(m_deaths, explainsIt))) {
        return;
    }
    const QString name = dialog.kind == CrashKind::Hang ? "ANR" : "unknown";
    m_deaths.push_back({.report = {.crash = {dialog.kind, dialog.process, name, name}}});
}

std::vector<Crash> CrashWatch::take()
{
    if (!waiting().empty()) {
        const Duration deadline = m_clock.now() + reportPatience;
        Duration quietAt = m_clock.now() + reportPause;
        while (m_log && m_clock.now() < std::min(quietAt, deadline)) {
            if (read(quietAt - m_clock.now()) == Heard::Report) {
                quietAt = m_clock.now() + reportPause;
            }
        }
    }
    std::vector<Crash> crashes = waiting();
    m_deaths = deaths();
    for (Death& death : m_deaths) {
        death.taken = true;
    }
    while (m_deaths.size() > deathsRemembered) {
        m_deaths.pop_front();
    }
    m_parser.clear();
    return crashes;
}

CrashWatch::Heard CrashWatch::read(Duration timeout)
{
    const QByteArray bytes = m_log->read(std::max(timeout, 0ms)).out;
    const QString timeBefore = m_parser.lastTime();
    const bool grew = m_parser.feed(bytes);
    if (m_parser.lastTime() != timeBefore) {
        m_fruitlessConnections = 0;
    }
    if (m_log->ended()) {
        reconnect();
    }
    return grew ? Heard::Report : bytes.isEmpty() ? Heard::Nothing : Heard::Chatter;
}

/// logd cuts off a reader that falls behind, as ours does while a run is paused.
void CrashWatch::reconnect()
{
    m_log.reset();
    m_parser.feed("\n");
    if (++m_fruitlessConnections < 4) {
        // A phone that refuses one buffer refuses the whole command. The default ones still show every crash.
        m_log.emplace(m_transport, logCommand(m_parser.lastTime().isEmpty() ? "1" : m_parser.lastTime(),
                                              m_fruitlessConnections < 2));
    }
}

void CrashWatch::merge(std::deque<Death>& deaths, const CrashReport& report)
{
    const auto describes = [&](const Death& death) {
        const CrashReport& known = death.report;
        if (known.crash.process != report.crash.process) {
            return false;
        }
        // A process dies once, but may hang many times. Some reports of hangs and native crashes lack the right pid.
        const bool hangs = report.crash.kind == CrashKind::Hang;
        const bool samePid = known.pid == report.pid;
        if (known.crash.kind != report.crash.kind) {
            return samePid && !hangs && known.crash.kind != CrashKind::Hang;
        }
        const bool awaited = report.isEvent ? !death.hasEvent : !death.hasText;
        const bool pidUnsure = known.pid == 0 || report.pid == 0 || report.crash.kind == CrashKind::Native;
        return (samePid && !hangs) || (awaited && (samePid || pidUnsure)) ||
               (samePid && death.times.contains(report.time));
    };
    const auto found = std::find_if(deaths.rbegin(), deaths.rend(), describes);
    Death& death = found == deaths.rend() ? deaths.emplace_back() : *found;
    if (!death.hasText) {
        death.report = report;
    }
    (report.isEvent ? death.hasEvent : death.hasText) = true;
    death.times << report.time;
}

std::deque<CrashWatch::Death> CrashWatch::deaths() const
{
    std::deque<Death> all = m_deaths;
    for (const CrashReport& report : m_parser.reports()) {
        if (isAppsProcess(report.crash.process)) {
            merge(all, report);
        }
    }
    return all;
}

void CrashWatch::catchUp()
{
    // The bound only matters on a phone that logs faster than we read.
    for (int piece = 0; m_log && piece < 1000; ++piece) {
        if (read(0ms) == Heard::Nothing) {
            break;
        }
    }
}

std::vector<Crash> CrashWatch::waiting()
{
    catchUp();
    std::vector<Crash> crashes;
    for (const Death& death : deaths()) {
        if (!death.taken) {
            crashes.push_back(death.report.crash);
        }
    }
    return crashes;
}

} // namespace atlas

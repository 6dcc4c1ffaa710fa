#include "Programs.h"

#include "base/Failure.h"

#include <QProcess>

#include <ctime>
#include <sys/resource.h>

namespace atlas::benchmark {
namespace {

double secondsUsedBy(int whom)
{
    rusage usage{};
    getrusage(whom, &usage);
    const auto seconds = [](timeval time) { return double(time.tv_sec) + double(time.tv_usec) / 1e6; };
    return seconds(usage.ru_utime) + seconds(usage.ru_stime);
}

double secondsUsedSoFar(const QProcess& process)
{
    clockid_t clock{};
    timespec time{};
    clock_getcpuclockid(static_cast<pid_t>(process.processId()), &clock);
    clock_gettime(clock, &time);
    return double(time.tv_sec) + double(time.tv_nsec) / 1e9;
}

Failure failureOf(QProcess& process)
{
    const QString said = QString::fromUtf8(process.readAllStandardError()).trimmed().section('\n', -1);
    return {process.exitCode() == 2 ? Failure::Kind::BadInput : Failure::Kind::Blocked,
            QString("%1 %2 failed: %3")
                .arg(process.program(), process.arguments().mid(0, 8).join(' '),
                     said.isEmpty() ? process.errorString() : said)};
}

void startQuietly(QProcess& process, const QString& program, const QStringList& arguments)
{
    process.setStandardOutputFile(QProcess::nullDevice());
    process.start(program, arguments, QIODevice::ReadOnly);
    if (!process.waitForStarted()) {
        throw failureOf(process);
    }
}

} // namespace

double cpuSecondsOf(const std::function<void()>& work)
{
    const auto used = [] { return secondsUsedBy(RUSAGE_SELF) + secondsUsedBy(RUSAGE_CHILDREN); };
    const double before = used();
    work();
    return used() - before;
}

double timeProgram(const QString& program, const QStringList& arguments)
{
    const double before = secondsUsedBy(RUSAGE_CHILDREN);
    QProcess process;
    startQuietly(process, program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() > 1) {
        throw failureOf(process);
    }
    return secondsUsedBy(RUSAGE_CHILDREN) - before;
}

double timeUntilIdle(const QString& program, const QStringList& arguments)
{
    constexpr int millisecondsWatched = 700;
    constexpr double secondsWhenIdle = 0.01;
    const double before = secondsUsedBy(RUSAGE_CHILDREN);
    QProcess process;
    startQuietly(process, program, arguments);
    for (double last = -1; secondsUsedSoFar(process) - last > secondsWhenIdle;) {
        last = secondsUsedSoFar(process);
        if (process.waitForFinished(millisecondsWatched)) {
            throw failureOf(process);
        }
    }
    process.kill();
    process.waitForFinished();
    return secondsUsedBy(RUSAGE_CHILDREN) - before;
}

} // namespace atlas::benchmark

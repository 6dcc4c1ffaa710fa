#include "Terminal.h"

#include "Subcommand.h"
#include "base/Language.h"
#include "base/Threads.h"

#include <QEventLoop>
#include <QScopeGuard>
#include <QTextStream>
#include <QTimer>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <future>

#ifdef Q_OS_UNIX
#include <termios.h>
#include <unistd.h>
#endif

namespace atlas::cli {
namespace {

std::atomic<int> interrupts = 0;

bool isTerminal([[maybe_unused]] std::FILE* stream)
{
#ifdef Q_OS_UNIX
    return isatty(fileno(stream)) != 0;
#else
    return false;
#endif
}

void setEcho([[maybe_unused]] bool on)
{
#ifdef Q_OS_UNIX
    termios settings{};
    tcgetattr(STDIN_FILENO, &settings);
    settings.c_lflag = on ? settings.c_lflag | ECHO : settings.c_lflag & ~tcflag_t{ECHO};
    tcsetattr(STDIN_FILENO, TCSANOW, &settings);
#endif
}

} // namespace

ProgressLine::ProgressLine() : m_onTerminal(isTerminal(stderr))
{
    m_sinceLine.start();
}

ProgressLine::~ProgressLine()
{
    clear();
}

void ProgressLine::show(const Progress& progress)
{
    const QString text = tr("%1 of %2 rows, about %3 left")
                             .arg(progress.rowsDone)
                             .arg(progress.rowsKnown)
                             .arg(durationText(progress.timeLeft));
    constexpr qint64 millisecondsBetweenLines = 10'000;
    if (m_onTerminal) {
        constexpr int width = 24;
        const int filled = width * progress.rowsDone / std::max(1, progress.rowsKnown);
        std::fprintf(stderr, "\r\033[K[%s] %s", qUtf8Printable(QString(filled, '#').leftJustified(width, '.')),
                     qUtf8Printable(text));
        m_drawn = true;
    } else if (m_sinceLine.hasExpired(millisecondsBetweenLines)) {
        tell(text);
        m_sinceLine.start();
    }
}

void ProgressLine::note(const QString& text)
{
    clear();
    tell(text);
}

void ProgressLine::clear()
{
    if (std::exchange(m_drawn, false)) {
        std::fputs("\r\033[K", stderr);
    }
}

QString durationText(Duration duration)
{
    const qint64 seconds = std::chrono::round<std::chrono::seconds>(duration).count();
    if (seconds >= 3600) {
        return tr("%1 h %2 min").arg(seconds / 3600).arg(seconds % 3600 / 60);
    }
    return seconds >= 60 ? tr("%1 min %2 s").arg(seconds / 60).arg(seconds % 60) : tr("%1 s").arg(seconds);
}

QString promptForSecret(const QString& name)
{
    if (!isTerminal(stdin) || !isTerminal(stderr)) {
        return {};
    }
    std::fprintf(stderr, "%s: ", qUtf8Printable(name));
    setEcho(false);
    QString value = QTextStream(stdin).readLine();
    setEcho(true);
    tell({});
    return value;
}

void onInterrupt(QObject& context, std::function<void()> handler)
{
    // A signal handler may do next to nothing, so it counts and the event loop looks.
    const auto count = [](int) { ++interrupts; };
    std::signal(SIGINT, count);
    std::signal(SIGTERM, count);
#ifdef Q_OS_UNIX
    // Under nohup, a closed terminal is no reason to stop.
    if (std::signal(SIGHUP, count) == SIG_IGN) {
        std::signal(SIGHUP, SIG_IGN);
    }
#endif
    auto* timer = new QTimer(&context);
    QObject::connect(timer, &QTimer::timeout, &context, [onSignal = std::move(handler)] {
        if (interrupts.exchange(0) > 0) {
            onSignal();
        }
    });
    timer->start(50);
}

void runInterruptibly(const std::function<void(const std::stop_token&)>& work)
{
    QEventLoop loop;
    std::stop_source stop;
    onInterrupt(loop, [&] { stop.request_stop(); });
    std::future<void> done = std::async(std::launch::async, [&, translating = isTranslating()] {
        const EnglishScope english(!translating);
        const auto finish = qScopeGuard([&] { postTo(&loop, [&] { loop.quit(); }); });
        work(stop.get_token());
    });
    loop.exec();
    done.get();
}

} // namespace atlas::cli

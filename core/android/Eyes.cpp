#include "android/Eyes.h"

#include "android/Probe.h"

namespace atlas {
namespace {

using namespace std::chrono_literals;

constexpr Duration readingInterval = 100ms;
constexpr Duration toastLife = 3550ms;

} // namespace

void Eyes::expect(Settler::Cause cause, std::uint64_t gesture)
{
    m_settler.expect(cause, gesture, m_handset.clock().now());
    m_mayRaiseToast = cause == Settler::Cause::Action;
}

Snapshot Eyes::look()
{
    Clock& clock = m_handset.clock();
    for (int failures = 0;;) {
        const Duration start = clock.now();
        Snapshot reading = m_handset.read();
        if (reading.isWhole()) {
            m_hasRead = true;
            noticeToast(reading.toast, start);
            const bool wasIdle = m_handset.resident() == nullptr;
            if (m_settler.accept({reading.tree, m_newToast, start, wasIdle}) || m_handset.crashes().appIsDown()) {
                if (m_mayRaiseToast && m_newToast.isEmpty() && !reading.toast.isEmpty() && m_settler.stayed()) {
                    waitOutToast();
                }
                m_mayRaiseToast = false;
                return reading;
            }
        } else if (!isWorthRetrying(reading.result, ++failures)) {
            return reading;
        }
        if (const Duration rest = start + (failures + 1) * readingInterval - clock.now(); rest > 0ms) {
            clock.wait(rest);
        }
    }
}

bool Eyes::isWorthRetrying(Snapshot::Result result, int failures)
{
    // The dump is also killed by what it cannot write, such as half an emoji, which spoils only that screen.
    if (result == Snapshot::Result::Killed && failures >= 3 &&
        (!m_hasRead || m_handset.crashes().sawCrashSaying("already registered"))) {
        throw automationTaken(m_handset.info().serial);
    }
    if (result == Snapshot::Result::NoWindow) {
        return false;
    }
    if (result != Snapshot::Result::NeverIdle) {
        return failures < 4;
    }
    // Each attempt takes over ten seconds, so a window that has failed twice is given one.
    const QString window = m_handset.focus().window;
    if (failures > 1) {
        m_neverIdle << window;
    }
    return failures == 1 && !m_neverIdle.contains(window);
}

void Eyes::noticeToast(const QString& text, Duration readAt)
{
    // Words that have shown without a break are the old toast, unless there was time for it to go unseen.
    const bool mayHaveGone = readAt - std::exchange(m_lastReadAt, readAt) >= toastLife;
    if (!text.isEmpty() && (text != m_lastToast || mayHaveGone)) {
        m_newToast = text;
        m_lastToastEnd = readAt + toastLife;
    }
    m_lastToast = text;
}

/// The server shows the last toast for a fixed time, so the same words raised again look like the old toast lingering.
/// They are new only if they outlast it.
void Eyes::waitOutToast()
{
    Clock& clock = m_handset.clock();
    const Duration raisedBy = clock.now();
    clock.wait(std::max(m_lastToastEnd - raisedBy, 0ms));
    m_lastToast.clear();
    noticeToast(m_handset.read().toast, clock.now());
    m_lastToastEnd = raisedBy + toastLife;
}

} // namespace atlas

#include "base/Clock.h"

#include "base/Failure.h"
#include "base/Text.h"

#include <condition_variable>
#include <mutex>

namespace atlas {

Duration WallClock::now() const
{
    return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now().time_since_epoch());
}

void WallClock::wait(Duration duration)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, m_stop, duration, [] { return false; });
    throwIfStopped(m_stop);
}

void throwIfStopped(const std::stop_token& stop)
{
    if (stop.stop_requested()) {
        throw Failure(Failure::Kind::Interrupted, tr("Interrupted."));
    }
}

} // namespace atlas

#pragma once

#include "base/Clock.h"

#include <atomic>

namespace atlas::virt {

/// What each operation adds to the device-time account.
struct Costs {
    Duration dump{2000};
    Duration input{100}; ///< A tap, a key, or the start of typing.
    Duration character{20};
    Duration launch{2000};
    Duration forceStop{300};
    Duration clear{1000};
    Duration screenshot{300};
    Duration query{100}; ///< dumpsys, and other questions to a system service.
    Duration residentTree{200};
};

/// Simulated time. Work and waiting are added to an account, and take real time only when it is paced.
class DeviceClock final : public Clock {
public:
    /// `pace` is the real waiting for each unit of device time.
    explicit DeviceClock(double pace = 0, std::stop_token stop = {}) : m_pace(pace), m_stop(std::move(stop)) {}

    Duration now() const override { return Duration(m_now); }

    void wait(Duration duration) override
    {
        checkStop();
        if (m_pace > 0 && !inGrace()) {
            WallClock(m_stop).wait(std::chrono::duration_cast<Duration>(duration * m_pace));
        }
        skip(duration);
    }

    /// Adds time that has passed already.
    void skip(Duration duration) { m_now += std::max(duration, Duration::zero()).count(); }

    /// Holds a stop off for this much device time, during which nothing is paced.
    void setGrace(Duration grace) { m_graceEnd = m_now + grace.count(); }

    /// Throws Interrupted.
    void checkStop() const
    {
        if (!inGrace()) {
            throwIfStopped(m_stop);
        }
    }

private:
    bool inGrace() const { return m_now < m_graceEnd; }

    double m_pace;
    std::stop_token m_stop;
    std::atomic<Duration::rep> m_now = 0;
    std::atomic<Duration::rep> m_graceEnd = 0;
};

} // namespace atlas::virt

#pragma once

#include <chrono>
#include <stop_token>

namespace atlas {

using Duration = std::chrono::milliseconds;

/// Time as one device's runner and driver see it. A virtual phone in process supplies a simulated one.
class Clock {
public:
    virtual ~Clock() = default;

    /// Time since some fixed moment.
    virtual Duration now() const = 0;

    /// Throws Interrupted when a stop is requested.
    virtual void wait(Duration duration) = 0;
};

class WallClock final : public Clock {
public:
    explicit WallClock(std::stop_token stop = {}) : m_stop(std::move(stop)) {}

    Duration now() const override;
    void wait(Duration duration) override;

private:
    std::stop_token m_stop;
};

void throwIfStopped(const std::stop_token& stop);

} // namespace atlas

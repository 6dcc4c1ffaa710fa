#include "sampling/SearchBudget.h"

#include <algorithm>

namespace atlas {

struct SearchBudget::Meter {
    std::stop_token stop;
    bool isTimed = false;
    std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
    std::int64_t steps = 0;
    std::int64_t nextReading = 0;
    std::int64_t microseconds = 0;

    std::int64_t position() const { return isTimed ? microseconds : steps; }

    void read()
    {
        constexpr int stepsPerReading = 10'000;
        throwIfStopped(stop);
        nextReading = steps + stepsPerReading;
        microseconds = (std::chrono::steady_clock::now() - start) / std::chrono::microseconds(1);
    }
};

SearchBudget::SearchBudget(const Effort& effort)
    : m_meter(std::make_shared<Meter>(Meter{effort.stop, effort.time.has_value()})),
      m_end(effort.time ? std::chrono::microseconds(*effort.time).count() : effort.work * stepsPerWorkUnit)
{
}

SearchBudget SearchBudget::share(double fraction) const
{
    m_meter->read();
    const auto between = [&](std::int64_t now, std::int64_t end) {
        return now + static_cast<std::int64_t>(fraction * static_cast<double>(end - now));
    };
    SearchBudget part = *this;
    part.m_end = between(m_meter->position(), m_end);
    part.m_lastStep = between(m_meter->steps, m_lastStep);
    return part;
}

SearchBudget SearchBudget::atMost(std::int64_t steps) const
{
    SearchBudget part = *this;
    part.m_lastStep = std::min(m_lastStep, m_meter->steps + steps);
    return part;
}

bool SearchBudget::spend(std::int64_t steps)
{
    m_meter->steps += steps;
    if (m_meter->steps >= m_meter->nextReading) {
        m_meter->read();
    }
    return isLeft();
}

bool SearchBudget::isLeft() const
{
    return m_meter->position() < m_end && m_meter->steps < m_lastStep;
}

} // namespace atlas

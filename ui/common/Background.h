#pragma once

#include "base/Failure.h"
#include "base/Threads.h"

#include <functional>
#include <stop_token>

namespace atlas {

/// Runs slow calls off the UI thread, one at a time, and hands their results back on it. Make it its owner's last
/// member: its destructor stops the job and waits, and no result is delivered after that.
class Background {
public:
    using OnFailure = std::function<void(const Failure&)>;

    Background() { m_pool.setMaxThreadCount(1); }
    ~Background() { cancel(); }
    Q_DISABLE_COPY_MOVE(Background)

    /// `job` takes a stop token, and `done` takes what it returns. It cancels the job before it.
    template <typename Job, typename Done>
    void run(const Job& job, const Done& done, const OnFailure& failed = [](const Failure&) {})
    {
        cancel();
        m_busy = true;
        m_pool.start([this, job, done, failed, stop = m_stop.get_token()] {
            try {
                deliver(stop, [done, result = job(stop)] { done(result); });
            } catch (const Failure& failure) {
                deliver(stop, [failed, failure] { failed(failure); });
            }
        });
    }

    bool busy() const { return m_busy; }

    /// Asks the job to stop, and drops its result.
    void cancel();

private:
    void deliver(const std::stop_token& stop, const std::function<void()>& answer);

    bool m_busy = false;
    std::stop_source m_stop;
    QObject m_receiver;
    Workers m_pool;
};

} // namespace atlas

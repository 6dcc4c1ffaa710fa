#include "common/Background.h"

namespace atlas {

void Background::cancel()
{
    m_pool.clear();
    std::exchange(m_stop, std::stop_source()).request_stop();
    m_busy = false;
}

void Background::deliver(const std::stop_token& stop, const std::function<void()>& answer)
{
    const auto unlessCancelled = [this, stop, answer] {
        if (!stop.stop_requested()) {
            m_busy = false;
            answer();
        }
    };
    postTo(&m_receiver, unlessCancelled);
}

} // namespace atlas

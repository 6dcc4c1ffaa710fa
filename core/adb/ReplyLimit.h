#pragma once

#include "adb/Transport.h"

#include <QDeadlineTimer>

namespace atlas {

/// Bounds one reply in time and in size. A stream in process simulates its waits, so silence is left for the stream to
/// measure, and the wall clock only ends a reply that trickles on.
class ReplyLimit {
public:
    explicit ReplyLimit(Duration timeout) : m_timeout(timeout), m_deadline(timeout) {}

    /// The next bytes. Empty at the end of the stream and past a limit.
    QByteArray read(Stream& stream)
    {
        if (m_size > sizeLimit || m_deadline.hasExpired()) {
            return {};
        }
        QByteArray bytes = stream.read(m_timeout);
        m_size += bytes.size();
        return bytes;
    }

private:
    static constexpr qsizetype sizeLimit = qsizetype{128} << 20;

    Duration m_timeout;
    QDeadlineTimer m_deadline;
    qsizetype m_size = 0;
};

} // namespace atlas

#pragma once

#include "adb/Transport.h"

#include <QDeadlineTimer>

namespace atlas {

/// Bounds one reply in time and in size. A stream in process simulates its waits, so silence is left for the stream to
/// measure, and the wall clock only ends a reply that trickles on.
class ReplyLimit {
public:
    static constexpr qsizetype sizeLimit = qsizetype{32} << 20;

    explicit ReplyLimit(Duration timeout) : m_timeout(timeout), m_deadline(timeout) {}

    /// The next bytes. Empty at the end of the stream and past a limit.
    QByteArray read(Stream& stream)
    {
        if (isTooLarge() || m_deadline.hasExpired()) {
            return {};
        }
        QByteArray bytes = stream.read(m_timeout);
        m_size += bytes.size();
        return bytes;
    }

    bool isTooLarge() const { return m_size > sizeLimit; }

private:
    Duration m_timeout;
    QDeadlineTimer m_deadline;
    qsizetype m_size = 0;
};

} // namespace atlas

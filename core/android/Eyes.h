#pragma once

#include "android/Handset.h"
#include "android/Settler.h"

namespace atlas {

/// Reads the screen until it has settled, or has proved unreadable.
class Eyes {
public:
    explicit Eyes(Handset& handset) : m_handset(handset) {}

    /// Something has just been done.
    void expect(Settler::Cause cause, std::uint64_t gesture);

    Snapshot look();

    /// The toast raised since the last call.
    QString takeToast() { return std::exchange(m_newToast, {}); }

private:
    bool isWorthRetrying(Snapshot::Result result, int failures);
    void noticeToast(const QString& text, Duration readAt);
    void waitOutToast();

    Handset& m_handset;
    Settler m_settler;
    bool m_hasRead = false;
    bool m_mayRaiseToast = false;
    QSet<QString> m_neverIdle; ///< Windows.

    QString m_newToast;
    QString m_lastToast;
    Duration m_lastReadAt{};
    Duration m_lastToastEnd{0}; ///< A reading begun after this no longer shows it.
};

} // namespace atlas

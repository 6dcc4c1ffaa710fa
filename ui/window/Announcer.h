#pragma once

#include "window/Banner.h"
#include "workspace/Events.h"

namespace atlas {

class PaneArea;
class Workbench;

/// Tells the user what is going on: in the status line, in the banner and in the log.
class Announcer : public QObject {
    Q_OBJECT

public:
    Announcer(Workbench& bench, Banner& banner, QLabel& status, PaneArea& panes);

signals:
    // The user has accepted a banner's offer.
    void resumeWanted();
    void takeOverWanted();
    void residentDriverWanted();

private:
    void announce(Tone tone, const QString& message, const QString& remedy = {}, const Banner::Offer& offer = {});
    void announceEnd(const RunEnd& end);
    const Gap* unreadableGap() const;
    Banner::Offer residentOffer();
    void offerResidentDriver();
    QString totals() const;
    void showStatus();

    Workbench& m_bench;
    Banner& m_banner;
    QLabel& m_status;
    PaneArea& m_panes;
    Progress m_progress;
    QString m_note; ///< Stands in for the activity until the run moves on.
    bool m_offeredResident = false;
};

} // namespace atlas

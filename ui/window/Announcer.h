#pragma once

#include "window/Banner.h"
#include "workbench/Remedies.h"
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
    /// The user has accepted a banner's offer.
    void takeOverWanted();

private:
    void announce(Tone tone, const QString& message, const QString& remedy = {}, const Banner::Offer& offer = {});
    /// For what the run waits on; the banner goes when the wait is over.
    void announceWait(Tone tone, const QString& message, const QString& remedy = {}, const Banner::Offer& offer = {});
    void endWait();
    void announceFailure(const Failure& failure, const Banner::Offer& otherwise);
    void announceEnd(const RunEnd& end);
    void announceFinish();
    void followNotes();
    void followProgress(const Progress& progress);
    const Gap* unreadableGap() const;
    Banner::Offer offerOf(Leave leave);
    void offerResidentDriver();
    QString totals() const;
    void showStatus();

    Workbench& m_bench;
    Banner& m_banner;
    QLabel& m_status;
    PaneArea& m_panes;
    Progress m_progress;
    QString m_note;            ///< Stands in for the activity until the run moves on.
    Tone m_tone = Tone::Plain; ///< Of the banner.
    bool m_waiting = false;
    bool m_offeredResident = false;
};

} // namespace atlas

#include "window/Announcer.h"

#include "common/PlainText.h"
#include "findings/FindingsPane.h"
#include "window/PaneArea.h"
#include "workbench/Workbench.h"

#include <QFileInfo>

#include <algorithm>

namespace atlas {

Announcer::Announcer(Workbench& bench, Banner& banner, QLabel& status, PaneArea& panes)
    : m_bench(bench), m_banner(banner), m_status(status), m_panes(panes)
{
    const Workspace* workspace = &bench.workspace();
    connect(&bench, &Workbench::failed, this, [this](const Failure& failure) { announceFailure(failure, {}); });
    connect(&bench, &Workbench::succeeded, this, [this](const QString& text) { announce(Tone::Success, text); });
    followNotes();
    connect(workspace, &Workspace::ended, this, &Announcer::announceEnd);
    connect(workspace, &Workspace::personNeeded, this, [this](const QString& why) {
        announceWait(Tone::Warning, why, tr("Take over, do what the app asks, and then press Continue."),
                     {tr("Take over"), [this] { emit takeOverWanted(); }});
    });
    connect(workspace, &Workspace::progressChanged, this, &Announcer::followProgress);
    connect(&bench, &Workbench::opening, this,
            [this](const QString& path) { m_status.setText(tr("Opening %1…").arg(QFileInfo(path).fileName())); });
    connect(&bench, &Workbench::sessionChanged, this, [this] {
        m_offeredResident = false;
        // News of the last session is stale, but an error may be about this one.
        if (m_tone != Tone::Danger) {
            m_banner.hide();
        }
    });
    connect(&bench, &Workbench::atlasChanged, this, &Announcer::offerResidentDriver);
    connect(&bench, &Workbench::atlasChanged, this, &Announcer::showStatus);
    connect(&bench, &Workbench::stateChanged, this, [this] {
        if (m_bench.state() == RunState::Running && !m_progress.loss) {
            endWait();
        }
        showStatus();
    });
    showStatus();
}

void Announcer::followNotes()
{
    connect(&m_bench.workspace(), &Workspace::noted, this, [this](const QString& text) {
        const QString note = inWindowTerms(text);
        if (!m_bench.inRun()) {
            announce(Tone::Accent, note);
        } else if (m_bench.state() == RunState::Stopping) {
            announceWait(Tone::Accent, note);
        } else {
            // During a run notes are many, and a banner for each would keep moving the panes.
            m_panes.log(note);
            m_note = note;
            showStatus();
        }
    });
}

void Announcer::followProgress(const Progress& progress)
{
    const Progress before = std::exchange(m_progress, progress);
    if (progress.activity != before.activity || progress.rowsDone != before.rowsDone) {
        m_note.clear();
    }
    if (progress.loss && !before.loss) {
        const QString advice =
            progress.loss->remedy().isEmpty() ? tr("Check its cable, and unlock it.") : progress.loss->remedy();
        announceWait(Tone::Warning, progress.loss->message(),
                     advice + ' ' + tr("The run goes on when the device is back."));
    } else if (before.loss && !progress.loss) {
        endWait();
    }
    showStatus();
}

void Announcer::announce(Tone tone, const QString& message, const QString& remedy, const Banner::Offer& offer)
{
    const QString advice = inWindowTerms(remedy);
    m_tone = tone;
    m_waiting = false;
    m_banner.say(tone, message, advice, offer);
    m_panes.log((message + ' ' + advice).trimmed());
}

void Announcer::announceWait(Tone tone, const QString& message, const QString& remedy, const Banner::Offer& offer)
{
    announce(tone, message, remedy, offer);
    m_waiting = true;
}

void Announcer::endWait()
{
    if (std::exchange(m_waiting, false)) {
        m_banner.hide();
    }
}

void Announcer::announceFailure(const Failure& failure, const Banner::Offer& otherwise)
{
    const std::optional<Leave> leave = leaveAskedBy(failure.remedy());
    announce(Tone::Danger, failure.message(), failure.remedy(), leave ? offerOf(*leave) : otherwise);
    showStatus();
}

void Announcer::announceEnd(const RunEnd& end)
{
    const Banner::Offer resume{tr("Resume"), [this] { emit m_bench.resumeWanted(); }};
    m_progress = {};
    endWait();
    switch (end.reason) {
    case RunEnd::Reason::Failed: {
        const bool mayPass = end.failure->kind() == Failure::Kind::DeviceLost && m_bench.state() == RunState::Idle;
        const Banner::Offer otherwise = unreadableGap() == nullptr ? Banner::Offer() : offerOf(Leave::ResidentDriver);
        announceFailure(*end.failure, mayPass ? resume : otherwise);
        break;
    }
    case RunEnd::Reason::Budget:
        announce(Tone::Accent, tr("The budget is used up, with %1.").arg(totals()), {}, resume);
        break;
    case RunEnd::Reason::Finished:
        announceFinish();
        break;
    case RunEnd::Reason::Stopped:
        m_panes.log(tr("Stopped."));
        break;
    }
}

void Announcer::announceFinish()
{
    const Atlas& atlas = *m_bench.atlas();
    const auto login = std::ranges::find(atlas.gaps, Gap::Kind::Login, &Gap::kind);
    if (login != atlas.gaps.end() && atlas.crashes.empty()) {
        announce(Tone::Warning, login->text, tr("Take over, sign in, and save that as the login."),
                 {tr("Take over"), [this] { emit takeOverWanted(); }});
        return;
    }
    const int held = static_cast<int>(std::ranges::count(atlas.gaps, Gap::Kind::HeldBack, &Gap::kind));
    const Banner::Offer findings{tr("Show the findings"), [this] { m_panes.reveal(m_panes.panes().findings); }};
    announce(atlas.complete && atlas.crashes.empty() ? Tone::Success : Tone::Warning,
             (atlas.complete ? tr("Finished, with %1.") : tr("Went as far as it could, with %1.")).arg(totals()),
             held == 0 ? QString() : tr("It held back %n control(s), so there may be more to find.", nullptr, held),
             atlas.crashes.empty() && atlas.gaps.empty() ? Banner::Offer() : findings);
}

const Gap* Announcer::unreadableGap() const
{
    const auto& gaps = m_bench.atlas()->gaps;
    const auto found = std::ranges::find(gaps, Gap::Kind::Unreadable, &Gap::kind);
    return found == gaps.end() ? nullptr : &*found;
}

Banner::Offer Announcer::offerOf(Leave leave)
{
    return {captionOf(leave), [this, leave] { emit m_bench.leaveWanted(leave); }};
}

void Announcer::offerResidentDriver()
{
    const Gap* gap = unreadableGap();
    if (gap != nullptr && m_bench.inRun() && !std::exchange(m_offeredResident, true)) {
        announce(Tone::Warning, gap->text, gap->remedy, offerOf(Leave::ResidentDriver));
    }
}

QString Announcer::totals() const
{
    const auto& history = m_bench.atlas()->history;
    const Tally tally = history.empty() ? Tally() : history.back();
    QStringList parts{tr("%Ln screen(s)", nullptr, tally.screens), tr("%Ln transition(s)", nullptr, tally.transitions),
                      tr("%Ln guard(s) confirmed", nullptr, tally.confirmedGuards)};
    if (tally.crashes > 0) {
        parts << tr("%Ln crash(es)", nullptr, tally.crashes);
    }
    return parts.join(" · ");
}

void Announcer::showStatus()
{
    const QString& path = m_bench.sessionPath();
    m_status.setToolTip(plainTip(path));
    if (path.isEmpty()) {
        m_status.setText(tr("Choose an app and press Start."));
        return;
    }
    const QString activity = m_note.isEmpty() ? m_progress.activity : m_note;
    QStringList parts{m_bench.state() == RunState::Running ? activity : QString(), totals(),
                      m_bench.setup().limits.mode == Mode::Browse ? tr("browsing only") : QString(),
                      tr("saved to %1").arg(QFileInfo(path).fileName())};
    parts.removeAll(QString());
    m_status.setText(parts.join(" · "));
}

} // namespace atlas

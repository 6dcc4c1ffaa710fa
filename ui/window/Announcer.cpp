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
    connect(&bench, &Workbench::failed, this,
            [this](const Failure& failure) { announce(Tone::Danger, failure.message(), failure.remedy()); });
    connect(&bench, &Workbench::succeeded, this, [this](const QString& text) { announce(Tone::Success, text); });
    connect(workspace, &Workspace::noted, this, [this](const QString& text) {
        // During a run notes are many, and a banner for each would keep moving the panes.
        if (m_bench.inRun() && m_bench.state() != RunState::Stopping) {
            m_panes.log(text);
            m_note = text;
            showStatus();
        } else {
            announce(Tone::Accent, text);
        }
    });
    connect(workspace, &Workspace::ended, this, &Announcer::announceEnd);
    connect(workspace, &Workspace::personNeeded, this, [this](const QString& why) {
        announce(Tone::Warning, why, tr("Take over, do what the app asks, and then press Continue."),
                 {tr("Take over"), [this] { emit takeOverWanted(); }});
    });
    connect(workspace, &Workspace::progressChanged, this, [this](const Progress& progress) {
        if (progress.activity != m_progress.activity || progress.rowsDone != m_progress.rowsDone) {
            m_note.clear();
        }
        m_progress = progress;
        showStatus();
    });
    connect(&bench, &Workbench::sessionChanged, this, [this] { m_offeredResident = false; });
    connect(&bench, &Workbench::atlasChanged, this, &Announcer::offerResidentDriver);
    connect(&bench, &Workbench::atlasChanged, this, &Announcer::showStatus);
    connect(&bench, &Workbench::stateChanged, this, &Announcer::showStatus);
    showStatus();
}

void Announcer::announce(Tone tone, const QString& message, const QString& remedy, const Banner::Offer& offer)
{
    m_banner.say(tone, message, remedy, offer);
    m_panes.log((message + ' ' + remedy).trimmed());
}

void Announcer::announceEnd(const RunEnd& end)
{
    const Atlas& atlas = *m_bench.atlas();
    const Banner::Offer resume{tr("Resume"), [this] { emit resumeWanted(); }};
    const Banner::Offer findings{tr("Show the findings"), [this] { m_panes.reveal(m_panes.panes().findings); }};
    switch (end.reason) {
    case RunEnd::Reason::Failed: {
        const bool mayPass = end.failure->kind() == Failure::Kind::DeviceLost && m_bench.state() == RunState::Idle;
        const Banner::Offer otherwise = unreadableGap() == nullptr ? Banner::Offer() : residentOffer();
        announce(Tone::Danger, end.failure->message(), end.failure->remedy(), mayPass ? resume : otherwise);
        break;
    }
    case RunEnd::Reason::Budget:
        announce(Tone::Accent, tr("The budget is used up, with %1.").arg(totals()), {}, resume);
        break;
    case RunEnd::Reason::Finished:
        announce(atlas.complete ? Tone::Success : Tone::Warning,
                 (atlas.complete ? tr("Finished, with %1.") : tr("Went as far as it could, with %1.")).arg(totals()),
                 {}, atlas.crashes.empty() && atlas.gaps.empty() ? Banner::Offer() : findings);
        break;
    case RunEnd::Reason::Stopped:
        m_panes.log(tr("Stopped."));
        break;
    }
}

const Gap* Announcer::unreadableGap() const
{
    const auto& gaps = m_bench.atlas()->gaps;
    const auto found = std::ranges::find(gaps, Gap::Kind::Unreadable, &Gap::kind);
    return found == gaps.end() ? nullptr : &*found;
}

Banner::Offer Announcer::residentOffer()
{
    return {tr("Use the resident driver…"), [this] { emit residentDriverWanted(); }};
}

void Announcer::offerResidentDriver()
{
    const Gap* gap = unreadableGap();
    if (gap != nullptr && m_bench.inRun() && !std::exchange(m_offeredResident, true)) {
        announce(Tone::Warning, gap->text, gap->remedy, residentOffer());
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

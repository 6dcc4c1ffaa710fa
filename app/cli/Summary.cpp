#include "Summary.h"

#include "Terminal.h"
#include "base/Text.h"
#include "report/CodeReport.h"

#include <algorithm>

namespace atlas::cli {
namespace {

QString headingOf(Gap::Kind kind)
{
    switch (kind) {
    case Gap::Kind::HeldBack:
        return tr("Held back, with whatever lies behind it:");
    case Gap::Kind::FreeText:
        return tr("Filled with free text:");
    case Gap::Kind::Unreadable:
        return tr("Could not be read:");
    case Gap::Kind::Blocked:
        return tr("Blocked:");
    case Gap::Kind::Unfinished:
        return tr("Left to do:");
    case Gap::Kind::Login:
        return tr("Login:");
    case Gap::Kind::UnusedRule:
        return tr("Unused in the profile:");
    case Gap::Kind::Crowded:
        return tr("Too many widgets:");
    case Gap::Kind::LeftChanged:
        break;
    }
    return tr("Left changed:");
}

QStringList gapLines(const Atlas& atlas, Gap::Kind kind)
{
    constexpr qsizetype mostListed = 15;
    QStringList texts;
    QStringList remedies;
    for (const Gap& gap : atlas.gaps) {
        if (gap.kind == kind) {
            texts << "  " + gap.text;
            remedies << "  " + gap.remedy;
        }
    }
    if (texts.isEmpty()) {
        return {};
    }
    if (const int more = static_cast<int>(texts.size() - mostListed); more > 0) {
        texts.resize(mostListed);
        texts << "  " + tr("%n more, which the JSON and HTML exports list.", nullptr, more);
    }
    remedies.removeDuplicates();
    return QStringList{QString(), headingOf(kind)} + texts + remedies.mid(0, 4);
}

QStringList crashLines(const Atlas& atlas, const CrashGroup& group)
{
    const QString where = group.screen < 0 ? tr("at launch") : tr("on %1").arg(atlas.screens[group.screen]->name);
    const QString what = group.crash.kind == CrashKind::Hang ? tr("Hang %1").arg(where)
                                                             : tr("Crash %1: %2").arg(where, group.crash.exception);
    QStringList lines{QString(), what};
    if (group.replays > 0) {
        lines.back() += ' ' + tr("(reproduced %1 of %2)").arg(group.reproduced).arg(group.replays);
    }
    constexpr std::size_t mostSteps = 25;
    const std::size_t first = group.steps.size() - std::min(group.steps.size(), mostSteps);
    for (std::size_t index = first; index < group.steps.size(); ++index) {
        lines << QString("  %1. %2").arg(QString::number(index + 1), describe(group.steps[index]));
    }
    if (!group.cleanStart) {
        lines << "  " + tr("The start was not clean: the app kept its data.");
    }
    return lines;
}

} // namespace

QString summaryOf(const Atlas& atlas, const Setup& setup, RunEnd::Reason reason)
{
    const Tally& tally = atlas.history.back();
    const QString status = atlas.complete                     ? tr("The model is complete.")
                           : reason == RunEnd::Reason::Budget ? tr("The budget ran out before the model was complete.")
                                                              : tr("The model is not complete.");
    QStringList lines{
        tr("%1, in %2 mode: %3").arg(atlas.package, nameOf(setup.limits.mode), status),
        tr("Screens: %1. Transitions: %2. Confirmed guards: %3. Crashes: %4.")
            .arg(tally.screens)
            .arg(tally.transitions)
            .arg(tally.confirmedGuards)
            .arg(tally.crashes),
        tr("Combinations: %1 of %2. Actions: %3.").arg(tally.covered).arg(tally.required).arg(tally.actions) + ' ' +
            (atlas.simulated ? tr("Simulated device time: %1.") : tr("Device time: %1."))
                .arg(durationText(tally.deviceTime))};
    if (const QString coverage = describeAppCoverage(atlas); !coverage.isEmpty()) {
        lines << coverage;
    }
    for (const CrashGroup& crash : atlas.crashes) {
        lines += crashLines(atlas, crash);
    }
    for (const QString& kind : allNames<Gap::Kind>()) {
        lines += gapLines(atlas, *fromName<Gap::Kind>(kind));
    }
    return lines.join('\n') + '\n';
}

} // namespace atlas::cli

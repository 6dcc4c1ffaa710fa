#include "report/Wording.h"

#include "base/Text.h"
#include "report/Curves.h"

#include <QRegularExpression>

namespace atlas {

QString printable(const QString& text)
{
    constexpr char32_t controlPictures = 0x2400;
    std::u32string shown;
    for (const char32_t code : text.toUcs4()) {
        if (code < 0x20) {
            shown += code == '\n' || code == '\t' ? code : controlPictures + code;
        } else {
            const bool unfit = QChar::category(code) == QChar::Other_Control || QChar::isNonCharacter(code);
            shown += unfit ? char32_t{QChar::ReplacementCharacter} : code;
        }
    }
    return QString::fromStdU32String(shown);
}

QString oneLine(const QString& text)
{
    return printable(text.simplified());
}

QString identifier(const QString& text)
{
    static const QRegularExpression others("[^A-Za-z0-9]+");
    return text.left(48).split(others, Qt::SkipEmptyParts).join('_');
}

QString describe(const Screen& from, const Transition& transition)
{
    QString text = describe(from.actions[transition.action].widget);
    if (!transition.guard.always()) {
        text += " [" + transition.guard.text + ']';
    }
    if (!transition.message.isEmpty()) {
        text += " / “" + transition.message + "”";
    }
    return oneLine(text);
}

QString describeStatus(const TransitionGuard& guard)
{
    if (guard.status != GuardStatus::Confirmed) {
        return guard.status == GuardStatus::Likely ? tr("likely") : tr("unexplained");
    }
    return guard.strength > 0 ? tr("confirmed at strength %1").arg(guard.strength) : tr("confirmed");
}

QString describeEvidence(const TransitionGuard& guard)
{
    return tr("%n row(s) for, %1 against", nullptr, int(guard.support.size())).arg(guard.counterExamples.size());
}

QString describeGuard(const TransitionGuard& guard)
{
    return QString("%1 (%2)").arg(guard.text, describeStatus(guard));
}

QString describeOutcome(const Atlas& atlas, const Screen& from, const Transition& transition)
{
    const Screen& to = *atlas.screens[transition.to];
    const QString place = to.id == from.id ? tr("stays") : to.name;
    return transition.message.isEmpty() ? place : tr("%1: “%2”").arg(place, transition.message);
}

QString describeCoverage(qint64 covered, qint64 required)
{
    return tr("%1 of %2 combinations").arg(covered).arg(required);
}

QString describeReplays(const CrashGroup& group)
{
    if (group.replays == 0) {
        return tr("Not replayed.");
    }
    const QString text = tr("Reproduced %1 of %2.").arg(group.reproduced).arg(group.replays);
    return group.cleanStart ? text : text + ' ' + tr("The app's data was not erased first.");
}

QString describeSeconds(double seconds)
{
    const qint64 whole = qRound64(seconds);
    if (whole < 60) {
        return tr("%1 s").arg(whole);
    }
    if (whole < 3600) {
        return whole % 60 == 0 ? tr("%1 min").arg(whole / 60) : tr("%1 min %2 s").arg(whole / 60).arg(whole % 60);
    }
    const qint64 minutes = whole / 60 % 60;
    return minutes == 0 ? tr("%1 h").arg(whole / 3600) : tr("%1 h %2 min").arg(whole / 3600).arg(minutes);
}

QString summaryOf(const Atlas& atlas)
{
    const Tally tally = presentTally(atlas);
    const QString time = atlas.simulated ? tr("%1 of simulated device time") : tr("%1 of device time");
    return QStringList{tr("%n screen(s)", nullptr, tally.screens),
                       tr("%n transition(s)", nullptr, tally.transitions),
                       tr("%n guard(s) confirmed", nullptr, tally.confirmedGuards),
                       describeCoverage(tally.covered, tally.required),
                       time.arg(describeSeconds(secondsOf(tally.deviceTime))),
                       atlas.complete ? tr("complete") : tr("incomplete")}
        .join(" · ");
}

} // namespace atlas

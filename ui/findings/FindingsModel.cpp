#include "findings/FindingsModel.h"

namespace atlas {

FindingsModel::FindingsModel()
{
    restart({tr("Kind"), tr("Finding")}, 0, [] {});
}

void FindingsModel::setAtlas(const std::shared_ptr<const Atlas>& atlas, bool inRun)
{
    std::vector<const Gap*> gaps;
    for (const bool unfinished : {false, true}) {
        for (const Gap& gap : atlas->gaps) {
            if ((gap.kind == Gap::Kind::Unfinished) == unfinished && !(unfinished && inRun)) {
                gaps.push_back(&gap);
            }
        }
    }
    update(static_cast<int>(atlas->crashes.size() + gaps.size()), [&] {
        m_atlas = atlas;
        m_gaps = gaps;
    });
}

const CrashGroup* FindingsModel::crash(int row) const
{
    return row >= 0 && row < std::ssize(m_atlas->crashes) ? &m_atlas->crashes[row] : nullptr;
}

const Gap* FindingsModel::gap(int row) const
{
    const qsizetype index = row - std::ssize(m_atlas->crashes);
    return index >= 0 && index < std::ssize(m_gaps) ? m_gaps[index] : nullptr;
}

QString FindingsModel::key(int row) const
{
    if (const Gap* found = gap(row)) {
        return nameOf(found->kind) + (found->screen < 0 ? found->text : QString::number(found->screen)) + ' ' +
               found->widget.key;
    }
    return crash(row) == nullptr ? QString() : QString::number(row);
}

Cell FindingsModel::cell(int row, int column) const
{
    if (const CrashGroup* group = crash(row)) {
        if (column == 0) {
            return {group->crash.kind == CrashKind::Hang ? tr("Hang") : tr("Crash"), Tone::Danger};
        }
        const QString cause = group->crash.exception.section('.', -1);
        return {group->screen < 0 ? tr("%1 at launch").arg(cause)
                                  : tr("%1 on %2").arg(cause, m_atlas->screens.at(group->screen)->name)};
    }
    const Gap& found = *gap(row);
    if (column == 1) {
        return {found.text};
    }
    const std::array<Cell, namesOf(Gap::Kind{}).size()> kinds{{
        {tr("Held back"), Tone::Warning},
        {tr("No domain"), Tone::Muted},
        {tr("Unreadable"), Tone::Warning},
        {tr("Blocked"), Tone::Warning},
        {tr("Unfinished"), Tone::Muted},
        {tr("Login"), Tone::Warning},
        {tr("Unused rule"), Tone::Muted},
        {tr("Left changed"), Tone::Danger},
        {tr("Crowded"), Tone::Muted},
    }};
    return kinds.at(static_cast<std::size_t>(found.kind));
}

} // namespace atlas

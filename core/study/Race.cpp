#include "study/Race.h"

#include "base/Text.h"

namespace atlas::study {

void Race::add(const Trial& adaptive, const Trial& thesis)
{
    const std::vector<Duration>& toMatch = thesis.score.foundAt;
    if (toMatch.empty()) {
        return;
    }
    ++m_apps;
    if (adaptive.score.foundAt.size() < toMatch.size()) {
        ++m_behind;
        return;
    }
    const Duration time = adaptive.score.foundAt[toMatch.size() - 1];
    m_adaptive += time;
    m_thesis += thesis.deviceTime;
    m_thesisLastFind += toMatch.back();
    m_worst = std::max(m_worst, 1.0 * time / thesis.deviceTime);
}

QString Race::text() const
{
    QString text;
    if (m_behind < m_apps) {
        text += tr("adaptive reaches the number of transitions that thesis ends with in %1 of thesis's device time\n"
                   "(%2 of the time at which thesis found its last).\n")
                    .arg(decimal(1.0 * m_adaptive / m_thesis, 3), decimal(1.0 * m_adaptive / m_thesisLastFind, 3));
    }
    if (m_apps - m_behind > 1) {
        text += tr("That is over %n pair(s) of runs; the worst has %1.\n", nullptr, m_apps - m_behind)
                    .arg(decimal(m_worst, 3));
    }
    if (m_apps > 0) {
        text += tr("adaptive ends with fewer transitions than thesis in %1 of %n pair(s) of runs.\n", nullptr, m_apps)
                    .arg(m_behind);
    }
    return text;
}

} // namespace atlas::study

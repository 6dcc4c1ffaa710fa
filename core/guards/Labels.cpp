#include "guards/Labels.h"

#include <map>
#include <numeric>

namespace atlas::guards {

namespace {

constexpr int mostRunsToSettle = 5;
/// By how many trials an outcome must lead another to be believed. A lost tap is common, so silence needs more.
constexpr int clearLead = 2;
constexpr int clearLeadOfSilence = 3;

} // namespace

Labels::Labels(const Points& points)
    : m_points(points), m_labelOf(points.evidence().outcomes), m_merged(count()), m_flaky(count())
{
    std::iota(m_labelOf.begin(), m_labelOf.end(), 0);
    joinFrequentRivals();
    labelPoints();
}

void Labels::tangle(const std::vector<int>& outcomes)
{
    const auto spoken = std::ranges::find_if(outcomes, [&](int outcome) { return outcome != silent(); });
    for (const int outcome : outcomes) {
        if (outcome != *spoken) {
            join(*spoken, outcome);
        }
    }
    labelPoints();
}

bool Labels::certain(int point) const
{
    const int silences = m_lossy ? mostRunsToSettle : clearLeadOfSilence;
    return m_points[point].runs() >= (ofPoint(point) == silent() ? silences : clearLead);
}

double Labels::errorBits(int point, int ruleLabel) const
{
    const bool isSilent = ofPoint(point) == silent();
    const int runs = m_points[point].runs();
    if (isSilent && flaky(ruleLabel)) {
        return 1.5 * std::min(runs, mostRunsToSettle);
    }
    if (certain(point) && !disputed(point)) {
        return 1000;
    }
    if (isSilent) {
        return (m_lossy ? 6 : 10) * runs;
    }
    return 20;
}

std::vector<int> Labels::tally(const Point& point) const
{
    std::vector<int> votes(count());
    for (const int trial : point.trials) {
        ++votes[ofOutcome(m_points.outcomeOf(trial))];
    }
    return votes;
}

Labels::Verdict Labels::weigh(const Point& point) const
{
    const int latest = ofOutcome(m_points.outcomeOf(point.trials.back()));
    if (point.runs() == 1) {
        return {latest};
    }
    std::vector<int> votes = tally(point);
    const int silences = silent() < 0 ? 0 : std::exchange(votes[silent()], 0);
    const int leader = static_cast<int>(std::ranges::max_element(votes) - votes.begin());
    const int leading = std::exchange(votes[leader], 0);
    const int second = std::ranges::max(votes);
    if (leading == 0 || (silences >= leading + clearLeadOfSilence && !flaky(leader))) {
        return {silent()};
    }

    const bool contested = second > 0 && leading < second + clearLead;
    const bool lostTap = silences > 0 && !flaky(leader);
    const bool exhausted = point.runs() >= mostRunsToSettle;
    return {.label = leader,
            .wantsRepeat = !exhausted && (contested || (lostTap && latest == silent())),
            .disputed = contested || (exhausted && lostTap && silences * 5 >= point.runs() * 2),
            .lostTap = lostTap};
}

void Labels::join(int a, int b)
{
    const auto [kept, gone] = std::minmax({ofOutcome(a), ofOutcome(b)});
    if (kept == gone) {
        return;
    }
    if (kept == silent() || gone == silent()) {
        m_flaky.add(kept == silent() ? gone : kept);
        return;
    }
    std::ranges::replace(m_labelOf, gone, kept);
    m_merged.add(kept);
    if (flaky(gone)) {
        m_flaky.add(kept);
    }
}

void Labels::joinFrequentRivals()
{
    std::map<std::pair<int, int>, int> clashes;
    for (const int point : m_points.repeated()) {
        const std::vector<int> votes = tally(m_points[point]);
        for (int a = 0; a < count(); ++a) {
            for (int b = a + 1; votes[a] > 0 && b < count(); ++b) {
                if (votes[b] > 0) {
                    clashes[{a, b}] += std::min(votes[a], votes[b]);
                }
            }
        }
    }
    std::vector<int> trials(count());
    for (const Trial& trial : m_points.evidence().trials) {
        ++trials[trial.outcome];
    }
    // The limits lie well above what one lost tap in ten, or one stray outcome in a hundred, would give.
    for (const auto& [pair, times] : clashes) {
        const auto [a, b] = pair;
        const bool withSilence = a == silent() || b == silent();
        const double limit =
            withSilence ? 3 + 0.15 * trials[a == silent() ? b : a] : 2 + 0.05 * std::min(trials[a], trials[b]);
        if (times >= limit) {
            join(a, b);
        }
    }
}

void Labels::labelPoints()
{
    m_verdicts.clear();
    m_labelled.assign(count(), m_points.none());
    for (const int point : m_points.all()) {
        m_verdicts.push_back(weigh(m_points[point]));
        m_labelled[ofPoint(point)].add(point);
    }
    m_lossy = std::ranges::any_of(m_verdicts, &Verdict::lostTap);
}

} // namespace atlas::guards

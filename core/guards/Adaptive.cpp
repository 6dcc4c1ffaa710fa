#include "guards/Adaptive.h"

#include "guards/Condition.h"
#include "guards/Inquiry.h"

namespace atlas::guards {

namespace {

/// The label that would take most of the points of `label` if it had no rules, or the one that already has them.
int closestRival(const Theory& theory, int label)
{
    std::vector<int> taken(theory.labels().count());
    Bits left = theory.labels().points(label);
    for (int rule = 0; rule < theory.rules(); ++rule) {
        if (theory.label(rule) != label) {
            const Bits matching = left & theory.points().possiblyIn(theory.box(rule));
            taken[theory.label(rule)] += matching.count();
            left -= matching;
        }
    }
    const auto most = std::ranges::max_element(taken);
    return *most > 0 ? static_cast<int>(most - taken.begin()) : -1;
}

/// Whether the label's rules do little more than list its points, or leave many of them out.
bool overfitted(const Theory& theory, int label)
{
    int flimsyRules = 0;
    Bits missed = theory.labels().points(label);
    for (int rule = 0; rule < theory.rules(); ++rule) {
        if (theory.label(rule) == label) {
            const auto literals = std::ssize(theory.box(rule).factors);
            flimsyRules += literals > 1 && theory.support(rule).count() < literals * literals + 2 ? 1 : 0;
            missed -= theory.captured(rule);
        }
    }
    return flimsyRules >= 3 || missed.count() >= 5 + theory.labels().points(label).count() / 3;
}

/// Tangles one overfitted label with its rival. False if there is none.
bool tangleOverfitted(const Theory& theory, Labels& labels)
{
    for (int label = 0; label < labels.count(); ++label) {
        const int rival = overfitted(theory, label) ? closestRival(theory, label) : -1;
        const bool already = (label == labels.silent() && rival >= 0 && labels.flaky(rival)) ||
                             (rival == labels.silent() && labels.flaky(label));
        if (rival >= 0 && !already) {
            labels.tangle({label, rival});
            return true;
        }
    }
    return false;
}

Bits pointsThatGave(const Points& points, int outcome)
{
    Bits found = points.none();
    for (const int point : points.all()) {
        if (std::ranges::any_of(points[point].trials, [&](int trial) { return points.outcomeOf(trial) == outcome; })) {
            found.add(point);
        }
    }
    return found;
}

/// The rules that make up the outcome's guard. One that has none of its own gets those under which it was seen.
Condition conditionOf(const Theory& theory, int outcome, const Bits& gave)
{
    const int label = theory.labels().ofOutcome(outcome);
    const bool hasOwn = theory.rulesOf(label) > 0 && !theory.labels().erratic(label);
    Condition condition(theory.points());
    std::vector<Box> others;
    for (int rule = 0; rule < theory.rules(); ++rule) {
        if (hasOwn ? theory.label(rule) == label : gave.meets(theory.captured(rule))) {
            condition.add(theory.box(rule).cells, others);
        } else {
            others.push_back(theory.box(rule));
        }
    }
    return condition;
}

bool unexplained(const Theory& theory, int outcome, const Bits& gave)
{
    const Labels& labels = theory.labels();
    const int label = labels.ofOutcome(outcome);
    if (labels.erratic(label) || theory.rulesOf(label) == 0) {
        return true;
    }
    for (const int point : gave& theory.points().repeated()) {
        if (labels.disputed(point) && label != labels.silent()) {
            return true;
        }
    }
    return false;
}

/// The best status that the counter-examples allow. A few lost taps are to be expected, other accidents hardly any.
GuardStatus statusLimit(const Guard& guard, const Evidence& evidence, int outcome)
{
    const auto support = std::ssize(guard.support);
    const auto silences = std::ranges::count_if(
        guard.counterExamples, [&](int trial) { return evidence.trials[trial].outcome == evidence.silentOutcome; });
    const auto lost = outcome == evidence.silentOutcome ? 0 : silences;
    if (lost >= 3 && 2 * lost > support) {
        return GuardStatus::Unexplained;
    }
    const auto strays = std::ssize(guard.counterExamples) - silences;
    return 10 * strays > support || (lost >= 2 && 3 * lost > support) ? GuardStatus::Likely : GuardStatus::Confirmed;
}

std::vector<Guard> guardsOf(const Theory& theory, const Inquiry* inquiry)
{
    const Evidence& evidence = theory.points().evidence();
    std::vector<Guard> guards;
    for (int outcome = 0; outcome < evidence.outcomes; ++outcome) {
        const Bits gave = pointsThatGave(theory.points(), outcome);
        const Condition condition = conditionOf(theory, outcome, gave);
        Guard guard = condition.guardOf(outcome);
        const GuardStatus limit = statusLimit(guard, evidence, outcome);
        if (limit == GuardStatus::Unexplained || unexplained(theory, outcome, gave)) {
            guard.status = GuardStatus::Unexplained;
        } else if (limit == GuardStatus::Confirmed && inquiry && inquiry->confirms(outcome) && condition.whole()) {
            guard.status = GuardStatus::Confirmed;
            guard.strength = evidence.space.strength;
        }
        guards.push_back(std::move(guard));
    }
    return guards;
}

/// Several rows have been repeated to no avail, as when a message is different every time.
bool repeatsAreFutile(const Points& points, const Labels& labels)
{
    int futile = 0;
    for (const int point : points.repeated()) {
        futile += labels.disputed(point) && !labels.wantsRepeat(point) ? 1 : 0;
    }
    return futile >= 4 + points.count() / 20;
}

/// Tangles the outcomes of disputed rows, along with those that never happened twice.
void tangleUnrepeatable(const Points& points, Labels& labels)
{
    std::vector<int> outcomes;
    for (const int point : points.all()) {
        if (labels.disputed(point) ||
            (points[point].runs() == 1 && labels.points(labels.ofPoint(point)).count() == 1)) {
            for (const int trial : points[point].trials) {
                outcomes.push_back(points.outcomeOf(trial));
            }
        }
    }
    labels.tangle(outcomes);
}

std::vector<Guard> plainGuards(const Points& points, Labels& labels)
{
    for (;;) {
        if (const Theory theory(points, labels); !tangleOverfitted(theory, labels)) {
            return guardsOf(theory, nullptr);
        }
    }
}

} // namespace

Lesson learnAdaptively(const Points& points, bool ask)
{
    Labels labels(points);
    if (repeatsAreFutile(points, labels)) {
        tangleUnrepeatable(points, labels);
        return {plainGuards(points, labels)};
    }
    const Theory theory(points, labels);
    const Inquiry inquiry(theory);
    Lesson lesson{.questions = ask ? inquiry.questions() : std::vector<Question>()};
    // An elaborate theory may be put to the test, but is not reported until it has passed.
    const bool tangled = !inquiry.settled() && tangleOverfitted(theory, labels);
    lesson.guards = tangled ? plainGuards(points, labels) : guardsOf(theory, &inquiry);
    return lesson;
}

} // namespace atlas::guards

#include "guards/Inquiry.h"

#include "base/Hash.h"
#include "guards/RowPacker.h"

namespace atlas::guards {

namespace {

constexpr int smallestBatch = 6;
constexpr int mostCombinationsAtOnce = 20000;

std::vector<Need> joined(std::vector<Need> a, const std::vector<Need>& b)
{
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

} // namespace

Inquiry::Inquiry(const Theory& theory)
    : m_theory(theory),
      m_grid(theory.grid()),
      m_points(theory.points()),
      m_labels(theory.labels()),
      m_doubtedLabels(m_labels.count())
{
    for (const int point : m_points.twiceInvalid()) {
        m_errorsCombine = m_errorsCombine || m_labels.points(m_labels.ofPoint(point)).within(m_points.twiceInvalid());
    }
    findRepeats();
    if (!maskedCombinations(theory, 1).empty()) {
        return;
    }
    const Boundaries boundaries = boundaryNeeds(theory);
    const Contests contests = askableContests();
    m_settled = boundaries.inside.empty() && boundaries.outside.empty() && contests.plain.empty() &&
                contests.twiceInvalid.empty();
    m_drawnAt = boundaries.drawnAt;
    for (int label = 0; m_settled && label < m_labels.count(); ++label) {
        m_lastFresh.push_back(lastFreshTrial(label));
    }
}

bool Inquiry::confirms(int label) const
{
    if (!m_settled || m_doubtedLabels.has(label) || m_lastFresh[label] <= drawnAt(label)) {
        return false;
    }
    for (int rule = 0; rule < m_theory.rules(); ++rule) {
        if (m_theory.label(rule) == label && m_theory.refusedFactor(rule) >= 0 && m_errorsCombine) {
            return false;
        }
    }
    return freshOutside(label);
}

std::vector<Question> Inquiry::questions() const
{
    if (!m_repeats.empty()) {
        return {m_repeats.begin(), m_repeats.begin() + std::min<int>(m_repeats.size(), batchSize())};
    }
    Random random(Hash().add(m_points.evidence().seed).add(m_points.evidence().trials.size()).value());
    return m_settled ? confirmingQuestions(random) : probingQuestions(random);
}

int Inquiry::batchSize() const
{
    return std::max(smallestBatch, m_points.count() / 10);
}

void Inquiry::findRepeats()
{
    for (int rule = 0; rule < m_theory.rules(); ++rule) {
        const int label = m_theory.label(rule);
        const int witness = pointToVouchFor(rule);
        for (const int point : m_theory.captured(rule)) {
            const int actual = m_labels.ofPoint(point);
            const bool surprising = actual != label && (actual != m_labels.silent() || !m_labels.flaky(label));
            if (point == witness || m_labels.wantsRepeat(point) || (surprising && !m_labels.certain(point))) {
                repeat(point, label);
            }
            if (surprising) {
                m_doubtedLabels.add(label);
                m_doubtedLabels.add(actual);
            }
        }
    }
}

/// A rule that may have been drawn round noise must show that one of its rows does the same again. -1 if none need.
int Inquiry::pointToVouchFor(int rule) const
{
    const int label = m_theory.label(rule);
    const int literals = static_cast<int>(m_theory.box(rule).factors.size());
    const Bits support = m_theory.support(rule);
    const bool suspect = m_theory.rulesOf(label) > 1 || label == m_labels.silent();
    const bool mostlyUnique = 2 * m_labels.count() > m_points.count();
    const bool weak =
        suspect ? support.count() < 3 * literals - 1 : support.count() == 1 && literals > (mostlyUnique ? 1 : 2);
    for (const int point : support& m_points.repeated()) {
        if (m_labels.certain(point)) {
            return -1;
        }
    }
    return weak ? support.first() : -1;
}

void Inquiry::repeat(int point, int expected)
{
    Row row = m_points[point].row;
    if (std::ranges::count(row, noValue) > 0) {
        // Fill the gaps, always in the same way. If they were filled when it was run, it is now another point.
        Random random(m_points.evidence().seed);
        const auto cells = m_grid.avoiding(*m_grid.mostlyValid(m_grid.cells(row), m_grid.factors()), {});
        if (!cells) {
            return;
        }
        row = m_grid.anyRow(*cells, random);
        if (m_points.surelyIn(m_grid.box(m_grid.cells(row))).any()) {
            return;
        }
    } else if (!m_grid.avoiding(m_grid.cells(row), {})) {
        return;
    }
    m_repeats.push_back({row, Question::Purpose::Repeat, expected});
    m_doubtedLabels.add(expected);
}

/// A form that shows all its errors at once has an outcome for each pair of them, and no winner to look for. One row
/// is enough to find that out.
Contests Inquiry::askableContests() const
{
    Contests contests = orderNeeds(m_theory);
    if (m_errorsCombine) {
        contests.twiceInvalid.clear();
    } else if (!m_points.twiceInvalid().any() && contests.twiceInvalid.size() > 1) {
        contests.twiceInvalid.resize(1);
    }
    return contests;
}

std::vector<Question> Inquiry::probingQuestions(Random& random) const
{
    const Boundaries boundaries = boundaryNeeds(m_theory);
    const Contests contests = askableContests();
    const std::vector<Need> within = joined(boundaries.inside, contests.plain);
    std::vector<Need> masked = maskedCombinations(m_theory, mostCombinationsAtOnce);

    // Until a second row bears a rule out, rows aimed just outside it would be aimed at the wrong place. Its other rows
    // wait until its boundary is drawn, when they also serve to confirm it.
    std::vector<Need> early;
    std::ranges::copy_if(within, std::back_inserter(early),
                         [&](const Need& need) { return m_theory.support(need.rule).count() < 2; });
    if (!early.empty()) {
        return RowPacker(m_theory, std::move(early), std::move(masked), random).onePerRule();
    }
    if (!boundaries.outside.empty() || (within.empty() && !masked.empty())) {
        return RowPacker(m_theory, boundaries.outside, std::move(masked), random).upTo(batchSize());
    }
    if (!within.empty()) {
        return RowPacker(m_theory, within, std::move(masked), random).onePerRule();
    }
    return RowPacker(m_theory, contests.twiceInvalid, {}, random).upTo(batchSize());
}

/// Rows that the theory gives the label and that have not been run, if there are any.
std::optional<Cells> Inquiry::unrunPart(int label) const
{
    for (int rule = 0; rule < m_theory.rules(); ++rule) {
        if (m_theory.label(rule) != label) {
            continue;
        }
        std::vector<Box> avoided(m_theory.obstacles(rule).begin(), m_theory.obstacles(rule).end());
        for (const int point : m_theory.captured(rule)) {
            avoided.push_back(m_grid.box(m_grid.cells(m_points[point].row)));
        }
        const Cells& allowed = m_theory.box(rule).cells;
        std::vector<Cells> parts{allowed};
        for (const int cell : allowed& m_grid.invalid()) {
            parts.push_back(m_grid.with(allowed, cell));
        }
        for (const Cells& part : parts) {
            const auto cells = m_grid.mostlyValid(part);
            if (auto unrun = cells ? m_grid.avoiding(*cells, avoided) : std::nullopt) {
                return unrun;
            }
        }
    }
    return std::nullopt;
}

/// The last trial that was the first of its row and had the label, as predicted. Where every row with the label has
/// been run, a repeat is the freshest there can be.
int Inquiry::lastFreshTrial(int label) const
{
    int lastNew = -1;
    int last = -1;
    for (int rule = 0; rule < m_theory.rules(); ++rule) {
        for (const int point : m_theory.support(rule) & m_labels.points(label)) {
            for (const int trial : m_points[point].trials) {
                if (m_labels.ofOutcome(m_points.outcomeOf(trial)) == label) {
                    last = std::max(last, trial);
                    lastNew = std::max(lastNew, trial == m_points[point].trials.front() ? trial : -1);
                }
            }
        }
    }
    return last > lastNew && !unrunPart(label) ? last : lastNew;
}

/// The trial by which the label's rules, and those that come before them, had had their boundaries drawn.
int Inquiry::drawnAt(int label) const
{
    int trial = 0;
    for (int rule = 0; rule < m_theory.rules(); ++rule) {
        if (m_theory.label(rule) == label) {
            trial = std::max(trial, m_drawnAt[rule]);
            for (const int earlier : m_theory.shown().before(rule)) {
                trial = std::max(trial, m_drawnAt[earlier]);
            }
        }
    }
    return trial;
}

bool Inquiry::freshOutside(int label) const
{
    const int drawn = drawnAt(label);
    for (int other = 0; other < m_labels.count(); ++other) {
        if (other != label && m_lastFresh[other] > drawn) {
            return true;
        }
    }
    return m_theory.rules() == 1;
}

std::vector<Question> Inquiry::confirmingQuestions(Random& random) const
{
    std::vector<Question> questions;
    const auto askFor = [&](int label) {
        if (const auto cells = unrunPart(label)) {
            questions.push_back({m_grid.anyRow(*cells, random), Question::Purpose::Confirm, label});
            return;
        }
        for (const int point : m_labels.points(label)) {
            const Row& row = m_points[point].row;
            const bool askable = !m_points.twiceInvalid().has(point) && std::ranges::count(row, noValue) == 0 &&
                                 m_grid.avoiding(m_grid.cells(row), {});
            if (askable && m_points[point].runs() < 4) {
                questions.push_back({row, Question::Purpose::Confirm, label});
                return;
            }
        }
    };
    const auto worthConfirming = [&](int label) {
        return m_theory.rules() > 1 && m_theory.rulesOf(label) > 0 && !m_labels.erratic(label) &&
               !m_doubtedLabels.has(label);
    };

    for (int label = 0; label < m_labels.count(); ++label) {
        if (worthConfirming(label) && m_lastFresh[label] <= drawnAt(label)) {
            askFor(label);
        }
    }
    // A row inside one guard is outside all the others, so this is seldom needed.
    for (int label = 0; label < m_labels.count(); ++label) {
        if (!worthConfirming(label) || freshOutside(label)) {
            continue;
        }
        for (int other = 0; questions.empty() && other < m_labels.count(); ++other) {
            if (other != label && worthConfirming(other)) {
                askFor(other);
            }
        }
    }
    return questions;
}

} // namespace atlas::guards

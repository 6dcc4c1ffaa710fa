#include "guards/Needs.h"

#include <numeric>

namespace atlas::guards {

namespace {

/// The points that some rules capture. One of them proves a thing, but it may take several silences.
class Witnesses {
public:
    Witnesses(const Theory& theory, std::span<const int> rules, int extraSilences = 0)
        : m_theory(theory),
          m_firm(theory.points().none()),
          m_silent(m_firm),
          m_silences(1 + (theory.labels().lossy() ? 1 : 0) + extraSilences)
    {
        for (const int rule : rules) {
            (m_silences > 1 && theory.label(rule) == theory.labels().silent() ? m_silent : m_firm) |=
                theory.reaching(rule);
        }
    }

    /// Whether there are enough of them in all of the sets.
    template <typename... Sets>
    bool among(const Sets&... sets) const
    {
        return m_firm.meets(sets...) || silencesAmong(sets...) >= m_silences;
    }

    Need need(const Cells& cells, int rule, const Bits& matching) const
    {
        const bool isSilent = m_theory.label(rule) == m_theory.labels().silent();
        return {m_theory.grid().box(cells), rule, isSilent ? m_silences - silencesAmong(matching) : 1};
    }

private:
    template <typename... Sets>
    int silencesAmong(const Sets&... sets) const
    {
        int runs = 0;
        for (const int point : (m_silent & ... & sets)) {
            if (runs += m_theory.points()[point].runs(); runs >= m_silences) {
                break;
            }
        }
        return runs;
    }

    const Theory& m_theory;
    Bits m_firm;
    Bits m_silent;
    int m_silences;
};

void noteFirstWitness(const Theory& theory, const Bits& witnesses, int& drawnAt)
{
    drawnAt = std::max(drawnAt, theory.points()[witnesses.first()].trials.front());
}

void addInsideNeeds(const Theory& theory, int rule, Boundaries& found)
{
    const Grid& grid = theory.grid();
    const Box& box = theory.box(rule);
    const Witnesses witnesses(theory, std::array{rule});
    for (const int cell : box.cells) {
        const bool inLiteral = std::ranges::binary_search(box.factors, grid.factorOf(cell));
        const Bits matching = theory.points().allowing(cell) - theory.sharedWithTwins(rule);
        if (witnesses.among(matching)) {
            if (inLiteral) {
                noteFirstWitness(theory, matching & theory.reaching(rule), found.drawnAt[rule]);
            }
        } else if (inLiteral || grid.space().strength > 1) {
            const Cells probe = grid.with(box.cells, cell);
            if (const auto cells = grid.mostlyValid(probe); cells && theory.reach(*cells, rule)) {
                found.inside.push_back(witnesses.need(probe, rule, matching));
            }
        }
    }
}

/// A literal that leaves out only a few valid values is just what a lost tap would give rise to.
int extraSilences(const Grid& grid, const Box& box, int excludedCell)
{
    const Cells valid = grid.cellsOf(grid.factorOf(excludedCell)) - grid.invalid();
    const int allowed = valid.countIn(box.cells);
    const int excluded = valid.count() - allowed;
    if (!valid.has(excludedCell) || allowed <= excluded) {
        return 0;
    }
    return excluded == 1 ? 2 : 1;
}

void addOutsideNeeds(const Theory& theory, int rule, Boundaries& found)
{
    const Grid& grid = theory.grid();
    // A row that an earlier rule captures, or one with the same label, would look the same if this rule were wider.
    Bits untelling = theory.shown().before(rule);
    for (int other = 0; other < theory.rules(); ++other) {
        if (theory.label(other) == theory.label(rule)) {
            untelling.add(other);
        }
    }
    for (const int cell : grid.all() - theory.box(rule).cells) {
        const Cells probe = grid.with(theory.box(rule).cells, cell);
        const auto cells = grid.mostlyValid(probe);
        if (!cells) {
            continue;
        }
        const Bits matching = theory.points().possiblyIn(grid.box(probe));
        const int wariness = extraSilences(grid, theory.box(rule), cell);
        for (const int other : theory.deepest(*cells, untelling)) {
            if (const Witnesses witnesses(theory, std::array{other}, wariness); witnesses.among(matching)) {
                noteFirstWitness(theory, matching & theory.reaching(other), found.drawnAt[rule]);
            } else {
                found.outside.push_back(witnesses.need(probe, other, matching));
            }
        }
    }
}

/// Asks for a row that matches both rules. False if the order of the two can make no difference.
bool addContest(const Theory& theory, int earlier, int later, Contests& found)
{
    const Grid& grid = theory.grid();
    if (theory.label(earlier) == theory.label(later) || !grid.overlaps(theory.box(earlier).cells, theory.box(later))) {
        return false;
    }
    const Box both = grid.box(theory.box(earlier).cells & theory.box(later).cells);
    const auto cells = grid.mostlyValid(both.cells, 2);
    if (!cells) {
        return false;
    }
    // The later rule may be drawn wide because other rules come just before it. A row that one of those
    // would take says nothing about the later rule.
    Bits witnesses = theory.points().possiblyIn(both) & theory.reaching(earlier);
    std::vector<Box> avoided(theory.obstacles(earlier).begin(), theory.obstacles(earlier).end());
    for (int between = earlier + 1; between < later; ++between) {
        if (grid.overlaps(both.cells, theory.box(between))) {
            avoided.push_back(theory.box(between));
            witnesses -= theory.points().surelyIn(avoided.back());
        }
    }
    if (witnesses.any()) {
        return true;
    }
    const auto part = grid.avoiding(*cells, avoided);
    if (part) {
        (grid.mostlyValid(both.cells) ? found.plain : found.twiceInvalid).push_back({grid.box(*part), earlier});
    }
    return part.has_value();
}

/// Tries each check of a field against one of the next field's. The pairs are staggered, which exposes a form that
/// first looks for empty fields and only then at what they hold.
void addSpotChecks(const Theory& theory, Contests& found)
{
    std::vector<std::vector<int>> fields;
    for (int rule = 0; rule < theory.rules(); ++rule) {
        if (const int factor = theory.refusedFactor(rule); factor >= 0) {
            if (fields.empty() || theory.refusedFactor(fields.back().front()) != factor) {
                fields.emplace_back();
            }
            fields.back().push_back(rule);
        }
    }
    for (std::vector<int>& field : fields) {
        std::ranges::sort(field, {}, [&](int rule) {
            return (theory.box(rule).cells & theory.grid().cellsOf(theory.refusedFactor(rule))).first();
        });
    }
    for (std::size_t next = 1; next < fields.size(); ++next) {
        const std::vector<int>& a = fields[next - 1];
        const std::vector<int>& b = fields[next];
        for (std::size_t i = 0; i < std::max(a.size(), b.size()); ++i) {
            if (const int earlier = a[(i + 1) % a.size()], later = b[i % b.size()];
                !theory.shown().holds(earlier, later)) {
                addContest(theory, earlier, later, found);
            }
        }
    }
}

/// Walks the tree of combinations, carrying the points that have each one.
class CombinationWalk {
public:
    CombinationWalk(const Theory& theory, Bits passedOver, std::vector<Need>& needs, int most)
        : m_theory(theory),
          m_grid(theory.grid()),
          m_points(theory.points()),
          m_passedOver(std::move(passedOver)),
          m_needs(needs),
          m_most(most)
    {
    }

    void walk(const Group& group)
    {
        const int strength = std::min<int>(group.strength, group.factors.size());
        const Cells valid = m_grid.all() - m_grid.invalid();
        const Witnesses unknown(m_theory, {});
        visit(valid, m_points.all() - m_points.invalid(), unknown, group.factors, strength);
        for (const int cell : m_grid.invalid()) {
            if (std::vector<int> others = group.factors; std::erase(others, m_grid.factorOf(cell)) > 0) {
                visit(m_grid.with(valid, cell), m_points.allowing(cell), unknown, others, strength - 1);
            }
        }
    }

private:
    /// `above` holds the points of the deepest rules that the combination could reach before its last cell was added.
    void visit(const Cells& cells, const Bits& matching, const Witnesses& above, std::span<const int> factors,
               int depth)
    {
        if (std::ssize(m_needs) >= m_most) {
            return;
        }
        if (above.among(matching)) {
            extend(cells, matching, above, factors, depth);
            return;
        }
        const std::vector<int> rules = m_theory.deepest(cells, m_passedOver);
        if (rules.empty()) {
            return;
        }
        const Witnesses floor(m_theory, rules);
        if (depth <= 0 && !floor.among(matching)) {
            m_needs.push_back(floor.need(cells, rules.front(), matching));
        }
        extend(cells, matching, floor, factors, depth);
    }

    void extend(const Cells& cells, const Bits& matching, const Witnesses& floor, std::span<const int> factors,
                int depth)
    {
        for (int i = 0; depth > 0 && i + depth <= std::ssize(factors); ++i) {
            for (const int cell : cells& m_grid.cellsOf(factors[i])) {
                if (const Bits& having = m_points.allowing(cell); depth > 1 || !floor.among(matching, having)) {
                    visit(m_grid.with(cells, cell), matching & having, floor, factors.subspan(i + 1), depth - 1);
                }
            }
        }
    }

    const Theory& m_theory;
    const Grid& m_grid;
    const Points& m_points;

    Bits m_passedOver;
    std::vector<Need>& m_needs;
    int m_most;
};

/// Silence that one checkbox or an invalid value brings about is a refusal, with nothing behind it.
bool mayBeElse(const Theory& theory, int rule)
{
    const std::vector<int>& factors = theory.box(rule).factors;
    const bool oneCheckbox = factors.size() == 1 && theory.grid().size(factors.front()) == 2;
    return theory.label(rule) == theory.labels().silent() && !oneCheckbox && theory.refusedFactor(rule) < 0;
}

} // namespace

Boundaries boundaryNeeds(const Theory& theory)
{
    Boundaries found{.drawnAt = std::vector<int>(theory.rules())};
    for (int rule = 0; rule < theory.lastRule(); ++rule) {
        if (!theory.labels().flaky(theory.label(rule))) {
            addInsideNeeds(theory, rule, found);
            addOutsideNeeds(theory, rule, found);
        }
    }
    return found;
}

Contests orderNeeds(const Theory& theory)
{
    // Two refusals cost a row of their own, so neighbours come first and imply the rest. Any other pair is tried
    // directly: that takes few rows, and the rule through which its order would follow may be drawn wrongly.
    Contests found;
    Precedence expected = theory.presumed();
    for (int distance = 1; distance < theory.lastRule(); ++distance) {
        for (int earlier = 0, later = distance; later < theory.lastRule(); ++earlier, ++later) {
            const bool refusals = theory.refusedFactor(earlier) >= 0 && theory.refusedFactor(later) >= 0;
            if (!(refusals && expected.holds(earlier, later)) && addContest(theory, earlier, later, found)) {
                theory.assume(expected, earlier, later);
            }
        }
    }
    if (found.twiceInvalid.empty() && theory.checksFieldByField()) {
        addSpotChecks(theory, found);
    }
    return found;
}

std::vector<Need> maskedCombinations(const Theory& theory, int most)
{
    const Space& space = theory.grid().space();
    Group whole{std::vector<int>(space.factors.size()), space.strength};
    std::iota(whole.factors.begin(), whole.factors.end(), 0);

    std::vector<Need> needs;
    const auto cover = [&](const Bits& passedOver) {
        CombinationWalk walk(theory, passedOver, needs, most);
        walk.walk(whole);
        for (const Group& group : space.groups) {
            walk.walk(group);
        }
    };
    cover(Bits(theory.rules()));
    // Doing nothing is probably the app's own "else", even where the shortest chain says otherwise.
    Bits others(theory.rules());
    for (int rule = 0; rule < theory.rules(); ++rule) {
        if (rule == theory.lastRule() || !mayBeElse(theory, rule)) {
            others.add(rule);
        }
    }
    if (others.count() < theory.rules()) {
        cover(others);
    }
    return needs;
}

} // namespace atlas::guards

#include "guards/Needs.h"

#include <numeric>

namespace atlas::guards {

namespace {

/// The points that a rule captures, by what they prove. Where taps get lost it takes two silences.
struct Witnesses {
    Bits firm;
    Bits weak;

    Witnesses(const Theory& theory, std::span<const int> rules) : firm(theory.points().none()), weak(firm)
    {
        for (const int rule : rules) {
            (doubted(theory, rule) ? weak : firm) |= theory.captured(rule);
        }
        firm |= weak & theory.points().repeated();
    }

    static bool doubted(const Theory& theory, int rule)
    {
        return theory.labels().lossy() && theory.label(rule) == theory.labels().silent();
    }

    template <typename... Sets>
    bool among(const Sets&... sets) const
    {
        return firm.meets(sets...) || weak.countIn(sets...) > 1;
    }
};

Need needFor(const Theory& theory, const Cells& cells, int rule, const Bits& matching)
{
    const bool twice = Witnesses::doubted(theory, rule) && !matching.meets(theory.captured(rule));
    return {theory.grid().box(cells), rule, twice ? 2 : 1};
}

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
        const Bits& matching = theory.points().allowing(cell);
        if (witnesses.among(matching)) {
            if (inLiteral) {
                noteFirstWitness(theory, matching & theory.captured(rule), found.drawnAt[rule]);
            }
        } else if (inLiteral || grid.space().strength > 1) {
            const Cells probe = grid.with(box.cells, cell);
            if (const auto cells = grid.mostlyValid(probe); cells && theory.reach(*cells, rule)) {
                found.inside.push_back(needFor(theory, probe, rule, matching));
            }
        }
    }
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
        for (const int other : theory.deepest(*cells, untelling)) {
            if (Witnesses(theory, std::array{other}).among(matching)) {
                noteFirstWitness(theory, matching & theory.captured(other), found.drawnAt[rule]);
            } else {
                found.outside.push_back(needFor(theory, probe, other, matching));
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
    if (!cells || !theory.reach(*cells, earlier)) {
        return false;
    }
    if (!theory.points().possiblyIn(both).meets(theory.captured(earlier))) {
        (grid.mostlyValid(both.cells) ? found.plain : found.twiceInvalid).push_back({both, earlier});
    }
    return true;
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
    CombinationWalk(const Theory& theory, int most)
        : m_theory(theory), m_grid(theory.grid()), m_points(theory.points()), m_most(most)
    {
    }

    void walk(const Group& group)
    {
        const int strength = std::min<int>(group.strength, group.factors.size());
        const Cells valid = m_grid.all() - m_grid.invalid();
        const Witnesses unknown(m_theory, {});
        visit(valid, m_points.all() - m_points.havingAny(m_grid.invalid()), unknown, group.factors, strength);
        for (const int cell : m_grid.invalid()) {
            if (std::vector<int> others = group.factors; std::erase(others, m_grid.factorOf(cell)) > 0) {
                visit(m_grid.with(valid, cell), m_points.allowing(cell), unknown, others, strength - 1);
            }
        }
    }

    std::vector<Need> take() { return std::move(m_needs); }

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
        const std::vector<int> rules = m_theory.deepest(cells, Bits(m_theory.rules()));
        if (rules.empty()) {
            return;
        }
        const Witnesses floor(m_theory, rules);
        if (depth <= 0 && !floor.among(matching)) {
            m_needs.push_back(needFor(m_theory, cells, rules.front(), matching));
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
    int m_most;
    std::vector<Need> m_needs;
};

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
    // Neighbours come first, since their order implies the rest.
    Contests found;
    Precedence expected = theory.presumed();
    for (int distance = 1; distance < theory.lastRule(); ++distance) {
        for (int earlier = 0, later = distance; later < theory.lastRule(); ++earlier, ++later) {
            if (!expected.holds(earlier, later) && addContest(theory, earlier, later, found)) {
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

    CombinationWalk walk(theory, most);
    walk.walk(whole);
    for (const Group& group : space.groups) {
        walk.walk(group);
    }
    return walk.take();
}

} // namespace atlas::guards

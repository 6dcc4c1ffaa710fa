#include "guards/RowPacker.h"

#include <numeric>

namespace atlas::guards {

RowPacker::RowPacker(const Theory& theory, std::vector<Need> probes, std::vector<Need> combinations, Random& random)
    : m_theory(theory),
      m_grid(theory.grid()),
      m_probes(std::move(probes)),
      m_combinations(std::move(combinations)),
      m_random(random)
{
    random.shuffle(m_probes);
    random.shuffle(m_combinations);
}

std::vector<Question> RowPacker::onePerRule()
{
    std::vector<Question> questions;
    for (int rule = 0; rule < m_theory.rules(); ++rule) {
        if (const auto need = std::ranges::find(m_probes, rule, &Need::rule); need != m_probes.end()) {
            questions.push_back(ask(*need, Question::Purpose::Separate));
        }
    }
    return questions;
}

std::vector<Question> RowPacker::upTo(int most)
{
    std::vector<Question> questions;
    const auto askFor = [&](const std::vector<Need>& needs, Question::Purpose purpose) {
        for (const Need& need : needs) {
            if (need.rows > 0 && std::ssize(questions) < most) {
                questions.push_back(ask(need, purpose));
            }
        }
    };
    askFor(m_probes, Question::Purpose::Separate);
    askFor(m_combinations, Question::Purpose::Uncover);
    return questions;
}

Question RowPacker::ask(const Need& need, Question::Purpose purpose)
{
    const int rule = need.rule;
    Cells cells = *m_grid.mostlyValid(need.box.cells, 2) & m_theory.box(rule).cells;
    stayNearSupport(cells, rule);
    for (const Need& probe : m_probes) {
        if (probe.rule == rule && probe.rows > 0) {
            narrow(cells, probe.box, rule);
        }
    }
    fill(cells, rule);
    for (std::vector<Need>* needs : {&m_probes, &m_combinations}) {
        for (Need& other : *needs) {
            other.rows -= other.rule == rule && cells.within(other.box.cells) ? 1 : 0;
        }
    }
    return {m_grid.anyRow(cells, m_random), purpose, m_theory.label(rule)};
}

bool RowPacker::narrow(Cells& cells, const Box& box, int rule) const
{
    if (!m_grid.overlaps(cells, box) || !m_theory.reach(cells & box.cells, rule)) {
        return false;
    }
    cells &= box.cells;
    return true;
}

/// A rule drawn round a single point is one guess among many. Keeping half of that point's values tests about half of
/// the guesses at once, where changing them all would test only this one.
void RowPacker::stayNearSupport(Cells& cells, int rule)
{
    const Bits support = m_theory.support(rule);
    if (support.count() != 1 || rule == m_theory.lastRule() || m_theory.refusedFactor(rule) >= 0) {
        return;
    }
    for (const int cell : m_theory.points().hull(support)) {
        if (m_random.chance(0.5)) {
            narrow(cells, m_grid.box(m_grid.with(m_grid.all(), cell)), rule);
        }
    }
}

/// Fixes the factors one by one, each to the value with the most combinations to be expected from it.
void RowPacker::fill(Cells& cells, int rule)
{
    struct Hope {
        const Box* box;
        double weight;
    };
    std::vector<Hope> hopes;
    for (const Need& need : m_combinations) {
        if (need.rule == rule && need.rows > 0 && m_grid.overlaps(cells, need.box)) {
            Hope hope{&need.box, 1};
            for (const int factor : need.box.factors) {
                hope.weight *= double(cells.countIn(m_grid.cellsOf(factor), need.box.cells)) /
                               cells.countIn(m_grid.cellsOf(factor));
            }
            hopes.push_back(hope);
        }
    }

    std::vector<int> factors(m_grid.factors());
    std::iota(factors.begin(), factors.end(), 0);
    m_random.shuffle(factors);
    for (const int factor : factors) {
        const Cells open = cells & m_grid.cellsOf(factor);
        std::vector<std::tuple<double, std::uint64_t, int>> choices;
        for (const int cell : open) {
            double expected = 0;
            for (const Hope& hope : hopes) {
                expected += hope.box->cells.has(cell) ? hope.weight / open.countIn(hope.box->cells) : 0;
            }
            choices.emplace_back(-expected, m_random.next(), cell);
        }
        std::ranges::sort(choices);
        for (const auto& [expected, tieBreak, cell] : choices) {
            if (narrow(cells, {m_grid.with(m_grid.all(), cell), {factor}}, rule)) {
                std::erase_if(hopes, [chosen = cell](const Hope& hope) { return !hope.box->cells.has(chosen); });
                for (Hope& hope : hopes) {
                    hope.weight *= double(open.count()) / open.countIn(hope.box->cells);
                }
                break;
            }
        }
    }
}

} // namespace atlas::guards

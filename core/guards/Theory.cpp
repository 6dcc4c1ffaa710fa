#include "guards/Theory.h"

namespace atlas::guards {

Theory::Theory(const Points& points, const Labels& labels) : m_points(points), m_labels(labels)
{
    const std::vector<Rule> fitted = fitRules(points, labels);
    adopt(fitted);
    std::vector<Rule> ordered;
    for (const int rule : likeliestOrder()) {
        ordered.push_back(fitted[rule]);
    }
    adopt(ordered);
    findObstacles();
}

void Theory::adopt(const std::vector<Rule>& rules)
{
    m_boxes.clear();
    m_ruleLabels.clear();
    m_refused.clear();
    m_captured.clear();
    Bits remaining = m_points.all();
    for (const Rule& rule : rules) {
        m_boxes.push_back(rule.box);
        m_ruleLabels.push_back(rule.label);

        const Cells valid = rule.box.cells - grid().invalid();
        const auto refused =
            std::ranges::find_if(rule.box.factors, [&](int factor) { return !valid.meets(grid().cellsOf(factor)); });
        m_refused.push_back(refused == rule.box.factors.end() ? -1 : *refused);

        // A point that lacks a value is given the benefit of the doubt.
        const Bits agreeing = m_points.possiblyIn(rule.box) & m_labels.points(rule.label);
        m_captured.push_back(remaining & (m_points.surelyIn(rule.box) | agreeing));
        remaining -= m_captured.back();
    }
    findOrder();
}

void Theory::findOrder()
{
    m_shown = m_presumed = Precedence(rules());
    m_fieldByField = m_checksDownTheScreen = true;
    for (int later = 1; later < rules(); ++later) {
        const Bits matching = m_points.surelyIn(box(later));
        for (int earlier = later - 1; earlier >= 0; --earlier) {
            const bool won =
                label(earlier) != label(later) && matching.meets(captured(earlier), m_labels.points(label(earlier)));
            if (won || later == lastRule()) {
                m_shown.add(earlier, later);
                assume(m_presumed, earlier, later);
                if (refusedFactor(later) >= 0 && refusedFactor(earlier) > refusedFactor(later)) {
                    m_checksDownTheScreen = false;
                }
            }
        }
    }
    if (m_presumed.circular()) {
        m_fieldByField = false;
        m_presumed = m_shown;
    }
}

void Theory::findObstacles()
{
    Bits remaining = m_points.all();
    for (int rule = 0; rule < rules(); ++rule) {
        m_reaching.push_back(remaining & m_points.possiblyIn(box(rule)));
        remaining -= m_points.surelyIn(box(rule));
        m_obstacles.emplace_back(m_boxes.begin(), m_boxes.begin() + rule);
        m_shared.push_back(m_points.none());
        for (int twin = rule + 1; twin < lastRule(); ++twin) {
            bool same = label(twin) == label(rule) && grid().overlaps(box(rule).cells, box(twin));
            for (int between = rule + 1; same && between < twin; ++between) {
                same =
                    label(between) == label(rule) || !grid().overlaps(box(rule).cells & box(twin).cells, box(between));
            }
            if (same) {
                m_obstacles.back().push_back(box(twin));
                m_shared.back() |= m_points.surelyIn(box(twin));
            }
        }
    }
}

void Theory::assume(Precedence& order, int earlier, int later) const
{
    order.add(earlier, later);
    const int first = refusedFactor(earlier);
    const int second = refusedFactor(later);
    if (!m_fieldByField || first < 0 || second < 0 || first == second) {
        return;
    }
    for (int a = 0; a < rules(); ++a) {
        for (int b = 0; refusedFactor(a) == first && b < rules(); ++b) {
            if (refusedFactor(b) == second) {
                order.add(a, b);
            }
        }
    }
}

/// Where rows have not shown the order, checks are taken to run down the screen. Failing that, rules go by their
/// height, so that comparing neighbours sorts the chain in about n log n rows.
std::vector<int> Theory::likeliestOrder() const
{
    std::vector<std::tuple<int, int, int>> waiting;
    for (int rule = 0; rule < rules(); ++rule) {
        const bool byScreen = m_checksDownTheScreen && refusedFactor(rule) >= 0;
        waiting.emplace_back(byScreen ? -rules() : m_presumed.height(rule), refusedFactor(rule), rule);
    }
    std::ranges::sort(waiting);

    std::vector<int> order;
    Bits placed(rules());
    while (!waiting.empty()) {
        const auto next = std::ranges::find_if(
            waiting, [&](const auto& entry) { return m_presumed.before(std::get<2>(entry)).within(placed); });
        order.push_back(std::get<2>(*next));
        placed.add(order.back());
        waiting.erase(next);
    }
    return order;
}

std::optional<Cells> Theory::reach(const Cells& cells, int rule) const
{
    if (!grid().overlaps(cells, box(rule))) {
        return std::nullopt;
    }
    return grid().avoiding(cells & box(rule).cells, obstacles(rule));
}

std::vector<int> Theory::deepest(const Cells& cells, Bits passedOver) const
{
    std::vector<int> found;
    for (int rule = lastRule(); rule >= 0; --rule) {
        if (!passedOver.has(rule) && reach(cells, rule)) {
            found.push_back(rule);
            passedOver |= m_shown.before(rule);
        }
    }
    return found;
}

} // namespace atlas::guards

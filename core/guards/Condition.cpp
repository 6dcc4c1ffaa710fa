#include "guards/Condition.h"

namespace atlas::guards {

namespace {

/// The opposite of a chain can have exponentially many terms.
constexpr std::size_t mostTerms = 2000;
/// Nobody reads a longer guard, so it is not worth the time to polish it.
constexpr std::size_t mostTermsToPolish = 24;

void widestFirst(std::vector<Cells>& terms)
{
    std::vector<std::pair<int, std::size_t>> order;
    order.reserve(terms.size());
    for (const Cells& term : terms) {
        order.emplace_back(-term.count(), order.size());
    }
    std::ranges::sort(order);
    const std::vector<Cells> unsorted = std::exchange(terms, {});
    for (const auto& [width, index] : order) {
        terms.push_back(unsorted[index]);
    }
}

void shortestFirst(std::vector<Box>& boxes)
{
    std::ranges::sort(boxes, [](const Box& a, const Box& b) {
        return a.factors.size() != b.factors.size() ? a.factors.size() < b.factors.size() : a.cells < b.cells;
    });
}

/// Adds the terms that say something new.
void absorb(std::vector<Cells>& terms, std::vector<Cells> added)
{
    widestFirst(added);
    for (Cells& term : added) {
        if (std::ranges::none_of(terms, [&](const Cells& other) { return term.within(other); })) {
            terms.push_back(std::move(term));
        }
    }
}

} // namespace

void Condition::add(const Cells& cells, std::span<const Box> excepted)
{
    // Short boxes go first: they multiply the terms least, and often put the long ones out of reach.
    std::vector<Box> boxes(excepted.begin(), excepted.end());
    shortestFirst(boxes);
    std::vector<Cells> terms{cells};
    for (const Box& box : boxes) {
        subtract(terms, box);
    }
    m_terms.insert(m_terms.end(), terms.begin(), terms.end());
}

void Condition::subtract(std::vector<Cells>& terms, const Box& box)
{
    std::vector<Cells> pieces;
    const Cells outside = m_grid.all() - box.cells;
    std::erase_if(terms, [&](const Cells& term) {
        if (!m_grid.overlaps(term, box)) {
            return false;
        }
        for (const int factor : box.factors) {
            if (term.meets(outside, m_grid.cellsOf(factor))) {
                pieces.push_back(m_grid.narrowed(term, factor, outside));
            }
        }
        return true;
    });
    absorb(terms, std::move(pieces));
    if (terms.size() > mostTerms) {
        m_whole = false;
        keepThoseRun(terms);
    }
}

/// Keeps only enough terms to hold the points that they held.
void Condition::keepThoseRun(std::vector<Cells>& terms) const
{
    widestFirst(terms);
    Bits left = m_points.all();
    for (Cells& term : std::exchange(terms, {})) {
        if (const Bits held = m_points.possiblyIn(m_grid.box(term)); held.meets(left)) {
            left -= held;
            terms.push_back(std::move(term));
        }
    }
}

std::vector<Box> Condition::simplified() const
{
    std::vector<Box> boxes;
    for (const Cells& term : m_terms) {
        if (m_grid.avoiding(term, {})) {
            boxes.push_back(m_grid.box(term));
        }
    }
    if (boxes.size() < 2 || boxes.size() > mostTermsToPolish) {
        return boxes;
    }
    // Let each term take in the values that the others allow anyway, and then drop those that add no row.
    for (Box& box : boxes) {
        for (const int cell : m_grid.all() - box.cells) {
            const Cells added = m_grid.with(box.cells, cell);
            if (!m_grid.avoiding(added, boxes) && m_grid.avoiding(added, {})) {
                box = m_grid.box(box.cells | added);
            }
        }
    }
    shortestFirst(boxes);
    for (auto i = boxes.size(); i-- > 0;) {
        Box box = std::move(boxes[i]);
        boxes.erase(boxes.begin() + i);
        if (m_grid.avoiding(box.cells, boxes)) {
            boxes.insert(boxes.begin() + i, std::move(box));
        }
    }
    return boxes;
}

Guard Condition::guardOf(int outcome) const
{
    Guard guard;
    Bits surely = m_points.none();
    Bits possibly = surely;
    for (const Box& box : simplified()) {
        guard.anyOf.push_back(m_grid.term(box.cells));
        surely |= m_points.surelyIn(box);
        possibly |= m_points.possiblyIn(box);
    }
    std::ranges::sort(guard.anyOf,
                      [](const Term& a, const Term& b) { return a.size() != b.size() ? a.size() < b.size() : a < b; });

    for (const int point : m_points.all()) {
        for (const int trial : m_points[point].trials) {
            const bool happened = m_points.outcomeOf(trial) == outcome;
            if (surely.has(point)) {
                (happened ? guard.support : guard.counterExamples).push_back(trial);
            } else if (happened && !possibly.has(point)) {
                guard.counterExamples.push_back(trial);
            }
        }
    }
    std::ranges::sort(guard.support);
    std::ranges::sort(guard.counterExamples);
    return guard;
}

} // namespace atlas::guards

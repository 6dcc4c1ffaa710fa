#include "testgen/Tour.h"

#include "base/Random.h"
#include "testgen/Postman.h"

#include <algorithm>
#include <queue>

namespace atlas {

Tour::Tour(Machine& machine, std::vector<Errand> errands, bool mayBeRisky, bool mayRepeatRuns)
    : m_machine(machine),
      m_errands(std::move(errands)),
      m_mayBeRisky(mayBeRisky),
      m_distances(machine.distances(mayBeRisky))
{
    std::vector<Source> sources;
    for (int index = 0; index < std::ssize(machine.openings()); ++index) {
        const Opening& opening = machine.openings()[index];
        if ((mayBeRisky || !opening.risky) && (mayRepeatRuns || opening.witnessed.screen < 0)) {
            sources.push_back({opening.state, static_cast<int>(opening.steps.size()), index});
        }
    }
    for (const Errand& errand : m_errands) {
        const auto own = std::ranges::find(sources, errand.opening, &Source::opening);
        m_fromScratch.push_back(errand.opening < 0     ? search(sources, errand, noWay)
                                : own == sources.end() ? Way()
                                                       : Way{own->opening, {}, own->state, own->cost});
    }
}

/// Adds moves for the errand's legs from `leg` on, if the state allows them.
bool Tour::finish(int state, const Errand& errand, std::size_t leg, Way& way) const
{
    if (leg == errand.legs.size()) {
        way.end = state;
        return true;
    }
    std::set<int> tried{-1};
    for (const int move : errand.legs[leg]) {
        const int next = m_mayBeRisky || !m_machine.move(move).risky ? m_machine.next(state, move) : -1;
        if (tried.insert(next).second && finish(next, errand, leg + 1, way)) {
            way.moves.push_back(move);
            return true;
        }
    }
    return false;
}

/// A* over the machine's states.
Tour::Way Tour::search(const std::vector<Source>& sources, const Errand& errand, int costLimit, int writeCost) const
{
    constexpr std::size_t mostStates = 4000;
    struct Visit {
        Source at;
        int parent;
        int move;
    };
    std::vector<Visit> visits;
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> queue;
    const int length = static_cast<int>(errand.legs.size());
    const auto visit = [&](const Visit& each) {
        const int atLeast = each.at.cost + m_distances[m_machine.screenOf(each.at.state)][errand.screen] + length;
        if (atLeast < costLimit) {
            queue.emplace(atLeast, visits.size());
            visits.push_back(each);
        }
    };
    for (const Source& source : sources) {
        visit({source, -1, -1});
    }
    for (std::set<int> closed; !queue.empty() && closed.size() < mostStates;) {
        const int index = queue.top().second;
        queue.pop();
        const auto [state, cost, opening] = visits[index].at;
        if (!closed.insert(state).second) {
            continue;
        }
        Way way{.opening = opening, .cost = cost + length};
        if (m_machine.screenOf(state) == errand.screen && finish(state, errand, 0, way)) {
            for (int each = index; visits[each].parent >= 0; each = visits[each].parent) {
                way.moves.push_back(visits[each].move);
            }
            std::ranges::reverse(way.moves);
            return way;
        }
        for (const int move : m_machine.exits(m_machine.screenOf(state))) {
            const int next = m_mayBeRisky || !m_machine.move(move).risky ? m_machine.next(state, move) : -1;
            if (next >= 0 && !closed.contains(next)) {
                visit({{next, cost + (m_machine.move(move).writes ? writeCost : 1), opening}, index, move});
            }
        }
    }
    return {};
}

/// What a risky step does to the app's data is beyond the model, so nothing else is planned after one.
bool Tour::needsOwnTest(int errand) const
{
    return m_mayBeRisky || m_errands[errand].opening >= 0;
}

/// Carries on from the state, unless a new test is shorter.
const Tour::Way& Tour::wayTo(int state, int errand)
{
    const Way& fromScratch = m_fromScratch[errand];
    if (state < 0 || needsOwnTest(errand)) {
        return fromScratch;
    }
    const auto [known, isNew] = m_ways.try_emplace(std::uint64_t(state) << 32U | std::uint64_t(errand));
    if (isNew) {
        known->second = search({{state, 0, -1}}, m_errands[errand], fromScratch.cost + 1);
    }
    return known->second.end >= 0 ? known->second : fromScratch;
}

/// The least that an errand can cost when the walk is on the screen `before`.
int Tour::estimate(int before, int errand) const
{
    const Errand& next = m_errands[errand];
    const int onward =
        before < 0 || needsOwnTest(errand) ? noWay : m_distances[before][next.screen] + int(next.legs.size());
    return std::min(onward, m_fromScratch[errand].cost);
}

std::optional<Walk> Tour::alone(int errand) const
{
    const Way& way = m_fromScratch[errand];
    return way.end < 0 ? std::nullopt : std::optional(Walk{way.opening, way.moves, {errand}});
}

bool Tour::extend(Walk& walk, const Errand& errand) const
{
    int state = m_machine.openings()[walk.opening].state;
    for (const int move : walk.moves) {
        state = m_machine.next(state, move);
    }
    constexpr int longestDetour = 8;
    const Way way = search({{state, 0, -1}}, errand, noWay, longestDetour);
    walk.moves.insert(walk.moves.end(), way.moves.begin(), way.moves.end());
    return way.end >= 0;
}

std::vector<int> Tour::nearestFirst()
{
    std::vector<int> left;
    for (int errand = 0; errand < std::ssize(m_errands); ++errand) {
        if (m_fromScratch[errand].end >= 0) {
            left.push_back(errand);
        }
    }
    std::vector<int> order;
    for (int state = -1; !left.empty();) {
        const int here = state < 0 ? -1 : m_machine.screenOf(state);
        // Between equals, what stays on its screen comes first, and what leads deeper before what leads back.
        const auto rank = [&](int errand, int cost) {
            const int start = m_errands[errand].screen;
            const int end = m_machine.screenOf(m_fromScratch[errand].end);
            const int kind = end == start                                        ? 0
                             : m_machine.knowledge().screen(end).parent == start ? 1
                             : m_machine.exits(end).empty()                      ? 3
                                                                                 : 2;
            return std::pair(cost - static_cast<int>(m_errands[errand].legs.size()), kind);
        };
        auto best = left.end();
        std::pair bestRank(noWay, 0);
        for (auto each = left.begin(); each != left.end(); ++each) {
            if (rank(*each, estimate(here, *each)) < bestRank && rank(*each, wayTo(state, *each).cost) < bestRank) {
                bestRank = rank(*each, wayTo(state, *each).cost);
                best = each;
            }
        }
        state = wayTo(state, *best).end;
        order.push_back(*best);
        left.erase(best);
    }
    return order;
}

/// Swaps neighbouring stretches of the order while that makes it no longer. The effort is fixed, so that a session
/// always gives the same suite.
void Tour::improve(std::vector<int>& order)
{
    const int count = static_cast<int>(order.size());
    std::vector<int> states(count + 1, -1); // Before each errand.
    std::vector<int> costs(count + 1, 0);
    const auto follow = [&](int first) {
        for (int index = first; index < count; ++index) {
            const Way& way = wayTo(states[index], order[index]);
            states[index + 1] = way.end;
            costs[index + 1] = costs[index] + way.cost;
        }
    };
    const auto joint = [&](int before, int index) {
        return index == count ? 0
                              : estimate(states[before] < 0 ? -1 : m_machine.screenOf(states[before]), order[index]);
    };
    const auto present = [&](int index) { return index == count ? 0 : costs[index + 1] - costs[index]; };
    follow(0);

    Random random(count);
    const int least = lowerBound();
    qint64 effort = std::min<qint64>(qint64{count} * count * 600, 12'000'000);
    while (count > 1 && --effort > 0 && costs[count] != least) {
        std::array cuts{random.below(count + 1), random.below(count + 1), random.below(count + 1)};
        cuts[1] = random.chance(0.3) ? std::min(cuts[0] + random.between(1, 3), count) : cuts[1];
        std::ranges::sort(cuts);
        const auto [first, middle, last] = cuts;
        if (first == middle || middle == last ||
            joint(first, middle) + joint(last, first) + joint(middle, last) >
                present(first) + present(middle) + present(last)) {
            continue;
        }
        std::rotate(order.begin() + first, order.begin() + middle, order.begin() + last);
        int state = states[first];
        int cost = costs[first];
        int index = first;
        for (; index < count && (index <= last || state != states[index]); ++index, --effort) {
            const Way& way = wayTo(state, order[index]);
            state = way.end;
            cost += way.cost;
        }
        if (cost <= costs[index]) {
            follow(first);
        } else {
            std::rotate(order.begin() + first, order.begin() + first + (last - middle), order.begin() + last);
        }
    }
}

std::vector<Walk> Tour::together()
{
    std::vector<int> order = nearestFirst();
    improve(order);
    std::vector<Walk> walks;
    int state = -1;
    for (const int errand : order) {
        const Way& way = wayTo(state, errand);
        if (way.opening >= 0) {
            walks.push_back({.opening = way.opening});
        }
        walks.back().moves.insert(walks.back().moves.end(), way.moves.begin(), way.moves.end());
        walks.back().errands.push_back(errand);
        state = way.end;
    }
    return walks;
}

int Tour::lowerBound() const
{
    // Every test runs from `begin` to `end`, and there is at least one.
    const int begin = m_machine.screenCount();
    const int end = begin + 1;
    std::vector<Street> required;
    for (std::size_t index = 0; index < m_errands.size(); ++index) {
        const Errand& errand = m_errands[index];
        const Way& way = m_fromScratch[index];
        if (way.end >= 0) {
            required.push_back(needsOwnTest(static_cast<int>(index))
                                   ? Street{begin, m_machine.screenOf(way.end), way.cost}
                                   : Street{errand.screen, m_machine.screenOf(way.end), int(errand.legs.size())});
        }
    }
    if (required.empty()) {
        return 0;
    }
    required.push_back({end, begin, 0});
    std::set<Street> streets{{end, begin, 0}};
    for (const Opening& opening : m_machine.openings()) {
        streets.insert({begin, m_machine.screenOf(opening.state), static_cast<int>(opening.steps.size())});
    }
    for (int from = 0; from < begin; ++from) {
        streets.insert({from, end, 0});
        for (int to = 0; to < begin; ++to) {
            if (m_distances[from][to] == 1) {
                streets.insert({from, to, 1});
            }
        }
    }
    return postmanBound(end + 1, required, {streets.begin(), streets.end()});
}

} // namespace atlas

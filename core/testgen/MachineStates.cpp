#include "testgen/Machine.h"
#include "testgen/Trails.h"

#include <algorithm>

// Machine.cpp finds the moves; this file walks them.

namespace atlas {

int Machine::intern(State state)
{
    // What no transition looks at would only multiply the states.
    Trail& trail = state.trail;
    auto first = trail.end() - 1;
    while (first != trail.begin() && m_linksRead.contains({first[-1], *first})) {
        --first;
    }
    trail.erase(trail.begin(), first);
    state.filled = state.filled && m_mindsFilling.contains(trail.back());
    const auto [entry, isNew] = m_stateNumbers.try_emplace(state, static_cast<int>(m_states.size()));
    if (isNew) {
        m_states.push_back(std::move(state));
    }
    return entry->second;
}

int Machine::next(int from, int index)
{
    const auto [known, isNew] = m_next.try_emplace(std::uint64_t(from) << 32U | std::uint64_t(index), -1);
    const Move& move = m_moves[index];
    if (!isNew || screenOf(from) != move.from) {
        return known->second;
    }
    State state = m_states[from];
    for (const auto& [variable, value] : move.sets) {
        state.context[variable] = value;
    }
    const auto isMet = [&](const Move::Need& need) {
        return std::ranges::count(need.second, state.context[need.first]) > 0;
    };
    const auto& trails = m_plans.at({move.from, move.transition}).trails;
    if ((move.needsUntouchedForm && state.filled) ||
        std::ranges::none_of(move.needs, [&](const auto& allOf) { return std::ranges::all_of(allOf, isMet); }) ||
        (trails && std::ranges::none_of(*trails, [&](const Trail& ending) { return endsWith(state.trail, ending); }))) {
        return -1;
    }
    state.filled = move.to == move.from ? state.filled || move.fills : trails.has_value();
    state.trail = advanced(std::move(state.trail), m_model, move.action, move.to);
    return known->second = intern(std::move(state));
}

std::vector<int> Machine::exitsOf(TransitionRef transition) const
{
    std::vector<int> moves = m_exits[transition.screen];
    std::erase_if(moves, [&](int index) { return m_moves[index].transition != transition.transition; });
    return moves;
}

std::vector<int> Machine::rowsOf(TransitionRef transition) const
{
    return m_plans.at(transition).moves;
}

QString Machine::whyUnplanned(TransitionRef transition) const
{
    return m_plans.at(transition).obstacle;
}

TestStep Machine::stepOf(int index) const
{
    const Move& move = m_moves[index];
    TestStep step = repeatStep(m_knowledge, move.step);
    if (m_model.attempt(move.step).action != move.action) {
        // The row was filled in for another action; the transition is what filling it in did.
        step.kind = ActionKind::Set;
        step.action = -1;
        step.expected = {.screen = move.to};
    }
    return step;
}

const Machine::Distances& Machine::distances(bool mayBeRisky)
{
    Distances& all = m_distances[mayBeRisky];
    for (int origin = static_cast<int>(all.size()); origin < screenCount(); ++origin) {
        std::vector<int>& distances = all.emplace_back(screenCount(), noWay);
        distances[origin] = 0;
        for (std::deque<int> queue{origin}; !queue.empty(); queue.pop_front()) {
            for (const int exit : exits(queue.front())) {
                const Move& move = m_moves[exit];
                if (distances[move.to] == noWay && (mayBeRisky || !move.risky)) {
                    distances[move.to] = distances[move.from] + 1;
                    queue.push_back(move.to);
                }
            }
        }
    }
    return all;
}

} // namespace atlas

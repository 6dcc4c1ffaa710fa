#include "sampling/RowCompleter.h"

#include "sampling/Solver.h"

#include <algorithm>

namespace atlas {

RowCompleter::RowCompleter(std::vector<int> sizes, std::vector<Term> forbidden)
    : m_sizes(std::move(sizes)), m_forbidden(std::move(forbidden)), m_firstValue{0}, m_component(m_sizes.size(), -1)
{
    for (const int size : m_sizes) {
        m_firstValue.push_back(m_firstValue.back() + size);
    }
    m_termsWith.resize(m_firstValue.back());
    for (int term = 0; term < std::ssize(m_forbidden); ++term) {
        for (const Literal& literal : m_forbidden[term]) {
            for (const int value : literal.values) {
                m_termsWith[m_firstValue[literal.factor] + value].push_back(term);
            }
        }
    }
    findComponents();
    const bool isHopeless = std::ranges::count(m_sizes, 0) > 0 || std::ranges::any_of(m_forbidden, &Term::empty);
    if (!isHopeless && search(Row(m_sizes.size(), noValue), Row(m_sizes.size(), 0), false)) {
        m_example = m_row;
    }
}

RowCompleter::RowCompleter(RowCompleter&&) noexcept = default;
RowCompleter& RowCompleter::operator=(RowCompleter&&) noexcept = default;
RowCompleter::~RowCompleter() = default;

bool RowCompleter::canComplete(const Row& partial)
{
    return m_example && search(partial, *m_example, true);
}

std::optional<Row> RowCompleter::complete(const Row& partial, const Row& preferred)
{
    if (!canComplete(partial)) {
        return std::nullopt;
    }
    Row whole = m_row;
    Row chosen = partial;
    for (int factor = 0; factor < std::ssize(preferred); ++factor) {
        if (chosen[factor] != noValue || preferred[factor] == noValue) {
            continue;
        }
        chosen[factor] = preferred[factor];
        if (!isConstrained(factor) || whole[factor] == chosen[factor]) {
            whole[factor] = chosen[factor];
        } else if (search(chosen, whole, true)) {
            whole = m_row;
        } else {
            chosen[factor] = noValue;
        }
    }
    return whole;
}

const Term* RowCompleter::violation(const Row& row, int factor) const
{
    for (const int term : m_termsWith[m_firstValue[factor] + row[factor]]) {
        if (satisfies(row, m_forbidden[term])) {
            return &m_forbidden[term];
        }
    }
    return nullptr;
}

void RowCompleter::findComponents()
{
    for (const Term& term : m_forbidden) {
        for (const Literal& literal : term) {
            int& own = m_component[literal.factor];
            own = own < 0 ? literal.factor : own;
            if (const int joined = m_component[term.front().factor]; own != joined) {
                std::ranges::replace(m_component, int{own}, joined);
            }
        }
    }
}

/// Lays `partial` over the whole row `start`, and mends what that breaks. Leaves the result in `m_row`.
bool RowCompleter::search(const Row& partial, const Row& start, bool startIsAllowed)
{
    m_fixed = partial;
    m_row = start;
    m_suspects.clear();
    for (int factor = 0; factor < std::ssize(m_row); ++factor) {
        const bool changes = partial[factor] != noValue && partial[factor] != start[factor];
        if (changes) {
            m_row[factor] = partial[factor];
        }
        if ((changes || !startIsAllowed) && isConstrained(factor)) {
            m_suspects.push_back(factor);
        }
    }
    // Enough to try each value once. Needing more is a sign of thrashing, which the solver avoids.
    m_stepsLeft = 50 + m_firstValue.back();
    if (repair(0)) {
        return true;
    }
    if (m_stepsLeft > 0) {
        return false;
    }
    if (!m_solver) {
        m_solver = std::make_unique<Solver>(m_sizes, m_forbidden);
    }
    const auto solved = m_solver->solve(partial);
    m_row = solved.value_or(start);
    return solved.has_value();
}

/// Every solution breaks a violated term at one of its open factors, so trying each such change misses none.
bool RowCompleter::repair(std::size_t firstSuspect)
{
    const Term* violated = nullptr;
    for (; firstSuspect < m_suspects.size(); ++firstSuspect) {
        violated = violation(m_row, m_suspects[firstSuspect]);
        if (violated != nullptr) {
            break;
        }
    }
    if (violated == nullptr) {
        return true;
    }
    for (const auto& [factor, values] : *violated) {
        if (m_fixed[factor] != noValue) {
            continue;
        }
        const int before = m_row[factor];
        m_suspects.push_back(factor);
        for (int value = 0; value < m_sizes[factor] && m_stepsLeft > 0; ++value) {
            if (!std::ranges::binary_search(values, value)) {
                --m_stepsLeft;
                m_row[factor] = m_fixed[factor] = value;
                if (repair(firstSuspect)) {
                    return true;
                }
            }
        }
        m_suspects.pop_back();
        m_row[factor] = before;
        m_fixed[factor] = noValue;
    }
    return false;
}

} // namespace atlas

#include "sampling/Solver.h"

#include "base/Failure.h"
#include "base/Text.h"

#include <cadical.hpp>

namespace atlas {

Solver::Solver(std::span<const int> sizes, std::span<const Term> forbidden)
    : m_firstVariable{1}, m_sat(std::make_unique<CaDiCaL::Solver>())
{
    m_sat->set("quiet", 1);
    for (const int size : sizes) {
        const int first = m_firstVariable.back();
        for (int value = 0; value < size; ++value) {
            m_sat->add(first + value);
        }
        m_sat->add(0);
        m_firstVariable.push_back(first + size);
    }
    // Terms only ever rule values out, so a factor may have several true variables: any of them will do.
    int nextVariable = m_firstVariable.back();
    for (const Term& term : forbidden) {
        std::vector<int> holds;
        for (const Literal& literal : term) {
            if (literal.values.size() == 1) {
                holds.push_back(variable(literal.factor, literal.values.front()));
                continue;
            }
            holds.push_back(nextVariable++);
            for (const int value : literal.values) {
                m_sat->add(-variable(literal.factor, value));
                m_sat->add(holds.back());
                m_sat->add(0);
            }
        }
        for (const int each : holds) {
            m_sat->add(-each);
        }
        m_sat->add(0);
    }
}

Solver::~Solver() = default;

std::optional<Row> Solver::solve(const Row& partial)
{
    constexpr int conflictLimit = 100'000;
    constexpr int satisfiable = 10;
    constexpr int unsatisfiable = 20;

    for (int factor = 0; factor < std::ssize(partial); ++factor) {
        if (partial[factor] != noValue) {
            m_sat->assume(variable(factor, partial[factor]));
        }
    }
    m_sat->limit("conflicts", conflictLimit);
    const int verdict = m_sat->solve();
    if (verdict == unsatisfiable) {
        return std::nullopt;
    }
    if (verdict != satisfiable) {
        throw badInput(tr("The constraints are too hard to solve."), tr("Simplify them, or remove some."));
    }
    Row row = partial;
    for (int factor = 0; factor < std::ssize(row); ++factor) {
        for (int value = 0; row[factor] == noValue; ++value) {
            if (m_sat->val(variable(factor, value)) > 0) {
                row[factor] = value;
            }
        }
    }
    return row;
}

} // namespace atlas

#include "sampling/Solver.h"

#include "base/Failure.h"
#include "base/Text.h"

#include <cadical.hpp>

#include <numeric>

namespace atlas {

Solver::Solver(std::span<const int> sizes, std::span<const Term> forbidden)
    : m_firstVariable{1}, m_sat(std::make_unique<CaDiCaL::Solver>())
{
    m_sat->set("quiet", 1);
    for (const int size : sizes) {
        const int first = m_firstVariable.back();
        std::vector<int> someValue(size);
        std::iota(someValue.begin(), someValue.end(), first);
        addClause(someValue);
        // Terms only rule values out, so any of a factor's true variables will do. Allowing only one is an aid: it
        // stops the solver from using up values that other factors need.
        constexpr int largestAided = 64;
        for (int second = 1; second < size && size <= largestAided; ++second) {
            for (int earlier = 0; earlier < second; ++earlier) {
                addClause({-(first + earlier), -(first + second)});
            }
        }
        m_firstVariable.push_back(first + size);
    }
    int nextVariable = m_firstVariable.back();
    for (const Term& term : forbidden) {
        std::vector<int> someFails;
        for (const Literal& literal : term) {
            if (literal.values.size() == 1) {
                someFails.push_back(-variable(literal.factor, literal.values.front()));
                continue;
            }
            const int holds = nextVariable++;
            someFails.push_back(-holds);
            for (const int value : literal.values) {
                addClause({-variable(literal.factor, value), holds});
            }
        }
        addClause(someFails);
    }
}

Solver::~Solver() = default;

void Solver::addClause(const std::vector<int>& literals)
{
    for (const int literal : literals) {
        m_sat->add(literal);
    }
    m_sat->add(0);
}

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

#include "sampling/Formula.h"

#include <algorithm>
#include <iterator>

namespace atlas {
namespace {

Literal opposite(const Literal& literal, std::span<const int> sizes)
{
    Literal others{literal.factor, {}};
    for (int value = 0; value < sizes[literal.factor]; ++value) {
        if (!std::ranges::binary_search(literal.values, value)) {
            others.values.push_back(value);
        }
    }
    return others;
}

/// Multiplying ANDs out explodes on a list of allowed rows. Splitting into cases, one literal at a time, does not.
class Expansion {
public:
    Expansion(std::span<const int> sizes, int& stepsLeft) : m_sizes(sizes), m_stepsLeft(stepsLeft) {}

    std::optional<std::vector<Term>> of(const Formula& whole)
    {
        std::vector<std::pair<Term, Formula>> cases{{{}, whole}};
        std::vector<Term> terms;
        while (!cases.empty()) {
            const Term assumed = std::move(cases.back().first);
            Formula formula = simplified(cases.back().second, assumed);
            cases.pop_back();
            m_stepsLeft -= static_cast<int>(assumed.size() * std::max<std::size_t>(formula.operands.size(), 1));
            if (m_stepsLeft < 0) {
                return std::nullopt;
            }
            if (formula.kind == Formula::Kind::Or) {
                for (Formula& operand : formula.operands) {
                    cases.emplace_back(assumed, std::move(operand));
                }
            } else if (formula.kind == Formula::Kind::And && formula.operands.empty()) {
                terms.push_back(assumed);
            } else {
                const Literal pivot = pivotOf(formula);
                cases.emplace_back(narrowed(assumed, opposite(pivot, m_sizes)), formula);
                cases.emplace_back(narrowed(assumed, pivot), std::move(formula));
            }
        }
        return terms;
    }

private:
    /// The shallowest literal, since one that the whole formula needs leaves only one case.
    static const Literal& pivotOf(const Formula& formula)
    {
        if (formula.kind == Formula::Kind::Literal) {
            return formula.literal;
        }
        return pivotOf(
            *std::ranges::min_element(formula.operands, {}, [](const Formula& each) { return each.operands.size(); }));
    }

    static Term narrowed(Term term, const Literal& literal)
    {
        const auto place = std::ranges::lower_bound(term, literal.factor, {}, &Literal::factor);
        if (place == term.end() || place->factor != literal.factor) {
            term.insert(place, literal);
        } else {
            std::erase_if(place->values, [&](int value) { return !std::ranges::binary_search(literal.values, value); });
        }
        return term;
    }

    Formula simplified(const Formula& formula, const Term& assumed)
    {
        --m_stepsLeft;
        if (formula.kind != Formula::Kind::Literal) {
            std::vector<Formula> operands;
            operands.reserve(formula.operands.size());
            for (const Formula& operand : formula.operands) {
                operands.push_back(simplified(operand, assumed));
            }
            return Formula::joined(formula.kind, std::move(operands));
        }
        const Literal& literal = formula.literal;
        m_stepsLeft -= static_cast<int>(literal.values.size() / 8);
        std::ptrdiff_t possible = m_sizes[literal.factor];
        std::ptrdiff_t holding = std::ssize(literal.values);
        if (const auto known = std::ranges::find(assumed, literal.factor, &Literal::factor); known != assumed.end()) {
            possible = std::ssize(known->values);
            holding = std::ranges::count_if(
                literal.values, [&](int value) { return std::ranges::binary_search(known->values, value); });
        }
        if (holding == 0 || holding == possible) {
            return {holding == 0 ? Formula::Kind::Or : Formula::Kind::And};
        }
        return formula;
    }

    std::span<const int> m_sizes;
    int& m_stepsLeft;
};

} // namespace

Formula Formula::joined(Kind kind, std::vector<Formula> operands)
{
    Formula whole{kind};
    for (Formula& operand : operands) {
        if (operand.kind == kind) {
            std::ranges::move(operand.operands, std::back_inserter(whole.operands));
        } else if (operand.kind != Kind::Literal && operand.operands.empty()) {
            return std::move(operand);
        } else {
            whole.operands.push_back(std::move(operand));
        }
    }
    return std::move(whole.operands.size() == 1 ? whole.operands.front() : whole);
}

std::optional<std::vector<Term>> Formula::terms(std::span<const int> sizes, int& stepsLeft) const
{
    return Expansion(sizes, stepsLeft).of(*this);
}

Proposition Proposition::of(const Literal& literal, std::span<const int> sizes)
{
    return {{Formula::Kind::Literal, literal}, {Formula::Kind::Literal, opposite(literal, sizes)}};
}

Proposition Proposition::all(std::vector<Proposition> operands)
{
    std::vector<Formula> holding;
    std::vector<Formula> failing;
    for (Proposition& operand : operands) {
        holding.push_back(std::move(operand.holds));
        failing.push_back(std::move(operand.fails));
    }
    return {Formula::joined(Formula::Kind::And, std::move(holding)),
            Formula::joined(Formula::Kind::Or, std::move(failing))};
}

Proposition Proposition::any(std::vector<Proposition> operands)
{
    for (Proposition& operand : operands) {
        std::swap(operand.holds, operand.fails);
    }
    return all(std::move(operands)).negated();
}

Proposition Proposition::byCases(const std::vector<std::pair<Formula, Proposition>>& cases)
{
    std::vector<Formula> holding;
    std::vector<Formula> failing;
    for (const auto& [when, then] : cases) {
        holding.push_back(Formula::joined(Formula::Kind::And, {when, then.holds}));
        failing.push_back(Formula::joined(Formula::Kind::And, {when, then.fails}));
    }
    return {Formula::joined(Formula::Kind::Or, std::move(holding)),
            Formula::joined(Formula::Kind::Or, std::move(failing))};
}

} // namespace atlas

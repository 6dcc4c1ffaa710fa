#include "sampling/Slice.h"

#include <algorithm>
#include <numeric>

namespace atlas {
namespace {

std::vector<int> valuesBelow(std::size_t count)
{
    std::vector<int> values(count);
    std::iota(values.begin(), values.end(), 0);
    return values;
}

std::vector<std::vector<int>> validValuesOf(std::span<const Factor> factors)
{
    std::vector<std::vector<int>> valid;
    for (const Factor& factor : factors) {
        valid.push_back(valuesBelow(factor.size));
        for (const int value : factor.invalid) {
            std::erase(valid.back(), value);
        }
    }
    // With two factors that have no valid value, no row can keep invalid values apart. Theirs then count as valid.
    if (std::ranges::count_if(valid, &std::vector<int>::empty) > 1) {
        for (std::size_t factor = 0; factor < factors.size(); ++factor) {
            if (valid[factor].empty()) {
                valid[factor] = valuesBelow(factors[factor].size);
            }
        }
    }
    return valid;
}

} // namespace

std::vector<Slice> Slice::allOf(std::span<const Factor> factors)
{
    const auto layout = std::make_shared<Layout>(Layout{validValuesOf(factors), std::vector<int>(factors.size())});
    const auto& valid = layout->validValues;
    std::vector<int> order = valuesBelow(factors.size());
    std::ranges::sort(order, {}, [&](int factor) { return std::pair(-std::ssize(valid[factor]), factor); });
    for (int column = 0; column < std::ssize(order); ++column) {
        layout->rank[order[column]] = column;
    }

    std::vector<Slice> slices{Slice(layout, -1, noValue)};
    for (int factor = 0; factor < std::ssize(factors); ++factor) {
        for (int value = 0; value < factors[factor].size; ++value) {
            if (!std::ranges::binary_search(valid[factor], value)) {
                slices.push_back(Slice(layout, factor, value));
            }
        }
    }
    if (!order.empty() && valid[order.back()].empty()) {
        std::erase_if(slices, [&](const Slice& slice) { return slice.m_invalidFactor != order.back(); });
    }
    return slices;
}

int Slice::columnOf(int factor) const
{
    if (factor == m_invalidFactor) {
        return -1;
    }
    const int rank = m_layout->rank[factor];
    return m_invalidFactor >= 0 && rank > m_layout->rank[m_invalidFactor] ? rank - 1 : rank;
}

std::vector<int> Slice::sizes() const
{
    std::vector<int> sizes(columnCount());
    for (int factor = 0; factor < factorCount(); ++factor) {
        if (factor != m_invalidFactor) {
            sizes[columnOf(factor)] = static_cast<int>(m_layout->validValues[factor].size());
        }
    }
    return sizes;
}

std::vector<std::vector<int>> Slice::weights(std::span<const Factor> factors) const
{
    std::vector<std::vector<int>> byColumn(columnCount());
    for (int factor = 0; factor < std::ssize(factors); ++factor) {
        if (const int column = columnOf(factor); column >= 0 && !factors[factor].weights.empty()) {
            for (const int value : m_layout->validValues[factor]) {
                byColumn[column].push_back(factors[factor].weights[value]);
            }
        }
    }
    return byColumn;
}

RowCompleter Slice::constraints(std::span<const Term> forbidden) const
{
    std::vector<Term> terms;
    for (const Term& term : forbidden) {
        if (auto translated = toColumns(term)) {
            terms.push_back(std::move(*translated));
        }
    }
    return {sizes(), std::move(terms)};
}

std::optional<Row> Slice::toColumns(const Row& row) const
{
    if (m_invalidFactor >= 0 && row[m_invalidFactor] != m_invalidValue) {
        return std::nullopt;
    }
    Row columns(columnCount(), noValue);
    for (int factor = 0; factor < std::ssize(row); ++factor) {
        if (const int column = columnOf(factor); column >= 0 && row[factor] != noValue) {
            columns[column] = indexOf(factor, row[factor]);
            if (columns[column] == noValue) {
                return std::nullopt;
            }
        }
    }
    return columns;
}

Row Slice::toFactors(const Row& columns) const
{
    Row row;
    row.reserve(factorCount());
    for (int factor = 0; factor < factorCount(); ++factor) {
        row.push_back(factor == m_invalidFactor ? m_invalidValue
                                                : m_layout->validValues[factor][columns[columnOf(factor)]]);
    }
    return row;
}

/// Nothing if no row of this slice satisfies the term.
std::optional<Term> Slice::toColumns(const Term& term) const
{
    Term translated;
    for (const Literal& literal : term) {
        const int column = columnOf(literal.factor);
        if (column < 0) {
            if (!std::ranges::binary_search(literal.values, m_invalidValue)) {
                return std::nullopt;
            }
            continue;
        }
        std::vector<int> values;
        for (const int value : literal.values) {
            if (const int index = indexOf(literal.factor, value); index != noValue) {
                values.push_back(index);
            }
        }
        if (values.empty()) {
            return std::nullopt;
        }
        if (values.size() < m_layout->validValues[literal.factor].size()) {
            translated.push_back({column, std::move(values)});
        }
    }
    std::ranges::sort(translated, {}, &Literal::factor);
    return translated;
}

int Slice::indexOf(int factor, int value) const
{
    const auto& values = m_layout->validValues[factor];
    const auto found = std::ranges::lower_bound(values, value);
    return found != values.end() && *found == value ? static_cast<int>(found - values.begin()) : noValue;
}

} // namespace atlas

#include "sampling/FiniteField.h"

#include <algorithm>

namespace atlas {

std::optional<FiniteField> FiniteField::atLeast(int order)
{
    for (order = std::max(order, 2); order <= orderLimit; ++order) {
        int prime = 2;
        while (order % prime != 0) {
            ++prime;
        }
        int power = prime;
        while (power < order) {
            power *= prime;
        }
        if (power == order) {
            return FiniteField(prime, order);
        }
    }
    return std::nullopt;
}

/// An element is a polynomial in x whose coefficients are its digits in base `prime`.
FiniteField::FiniteField(int prime, int order)
    : m_prime(prime), m_order(order), m_sums(order * order), m_products(order * order)
{
    for (int left = 0; left < order; ++left) {
        for (int right = 0; right < order; ++right) {
            m_sums[left * order + right] = (left + right) % prime + prime * add(left / prime, right / prime);
        }
    }
    std::vector<int> powers;
    for (int reduction = 1; std::ssize(powers) != order - 1; ++reduction) {
        powers = powersOfX(reduction);
    }
    m_generator = powers[1 % (order - 1)];
    for (int left = 0; left < order - 1; ++left) {
        for (int right = 0; right < order - 1; ++right) {
            m_products[powers[left] * order + powers[right]] = powers[(left + right) % (order - 1)];
        }
    }
}

/// The powers until they return to 1, when x to the field's degree is `reduction`. Empty if they never do.
std::vector<int> FiniteField::powersOfX(int reduction) const
{
    std::vector<int> powers{1};
    while (std::ssize(powers) < m_order) {
        const int shifted = powers.back() * m_prime;
        int next = shifted % m_order;
        for (int overflow = shifted / m_order; overflow > 0; --overflow) {
            next = add(next, reduction);
        }
        if (next == 1) {
            return powers;
        }
        powers.push_back(next);
    }
    return {};
}

} // namespace atlas

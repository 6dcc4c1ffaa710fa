#pragma once

#include <optional>
#include <vector>

namespace atlas {

/// GF(q), with elements 0 to q - 1.
class FiniteField {
public:
    static constexpr int orderLimit = 128;

    /// The smallest field with `order` elements or more, if there is one within the limit.
    static std::optional<FiniteField> atLeast(int order);

    int order() const { return m_order; }
    int add(int left, int right) const { return m_sums[left * m_order + right]; }
    int multiply(int left, int right) const { return m_products[left * m_order + right]; }
    int negate(int element) const { return multiply(m_prime - 1, element); }

    /// Its powers are all the elements but 0.
    int generator() const { return m_generator; }

    /// The number of vectors with `dimension` coefficients.
    double pointCount(int dimension) const { return dimension == 0 ? 1 : m_order * pointCount(dimension - 1); }

private:
    FiniteField(int prime, int order);

    std::vector<int> powersOfX(int reduction) const;

    int m_prime;
    int m_order;
    int m_generator = 1;
    std::vector<int> m_sums;
    std::vector<int> m_products;
};

} // namespace atlas

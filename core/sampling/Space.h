#pragma once

#include <vector>

namespace atlas {

/// One value index per factor.
using Row = std::vector<int>;

/// In a row that was run: the factor had no value, or none that is known. It covers nothing.
inline constexpr int noValue = -1;

struct Factor {
    int size = 0;
    std::vector<int> invalid; ///< Values expected to be refused. They would mask each other, so a row has at most one.
    std::vector<int> weights; ///< By value, or empty. Where coverage leaves a choice, heavier values come more often.

    bool operator==(const Factor&) const = default;
};

/// "This factor has one of these values."
struct Literal {
    int factor = 0;
    std::vector<int> values; ///< Ascending.

    auto operator<=>(const Literal&) const = default;
};

/// An AND of literals, at most one to a factor, by ascending factor. Empty means always.
using Term = std::vector<Literal>;

/// Factors that are covered among themselves at a strength of their own.
struct Group {
    std::vector<int> factors;
    int strength = 2;

    bool operator==(const Group&) const = default;
};

/// What is to be covered: every feasible t-tuple of valid values, and each invalid value with every feasible
/// (t-1)-tuple of valid ones. A strength above the number of factors means all of them.
struct Space {
    std::vector<Factor> factors;
    int strength = 2;
    std::vector<Group> groups;
    std::vector<Term> forbidden; ///< No row satisfies any of these.

    bool operator==(const Space&) const = default;
};

bool satisfies(const Row& row, const Term& term);

} // namespace atlas

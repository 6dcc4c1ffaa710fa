#pragma once

#include "sampling/Space.h"

#include <memory>
#include <optional>
#include <span>

namespace CaDiCaL {
class Solver;
}

namespace atlas {

/// Constraints as a SAT problem, with one variable for each value of each factor.
class Solver {
public:
    Solver(std::span<const int> sizes, std::span<const Term> forbidden);
    ~Solver();

    /// A whole row that agrees with `partial`. Constraints too hard to decide in a few seconds are BadInput.
    std::optional<Row> solve(const Row& partial);

private:
    void addClause(const std::vector<int>& literals);
    int variable(int factor, int value) const { return m_firstVariable[factor] + value; }

    std::vector<int> m_firstVariable; ///< By factor, and one past the last.
    std::unique_ptr<CaDiCaL::Solver> m_sat;
};

} // namespace atlas

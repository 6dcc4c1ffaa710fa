#pragma once

#include "sampling/Space.h"

#include <optional>
#include <span>

namespace atlas {

/// A condition on a row: literals under AND and OR. An AND of nothing is true, and an OR of nothing is false.
struct Formula {
    enum class Kind { Literal, And, Or };

    /// Flattens operands of the same kind, and folds those that are true or false.
    static Formula joined(Kind kind, std::vector<Formula> operands);

    Formula negated(std::span<const int> sizes) const;

    /// Terms whose OR is this formula. Nothing if it takes more than `stepsLeft`, which counts down.
    std::optional<std::vector<Term>> terms(std::span<const int> sizes, int& stepsLeft) const;

    Kind kind = Kind::And;
    Literal literal;
    std::vector<Formula> operands;
};

} // namespace atlas

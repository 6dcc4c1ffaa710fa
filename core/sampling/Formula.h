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

    /// Terms whose OR is this formula. Nothing if it takes more than `stepsLeft`, which counts down.
    std::optional<std::vector<Term>> terms(std::span<const int> sizes, int& stepsLeft) const;

    Kind kind = Kind::And;
    Literal literal;
    std::vector<Formula> operands;
};

/// A formula together with its negation. Each is built in its own simplest form, which the other's need not reveal.
struct Proposition {
    static Proposition of(const Literal& literal, std::span<const int> sizes);
    static Proposition all(std::vector<Proposition> operands);
    static Proposition any(std::vector<Proposition> operands);

    /// For each pair, where the first holds the second decides. Exactly one of the firsts holds in any row.
    static Proposition byCases(const std::vector<std::pair<Formula, Proposition>>& cases);

    Proposition negated() && { return {std::move(fails), std::move(holds)}; }

    Formula holds;
    Formula fails;
};

} // namespace atlas

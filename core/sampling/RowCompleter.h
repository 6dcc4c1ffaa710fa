#pragma once

#include "sampling/Space.h"

#include <memory>
#include <optional>

namespace atlas {

class Solver;

/// Completes partial rows, whose open factors hold noValue, so that they satisfy no forbidden term. The answers are
/// exact. Most come from a short search in under a microsecond; a SAT solver is started only for the rest.
class RowCompleter {
public:
    /// `sizes` holds each factor's number of values.
    RowCompleter(std::vector<int> sizes, std::vector<Term> forbidden);
    RowCompleter(RowCompleter&& other) noexcept;
    RowCompleter& operator=(RowCompleter&& other) noexcept;
    ~RowCompleter();

    /// Whether any row at all is allowed.
    bool hasRow() const { return m_example.has_value(); }

    bool canComplete(const Row& partial);

    /// Open factors take their values from `preferred` where it has one and the constraints allow.
    std::optional<Row> complete(const Row& partial, const Row& preferred = {});

    /// A forbidden term that `row` satisfies and that mentions `factor`, or null.
    const Term* violation(const Row& row, int factor) const;

    bool isConstrained(int factor) const { return m_component[factor] >= 0; }

    /// Factors in different components do not restrict each other. It is -1 for a factor that no term mentions.
    int component(int factor) const { return m_component[factor]; }

private:
    void findComponents();
    bool search(const Row& partial, const Row& start, bool startIsAllowed);
    bool repair(std::size_t firstSuspect);

    std::vector<int> m_sizes;
    std::vector<Term> m_forbidden;
    std::vector<int> m_firstValue;             ///< By factor: where its values begin in `m_termsWith`.
    std::vector<std::vector<int>> m_termsWith; ///< The terms that mention each value.
    std::vector<int> m_component;
    std::optional<Row> m_example;
    std::unique_ptr<Solver> m_solver;

    // The search in progress.
    Row m_row;
    Row m_fixed;
    std::vector<int> m_suspects; ///< Every violated term mentions one of these factors.
    int m_stepsLeft = 0;
};

} // namespace atlas

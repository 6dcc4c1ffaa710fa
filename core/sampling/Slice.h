#pragma once

#include "sampling/RowCompleter.h"

#include <span>

namespace atlas {

/// The rows that hold one particular invalid value, or those that hold none. Its columns are the other factors by
/// descending size, and a column's values are its factor's valid ones.
class Slice {
public:
    /// The slice of valid rows, if there can be any, then one for each invalid value that can stand alone in a row.
    static std::vector<Slice> allOf(std::span<const Factor> factors);

    /// The factor that holds the invalid value, or -1.
    int invalidFactor() const { return m_invalidFactor; }

    /// -1 for the invalid factor.
    int columnOf(int factor) const { return m_columnOf[factor]; }

    std::vector<int> sizes() const;

    /// By column and value; empty for a column with no weights.
    std::vector<std::vector<int>> weights(std::span<const Factor> factors) const;

    /// What `forbidden` means for this slice's columns.
    RowCompleter constraints(std::span<const Term> forbidden) const;

    /// Nothing if the row belongs to another slice, or to none.
    std::optional<Row> toColumns(const Row& row) const;

    Row toFactors(const Row& columns) const;

private:
    Slice(std::span<const std::vector<int>> validValues, int invalidFactor, int invalidValue);

    std::optional<Term> toColumns(const Term& term) const;
    int indexOf(int column, int value) const;

    int m_invalidFactor;
    int m_invalidValue;
    std::vector<int> m_columnOf;
    std::vector<std::vector<int>> m_values; ///< By column, ascending.
};

} // namespace atlas

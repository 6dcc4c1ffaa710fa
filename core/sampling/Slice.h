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
    int columnOf(int factor) const;

    std::vector<int> sizes() const;

    /// By column and value; empty for a column with no weights.
    std::vector<std::vector<int>> weights(std::span<const Factor> factors) const;

    /// What `forbidden` means for this slice's columns.
    RowCompleter constraints(std::span<const Term> forbidden) const;

    /// Nothing if the row belongs to another slice, or to none.
    std::optional<Row> toColumns(const Row& row) const;

    Row toFactors(const Row& columns) const;

private:
    /// What all the slices of a space share.
    struct Layout {
        std::vector<std::vector<int>> validValues; ///< By factor, ascending.
        std::vector<int> rank;                     ///< By factor: its column in the slice of valid rows.
    };

    Slice(std::shared_ptr<const Layout> layout, int invalidFactor, int invalidValue)
        : m_layout(std::move(layout)), m_invalidFactor(invalidFactor), m_invalidValue(invalidValue)
    {
    }

    int factorCount() const { return static_cast<int>(m_layout->rank.size()); }
    int columnCount() const { return factorCount() - (m_invalidFactor < 0 ? 0 : 1); }

    std::optional<Term> toColumns(const Term& term) const;
    int indexOf(int factor, int value) const;

    std::shared_ptr<const Layout> m_layout;
    int m_invalidFactor;
    int m_invalidValue;
};

} // namespace atlas

#pragma once

#include "sampling/Constraints.h"

namespace atlas {

/// A model in the language of Microsoft's PICT.
struct PictModel {
    static constexpr int parameterLimit = 5000;
    static constexpr int valueLimit = 10'000; ///< For one parameter.

    /// A fault is BadInput naming `source` and the line.
    static PictModel parse(const QString& text, const QString& source, int strength);

    /// A header and the rows, tab-separated. Invalid values keep their `~`, and aliases take turns.
    QString formatRows(std::span<const Row> rows) const;

    /// Reads such a table, with its columns in any order. An empty cell or a missing column is noValue. So is whatever
    /// the model does not have, and that adds to `warnings`.
    std::vector<Row> parseRows(const QString& text, const QString& source, QStringList& warnings) const;

    /// One sentence for each value that is missing from `rows`, which cover the space: the constraints keep it out.
    QStringList impossibleValues(std::span<const Row> rows) const;

    std::vector<NamedFactor> parameters;             ///< Each value goes by its first name.
    std::vector<std::vector<QStringList>> spellings; ///< By parameter and value: all its names, with `~` if invalid.
    Space space;
};

} // namespace atlas

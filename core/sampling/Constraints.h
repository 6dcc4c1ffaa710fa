#pragma once

#include "sampling/Space.h"

#include <QStringList>

#include <span>

namespace atlas {

struct NamedFactor {
    QString name;
    QStringList values;
    std::vector<int> invalid; ///< As in Factor. IsNegative and IsPositive ask about these.
};

/// The combinations that constraints in PICT's language forbid. A fault is BadInput naming `source` and the line, and
/// so are constraints that leave no row.
std::vector<Term> parseConstraints(const QString& text, std::span<const NamedFactor> factors, const QString& source);

/// The position of the factor of that name, or -1. Case counts only where it tells two names apart.
int findFactor(std::span<const NamedFactor> factors, QStringView name);

} // namespace atlas

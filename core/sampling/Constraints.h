#pragma once

#include "sampling/Space.h"

#include <QStringList>

#include <span>

namespace atlas {

struct NamedFactor {
    QString name;
    QStringList values;
};

/// The combinations that constraints in PICT's language forbid. A fault is BadInput naming `source` and the line.
std::vector<Term> parseConstraints(const QString& text, std::span<const NamedFactor> factors, const QString& source);

} // namespace atlas

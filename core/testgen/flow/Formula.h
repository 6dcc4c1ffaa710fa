#pragma once

#include <QString>

#include <functional>
#include <map>
#include <variant>

namespace atlas {

using DiagramValue = std::variant<double, QString>;
using DiagramValues = std::map<QString, DiagramValue>;

/// Computes a value; a truth is 1 or 0. It gives NaN where a variable has no value.
using DiagramFormula = std::function<DiagramValue(const DiagramValues&)>;

/// Reads numbers, "text", variables, + - * / % ^, comparisons, and, or, not, sqrt and abs. It is empty for anything
/// else, such as prose.
DiagramFormula parseDiagramFormula(const QString& text, const QStringList& variables);

double numberOf(const DiagramValue& value);

} // namespace atlas

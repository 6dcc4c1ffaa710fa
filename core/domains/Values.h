#pragma once

#include "domains/Dictionary.h"

#include <cstdint>
#include <optional>

namespace atlas {

struct NumberRange {
    double low = 0;
    double high = 0;
    int decimals = 0;
};

std::optional<NumberRange> parseRange(QStringView value);
std::optional<double> parseNumber(QStringView value);
QString formatNumber(double number, int decimals);

/// The concrete values that best stand for a class, the most typical first: its literals, and of each range the
/// middle and both ends. Values with "{unique}" are left as they are.
QStringList representatives(const ValueClass& valueClass);

bool isFresh(QStringView value);

/// Replaces "{unique}" with digits made from `serial`.
QString makeFresh(const QString& value, std::uint64_t serial);

bool contains(const ValueClass& valueClass, const QString& value);

/// Writes a range as parseRange wants it: "0,5 .. 9,5" becomes "0.5..9.5". Other values stay as they are.
QString tidyValue(const QString& value);

/// Why a tidied value cannot be in a class, as a sentence; empty when it can.
QString valueFault(const QString& value);

} // namespace atlas

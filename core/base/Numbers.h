#pragma once

#include <QStringView>

#include <cmath>
#include <optional>

namespace atlas {

/// A finite number in the C locale.
inline std::optional<double> toNumber(QStringView text)
{
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

} // namespace atlas

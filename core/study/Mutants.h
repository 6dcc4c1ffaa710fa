#pragma once

#include "base/Names.h"

#include <QJsonObject>

#include <cstdint>
#include <vector>

namespace atlas::study {

/// A described app with one fault put in.
struct Mutant {
    enum class Kind { Guard, Target, Arithmetic, DroppedValue };

    Kind kind = Kind::Guard;
    QString change; ///< "register: age < 18 → age <= 18".
    QJsonObject app;
};
constexpr auto namesOf(Mutant::Kind)
{
    return std::array{"guard", "target", "arithmetic", "dropped value"};
}

/// Up to `count` of the app's mutants, drawn evenly from the kinds for as long as each has any left. None is
/// examined first, so some may behave just as the app does.
std::vector<Mutant> seedMutants(const QJsonObject& app, int count, std::uint64_t seed);

} // namespace atlas::study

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
    /// It changes only a variable that no expression or input of the description reads, so no test could tell.
    bool equivalent = false;
};
constexpr auto namesOf(Mutant::Kind)
{
    return std::array{"guard", "target", "arithmetic", "dropped value"};
}

/// Up to `count` of the app's mutants, drawn evenly from the kinds for as long as each has any left. None is
/// left out for behaving as the app does.
std::vector<Mutant> seedMutants(const QJsonObject& app, int count, std::uint64_t seed);

} // namespace atlas::study

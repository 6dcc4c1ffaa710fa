#pragma once

#include "base/Names.h"
#include "sampling/Space.h"

#include <cstdint>

namespace atlas {

/// One row that was run, and which outcome of the action followed.
struct Trial {
    Row row;
    int outcome = 0;
};

/// All that is known about one action of one form.
struct Evidence {
    Space space;
    std::vector<Trial> trials; ///< In the order run.
    int outcomes = 0;          ///< They are numbered from 0, and each has a trial.
    int silentOutcome = -1;    ///< Staying put with no message, which is also what a lost tap looks like.
    std::uint64_t seed = 0;
};

enum class GuardStatus { Likely, Confirmed, Unexplained };
constexpr auto namesOf(GuardStatus)
{
    return std::array{"likely", "confirmed", "unexplained"};
}

/// When one outcome happens. It is true by itself, with no order among an action's guards.
struct Guard {
    std::vector<Term> anyOf;
    GuardStatus status = GuardStatus::Likely;
    int strength = 0;                 ///< At which it was confirmed.
    std::vector<int> support;         ///< Trials that satisfy it and had its outcome.
    std::vector<int> counterExamples; ///< Trials that it gets wrong, either way.
};

} // namespace atlas

#pragma once

#include "model/Setup.h"
#include "study/Results.h"

#include <functional>

namespace atlas::study {

/// A property of the generated apps, and the values that it takes.
struct Variable {
    QString name;
    QString key; ///< As "generated:" spells it.
    QStringList levels;
};

/// The thesis's section 5.1: every strategy at every strength, on seeded apps of every combination of levels.
struct Sensitivity {
    std::vector<Variable> variables;
    std::vector<Strategy> strategies;
    std::vector<int> strengths;
    int models = 1; ///< For each combination; their seeds count up from `seed`.
    std::uint64_t seed = 1;
    bool resident = false;
    int jobs = 1;
};

/// A level that no app can have is BadInput before anything runs. `progress` is called from any thread.
Results runSensitivity(const Sensitivity& study, const std::stop_token& stop,
                       const std::function<void(int done, int total)>& progress);

} // namespace atlas::study

#pragma once

#include "study/Table.h"

namespace atlas::benchmark {

/// The resident driver's device time beside the stock one's, through the real drivers on the virtual phone.
study::Table compareDrivers();

/// The time that four phones take beside the time of one.
study::Table comparePhones();

/// Our own CPU time for a step, in a session of 200 screens and in one that is `growth` times as large.
study::Table measureStepCost(int growth);

struct FeatureOptions {
    std::uint64_t seed = 1;
    QStringList only; ///< The beginnings of the features' names. Empty for all.
    QString folder;   ///< Where the inputs are kept, and taken from again. Empty for a temporary one.
};

/// The CPU time of each feature of the built program, on a usual input and on one that is ten times as large.
study::Table timeFeatures(const FeatureOptions& options);

} // namespace atlas::benchmark

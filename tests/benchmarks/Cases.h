#pragma once

#include "study/Table.h"

namespace atlas::benchmark {

/// The resident driver's device time beside the stock one's, through the real drivers on the virtual phone.
study::Table compareDrivers();

/// The time that four phones take beside the time of one.
study::Table comparePhones();

/// Our own CPU time for a step, in a session of 200 screens and in one that is `growth` times as large.
study::Table measureStepCost(int growth);

} // namespace atlas::benchmark

#pragma once

#include "study/Results.h"
#include "study/Trial.h"

namespace atlas::study {

/// The thesis's section 5.2: every strategy at every strength, and random tapping, on one app at equal actions.
struct Comparison {
    std::vector<Strategy> strategies;
    std::vector<int> strengths;
    Setup setup;
    /// One contender goes first, for at most so many actions: thesis, or else the first strategy, at the first
    /// strength. The others get as many as it took.
    int mostActions = 0;
    int jobs = 1;
};

/// `run` carries out one trial, and is called from `jobs` threads at once.
Results runComparison(const Comparison& study, const std::function<Trial(const TrialPlan&)>& run,
                      const std::function<void(int done, int total)>& progress);

} // namespace atlas::study

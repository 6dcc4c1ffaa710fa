#pragma once

#include "explore/Secrets.h"
#include "model/Setup.h"
#include "study/Score.h"
#include "study/Table.h"

#include <limits>

namespace atlas::study {

struct Contender {
    std::optional<Strategy> strategy; ///< None for random tapping.
    int strength = 2;

    /// "adaptive", "thesis", "random" or "tapping".
    QString name() const;
};

/// One contender's run on one app. An action is what the thesis counts: a launch, a tap, or the filling of one field.
struct Trial {
    Contender contender;
    Score score;
    int steps = 0;
    int actions = 0;
    int crashes = 0;
    Duration deviceTime{};
    std::vector<Duration> actionsAt;      ///< The device time at which each action began.
    bool finished = true;                 ///< It ran out of work, and not of actions.
    std::optional<double> crossValidated; ///< The mean accuracy of its guards, where that was asked for.

    int transitionsAfter(int actionCount) const;
};

struct TrialPlan {
    Contender contender;
    Setup setup; ///< The contender's strategy, with its identity rule, and its strength are laid over it.
    int mostActions = std::numeric_limits<int>::max();
    bool crossValidate = false;
    std::stop_token stop;
};

/// `app` is anything that virt::loadApp takes. The score is against its truth.
Trial runSimulated(const TrialPlan& plan, const QString& app, bool resident);

/// With no truth to go by, the score holds only what was found, told apart by one identity rule for all contenders.
Trial runOn(const TrialPlan& plan, Device& device, const Secrets& secrets);

/// Calls `work` with each number below `count`, on `jobs` threads. The first Failure ends them, and is thrown again.
void inParallel(int count, int jobs, const std::function<void(int)>& work);

/// A trial as cells of a CSV file, and their header.
QStringList trialCells(const Trial& trial);
QStringList trialColumns();

} // namespace atlas::study

#pragma once

#include "model/Atlas.h"
#include "virtual/Truth.h"

#include <set>

namespace atlas::study {

/// A model held against the truth of the virtual app that it came from. Only what can be reached without a risky
/// control or a value that cannot be guessed is counted.
struct Score {
    int screens = 0;
    int screensFound = 0;
    int screensSplit = 0;  ///< True screens that the model has as several.
    int screensMerged = 0; ///< The model's screens that stand for several true ones.
    int transitions = 0;
    int transitionsFound = 0; ///< Taken in the app, and listed in the model.
    /// Of the transitions whose true conditions are over options alone; one that was not found is not exact.
    int guards = 0;
    int guardsExact = 0;
    int guardsConfirmed = 0;
    int guardsConfirmedWrongly = 0;
    int riskyTaps = 0;
    std::vector<Duration> foundAt; ///< The device time at which each found transition was first taken, ascending.
    QStringList faults;            ///< What was missed or is wrong, a line each.

    Score& operator+=(const Score& other);
};

/// For each screen of the model, the true screens that it was seen to be.
using Correspondence = std::map<int, std::set<int>>;

/// By title, for a model whose run was not watched.
Correspondence correspondenceByTitle(const Atlas& atlas, const virt::Truth& truth);

Score score(const Atlas& atlas, const virt::Truth& truth, const virt::Ledger& ledger, const Correspondence& screens,
            bool seesToasts);

} // namespace atlas::study

#pragma once

#include "guards/Theory.h"

namespace atlas::guards {

/// A kind of row that could prove the theory wrong, and has not been run: one in `box` that `rule` captures.
struct Need {
    Box box;
    int rule = 0;
    int rows = 1;
};

/// What is still to be seen of each rule's own boundary.
struct Boundaries {
    std::vector<Need> inside;  ///< Each value that a rule allows, in a row that it captures.
    std::vector<Need> outside; ///< Each value that it leaves out, in a row that meets its other literals.
    /// For each rule, the trial by which each value of its literals had been seen in this way.
    std::vector<int> drawnAt;
};

Boundaries boundaryNeeds(const Theory& theory);

/// Rows that match two rules whose order is not known.
struct Contests {
    std::vector<Need> plain;
    std::vector<Need> twiceInvalid;
};

Contests orderNeeds(const Theory& theory);

/// Required combinations that have not yet got as far down the chain as they can. Stops at about `most`.
std::vector<Need> maskedCombinations(const Theory& theory, int most);

} // namespace atlas::guards

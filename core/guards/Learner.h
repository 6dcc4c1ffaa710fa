#pragma once

#include "guards/Guard.h"

#include <optional>
#include <utility>

namespace atlas {

enum class Learner {
    DecisionTree, ///< The thesis's: one tree for each outcome, and one row to check it.
    Adaptive,     ///< Ours: asks for the rows on which candidate guards disagree.
};

struct Question {
    enum class Purpose {
        Repeat,   ///< A row had two outcomes, or one that nothing else bears out.
        Uncover,  ///< Its combinations were seen only in rows that another branch captured.
        Separate, ///< Candidate guards disagree on it.
        Confirm,
    };

    Row row;
    Purpose purpose = Purpose::Confirm;
    int expectedOutcome = -1;
};

struct Lesson {
    std::vector<Guard> guards; ///< One for each outcome.
    /// Rows worth running once the space is covered; all may be run before learning again. Running them and learning
    /// again always comes to a lesson with none.
    std::vector<Question> questions;
};

/// A pure function of the evidence, so a reopened session has the guards and statuses that the run had.
/// Questions are looked for only when `covered` says that the trials cover the space; guards and statuses
/// do not depend on it.
Lesson learn(const Evidence& evidence, Learner learner, bool covered);

/// The thesis's measure for each outcome: the share of held-out trials that its guard gets right. It is 0 with
/// fewer than two trials.
std::vector<double> crossValidate(const Evidence& evidence, Learner learner);

/// Every pair of trials with equal rows and different outcomes, the earlier one first, in ascending order.
std::vector<std::pair<int, int>> contradictions(const Evidence& evidence);

} // namespace atlas

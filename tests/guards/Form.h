#pragma once

#include "base/Random.h"
#include "guards/Learner.h"

#include <functional>

namespace atlas::test {

/// The result of a row that no branch takes.
inline constexpr int nothing = 0;

struct Branch {
    Term when;
    int result = nothing;

    bool operator==(const Branch&) const = default;
};

/// A form whose action is a known if/else-if chain.
struct Form {
    Space space;
    std::vector<Branch> branches;

    int resultOf(const Row& row) const;
    std::vector<int> reachableResults() const;
    /// Whether the terms hold in just those rows that give the result. Forbidden rows do not count.
    bool exact(const std::vector<Term>& anyOf, int result) const;
};

enum class Branching {
    Exclusive,
    Leaves,         ///< Exclusive too: leaves of a decision tree, each testing as many inputs as it may.
    FirstMatch,     ///< All the branches between them test no more inputs than one may.
    LongFirstMatch, ///< Each branch picks its own inputs, so the effective guards grow down the chain.
    FullFirstMatch, ///< The same, with each branch testing as many inputs as it may.
};

/// 5 to 10 inputs of 3 to 6 options, and 8 branches that each test 1 to `guardSize` inputs for a value or a set.
Form standardForm(Random& random, Branching branching, int guardSize, int strength);

/// Anything that a space allows: invalid values, constraints, a group, strength 1 to 3. Its chain first refuses the
/// invalid values, and its other branches may share results.
Form irregularForm(Random& random);

/// The evidence of a run, which numbers the results as it meets them.
struct Run {
    Evidence evidence;
    std::vector<int> results; ///< By outcome.
    Lesson lesson;
    int arrayRows = 0;

    void add(const Row& row, int result);
    int asked() const { return static_cast<int>(evidence.trials.size()) - arrayRows; }
    /// Null if the result never happened.
    const Guard* guardOf(int result) const;
};

/// May change the row, as an app does that hides a field.
using App = std::function<int(Row&)>;

/// Runs the covering array and then the learner's questions, as the planner does.
Run explore(const Space& space, const App& app, std::uint64_t seed, Learner learner = Learner::Adaptive);
/// With a share of the taps lost.
Run explore(const Form& form, std::uint64_t seed, double noise = 0, Learner learner = Learner::Adaptive);

} // namespace atlas::test

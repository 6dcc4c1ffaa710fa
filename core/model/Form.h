#pragma once

#include "guards/Learner.h"
#include "model/Atlas.h"
#include "sampling/Coverage.h"

namespace atlas {

struct Outcome {
    int to = 0;
    QString message;
    int count = 0;
    int example = 0; ///< The latest step with this outcome.
    bool byLogin = false;
    int rivals = 0;   ///< Trials of the same rows that ended otherwise.
    int failures = 0; ///< Those of them since the latest success.

    static constexpr int mostFailures = 3;

    bool broken() const { return failures >= mostFailures; }
    double reliability() const { return double(count) / (count + rivals) / (1 + failures); }
};

/// What is known about one action of one screen. An action that reads no input is a form with no factors.
struct Form {
    /// The screen's sampled inputs, then any other input that turned out to matter.
    std::vector<InputRef> factors;
    int ownFactors = 0;
    /// The other input fits the trials, but so would anything else that changed at the same time.
    bool contextUnproven = false;
    std::vector<InputRef> rivalCauses; ///< Inputs that fit the trials as well as that one.
    bool returnsToOpener = false; ///< It has led to several screens, each time the one from which its own was opened.

    Evidence evidence;
    std::vector<int> trialSteps;
    std::vector<Outcome> outcomes;
    std::vector<Outcome> unprompted; ///< Screens that followed the action without being caused by it.

    std::vector<Row> tried; ///< Over its own factors: the trials' rows, and rows that cannot be run to their end.
    std::optional<Coverage> coverage;
    QString problem; ///< Why the space cannot be covered, when there is no `coverage`.

    int attempts = 0;
    int misses = 0;      ///< Times in a row that the control was not there.
    Duration lateness{}; ///< The longest that an outcome has kept us waiting.

    static constexpr int mostMisses = 3;

    bool gone() const { return misses >= mostMisses; }
    qint64 required() const { return coverage ? coverage->required() : 1; }
    qint64 covered() const { return coverage ? coverage->covered() : qint64{problem.isEmpty() && !tried.empty()}; }

    /// The space without the other input.
    Space ownSpace() const
    {
        Space space = evidence.space;
        space.factors.resize(ownFactors);
        return space;
    }

    /// Both are learned when first asked for. Looking for questions is most of the work, and only a run needs them.
    const std::vector<Guard>& guards(Learner learner) const
    {
        if (!learned) {
            learned = learn(evidence, learner, false);
        }
        return learned->guards;
    }

    const std::vector<Question>& questions(Learner learner) const
    {
        if (!std::exchange(soughtQuestions, true)) {
            learned = learn(evidence, learner, covered() == required());
        }
        return learned->questions;
    }

    mutable std::optional<Lesson> learned;
    mutable bool soughtQuestions = false;
};

} // namespace atlas

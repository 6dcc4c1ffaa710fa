#pragma once

#include "study/Mutants.h"

#include <map>
#include <set>

namespace atlas::study {

/// Each random suite has as many steps as the one before it, and the same checks of screens and messages.
enum class StudiedSuite { Transitions, RandomTransitions, DataFlow, RandomDataFlow };

struct MutationResult {
    struct Size {
        int tests = 0;
        int steps = 0;
    };
    struct Fate {
        Mutant::Kind kind = Mutant::Kind::Guard;
        QString change;
        bool equivalent = false;
        std::set<StudiedSuite> killers;
    };

    std::map<StudiedSuite, Size> sizes;
    std::vector<Fate> fates;
};

/// Explores and probes a demo or a described app, generates its suites, and runs them on each mutant. Adds to `result`.
/// A suite that fails on the app itself would kill everything, and is a Failure.
void studyMutants(const QString& app, int count, std::uint64_t seed, MutationResult& result);

/// A Markdown table, then the mutants that survived.
QString describe(const MutationResult& result);

} // namespace atlas::study

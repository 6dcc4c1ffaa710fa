#pragma once

#include "virtual/App.h"

#include <memory>

namespace atlas::virt {

/// Both ends included.
struct Range {
    int low = 1;
    int high = 1;
};

/// A model of the thesis's section 5.1. The defaults make the standard app.
struct GeneratedSpec {
    std::uint64_t seed = 1;
    int screens = 20;
    int branches = 8;   ///< For each screen. It gets fewer where its inputs or the other screens do not allow so many.
    double density = 0; ///< When above 0 it replaces `branches`: the app has screens² × density transitions.
    Range inputs{5, 10};
    Range options{3, 6};
    Range guardSize{1, 2};   ///< The inputs that a branch's own test reads.
    Range accepted{1, 1};    ///< The options that it accepts for each of them.
    bool firstMatch = false; ///< Tests may overlap and the first that holds wins; otherwise they exclude each other.
    double noise = 0;        ///< The probability that a satisfied guard does nothing.
};

QStringList demoNames();

/// Takes a demo's name, a described app's JSON file, a recorded app's folder or its graph.json, or
/// "generated:SEED[,KEY=VALUE...]". Anything else is BadInput.
std::unique_ptr<App> loadApp(const QString& nameOrPath);

/// Every screen and branch of it can be reached from every other. It ignores Back.
std::unique_ptr<App> generateApp(const GeneratedSpec& spec);

/// Reads "SEED[,KEY=VALUE...]", as in "7,screens=50,inputs=16-20,guard=3,match=first,noise=0.05".
GeneratedSpec parseGeneratedSpec(const QString& text);

} // namespace atlas::virt

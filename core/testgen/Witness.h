#pragma once

#include "testgen/Knowledge.h"

namespace atlas {

/// How a test can bring about an outcome that the model does not explain.
struct Witness {
    std::vector<int> run; ///< The shortest recorded run that ends with it; empty when there is none to repeat.
    bool erratic = false; ///< It comes by chance, as far as the session shows.
};

Witness findWitness(const Knowledge& knowledge, int screen, int action, int outcome);

} // namespace atlas

#pragma once

#include "testgen/Machine.h"

namespace atlas {

// Where Back, Up or Done leads depends on how the screen was reached, and the app's real back stack cannot be seen.
// So such a transition is predicted only on a trail like one on which it was recorded.

Trail advanced(Trail trail, const Model& model, int action, int to);

/// The trail after each step.
std::vector<Trail> recordedTrails(const Model& model);

/// The endings of the trails on which the outcome was seen and never contradicted; nothing if it does not depend on
/// the trail.
std::optional<std::set<Trail>> trailsFor(const Model& model, const std::vector<Trail>& recorded, int screen, int action,
                                         int outcome);

bool endsWith(const Trail& trail, const Trail& ending);

} // namespace atlas

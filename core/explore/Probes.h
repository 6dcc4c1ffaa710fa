#pragma once

#include "explore/Work.h"

namespace atlas {

// Rows outside the covering array, each of which changes one thing in a row that has been run.

/// The trial of a form that has come closest to passing it; -1 when it has none.
int bestTrial(const Model& model, const ScreenRecord& record, int action);

/// Whether some row has taken the form to another screen of the app.
bool hasPassed(const Model& model, const ScreenRecord& record, int action);

/// Whether the control is an Up or a Cancel, of which there is little to learn.
bool onlyGoesBack(const ScreenRecord& record, int action);

/// Other values for the input that the best row was refused for.
std::vector<Work> repairsOf(const Model& model, const ScreenRecord& record, int action);

/// The values of classes that rows have not used: the ends of ranges, and further literals.
std::vector<Work> valueProbesOf(const Model& model, const ScreenRecord& record, int action);

/// The next number of each bisection.
std::vector<Work> thresholdProbesOf(const Model& model, const ScreenRecord& record);

/// Submits with a choice left as the form starts, unchosen.
std::vector<Work> unchosenProbesOf(const Model& model, const ScreenRecord& record, int action);

/// Repeats of surprising results.
std::vector<Work> doubtsOf(const Model& model, const ScreenRecord& record, int action);

/// More taps on a control that reads no input, which show what works only once, by chance, or after several.
std::vector<Work> secondTapsOf(const Model& model, const ScreenRecord& record, int action);

} // namespace atlas

#pragma once

#include "explore/Work.h"

namespace atlas {

// Rows that find out whether an input of another screen decides where an action leads.

/// Repeats of the screen's transitions under settings of other screens that they have not been taken with.
/// `now` is the device's last step.
std::vector<Work> contextProbesOf(const Model& model, const ScreenRecord& record, int now);

/// A row that tests whether the input that fits a form's contradictions is really their cause.
std::vector<Work> contextChecksOf(const Model& model, const Form& form);

} // namespace atlas

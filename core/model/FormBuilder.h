#pragma once

#include "model/Model.h"

namespace atlas {

/// Derives the form of one action from its screen's attempts, which must have their classes.
void rebuildForm(Form& form, const Model& model, const ScreenRecord& record, int action);

/// The inputs of other screens that may decide where the actions of `record` lead: settings, and what was entered on
/// the way there.
std::vector<InputRef> contextCandidates(const Model& model, const ScreenRecord& record);

int strengthOf(const ScreenRecord& record, const Setup& setup);

} // namespace atlas

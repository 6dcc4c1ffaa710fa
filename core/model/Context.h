#pragma once

#include "model/Model.h"
#include "model/Sample.h"

namespace atlas {

/// The inputs of other screens that may decide where the actions of `record` lead: settings, what was entered on
/// the way there, and what was saved in a form that it opens.
std::vector<InputRef> contextCandidates(const Model& model, const ScreenRecord& record);

/// Where equal rows ended differently, adds the input that best accounts for it to the form and its samples.
void explainContradictions(Form& form, std::span<Sample> samples, const Model& model, const ScreenRecord& record);

} // namespace atlas

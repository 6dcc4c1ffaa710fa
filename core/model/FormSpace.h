#pragma once

#include "model/Model.h"
#include "model/Sample.h"

namespace atlas {

/// Sets what the form is to cover: its factors' sizes and invalid classes, the strength and the constraints. The form
/// has a trial for each sample. Constraints that do not parse are BadInput.
void describeSpace(Form& form, std::span<const Sample> samples, const Model& model, const ScreenRecord& record,
                   int action);

int strengthOf(const ScreenRecord& record, const Setup& setup);

} // namespace atlas

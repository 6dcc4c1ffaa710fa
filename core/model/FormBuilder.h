#pragma once

#include "model/Model.h"

namespace atlas {

/// Derives the form of one action from its screen's attempts, which must have their classes.
void rebuildForm(Form& form, const Model& model, const ScreenRecord& record, int action);

/// The inputs of other screens that may decide where the actions of `record` lead: settings, what was entered on
/// the way there, and what was saved in a form that it opens.
std::vector<InputRef> contextCandidates(const Model& model, const ScreenRecord& record);

/// Whether a screen that followed the action may have come by itself: a pop-up, or another app.
bool mayIntrude(const Screen& screen, ActionKind after);

int strengthOf(const ScreenRecord& record, const Setup& setup);

} // namespace atlas

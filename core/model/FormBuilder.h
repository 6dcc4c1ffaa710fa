#pragma once

#include "model/Model.h"

namespace atlas {

/// Derives the form of one action from its screen's attempts, which must have their classes.
void rebuildForm(Form& form, const Model& model, const ScreenRecord& record, int action);

/// Whether a screen that followed the action may have come by itself: a pop-up, or another app.
bool mayIntrude(const Screen& screen, ActionKind after);

} // namespace atlas

#pragma once

#include "model/Model.h"

namespace atlas {

/// The steps of one device from a launch to `step`, both included.
std::vector<int> runUpTo(const Model& model, int step);

/// What a person or a script must do to repeat a step: its values, then its action.
std::vector<Instruction> instructionsOf(const Model& model, int step);

/// Whether repeating the step needs this setting to be made.
bool needsSetting(const Setting& setting, const Input& widget);

/// The setting of an input in a step, if repeating the step needs it.
const Setting* settingMade(const Model& model, int step, int input);

/// What the launch of a replay is tagged with when it repeats the run that ended with `step`.
QString replayTag(const Model& model, int step);

/// The step that ends the simplest run known to cause the crash.
int simplestCrash(const Model& model, const CrashRecord& crash);

CrashGroup describeCrash(const Model& model, const CrashRecord& crash);

} // namespace atlas

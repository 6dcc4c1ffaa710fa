#pragma once

#include "model/Model.h"

namespace atlas {

/// What was held back, not reached or left changed, and what would help.
std::vector<Gap> findGaps(const Model& model, const Obstacles& obstacles);

/// The screen that asks for a login or a person, when nothing of the app lies open beyond it; otherwise -1.
int gateInTheWay(const Model& model);

/// The switches that a device's steps have left otherwise than they found them, each with the value it had.
std::map<InputRef, QString> changedSwitches(const Model& model, const QString& device);

} // namespace atlas

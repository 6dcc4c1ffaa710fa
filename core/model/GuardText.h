#pragma once

#include "model/Model.h"

namespace atlas {

/// "Password is strong and Age ≥ 18". Inputs of screens other than `screen` are named with their screen.
QString guardText(const std::vector<std::vector<Condition>>& anyOf, int screen, const Model& model);

} // namespace atlas

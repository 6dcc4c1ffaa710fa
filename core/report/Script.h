#pragma once

#include "model/Atlas.h"

#include <set>

namespace atlas {

// Guards as JavaScript, for GraphWalker and SCXML. Each input is a variable that holds the name of its class.

/// A literal in which all but letters, digits and spaces is escaped, since GraphWalker searches inside literals.
QString scriptString(const QString& text);

QString scriptVariable(const Atlas& atlas, InputRef input);
QString scriptClass(const Atlas& atlas, InputRef input, int inputClass);

/// Empty when the guard says nothing about the inputs.
QString scriptCondition(const Atlas& atlas, const TransitionGuard& guard);

/// The inputs that some guard reads.
std::set<InputRef> guardedInputs(const Atlas& atlas);

} // namespace atlas

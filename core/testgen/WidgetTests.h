#pragma once

#include "testgen/Draft.h"

namespace atlas {

/// Tests for every widget of a class, which is named in full or by its last part: each outcome of a control, each
/// option of an input, and for a text field boundary values, random strings and the special characters.
void addWidgetTests(Draft& draft, const QString& className, const QString& specialCharacters, std::uint64_t seed);

} // namespace atlas

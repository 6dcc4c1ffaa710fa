#pragma once

#include "domains/Suggestions.h"

#include <functional>

class QWidget;

namespace atlas {

/// Lists the suggestions, none of them ticked, and hands on those that the user accepts as a dictionary.
void askSuggestions(QWidget* parent, const Suggestions& suggestions, const std::function<void(Dictionary)>& accepted);

} // namespace atlas

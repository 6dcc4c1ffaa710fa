#pragma once

#include "explore/ArrayTable.h"

class QWidget;

namespace atlas {

class Workbench;

/// Asks for a class of each input and an action, starting from `like`, and runs that row.
void askRow(QWidget* parent, Workbench& bench, const std::shared_ptr<const Screen>& screen, const ArrayRow& like);

/// Asks for the screen's own strength and constraints.
void askSampling(QWidget* parent, Workbench& bench, const std::shared_ptr<const Screen>& screen);

} // namespace atlas

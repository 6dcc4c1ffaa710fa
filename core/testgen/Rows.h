#pragma once

#include "screen/Page.h"

namespace atlas {

// Lists are named by their resource id, or failing that by their class.

QStringList listsOf(const Tree& tree, const Page& page);

/// Whether every child of the list is a row. In a plain layout, only those that can be tapped are.
bool holdsOnlyRows(const QString& list);

bool isRowOf(const Tree& tree, const Node& node, const QString& list);

/// 0 for a list that is not there; nothing on a page that scrolls, where rows may be out of sight.
std::optional<int> countRows(const Tree& tree, const Page& page, const QString& list);

/// What one of a screen's known controls says on this page; empty when it is not in sight.
QString labelOn(const Page& page, const std::vector<Action>& known, int action);

} // namespace atlas

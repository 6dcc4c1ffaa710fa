#pragma once

#include "screen/Tree.h"

namespace atlas {

/// The root of the window that takes the user's taps, where a dump also has system bars, a keyboard or a toast.
/// It is -1 for an empty tree.
int frontWindow(const Tree& tree);

/// The child of `parent` that is an open drawer, or -1.
int openDrawerOf(const Tree& tree, const Node& parent, const QRect& window);

/// The child of `parent` that is a whole page laid over its earlier siblings, or -1. Dumps still list what it covers.
int coveringChildOf(const Tree& tree, const Node& parent, const QRect& window);

} // namespace atlas

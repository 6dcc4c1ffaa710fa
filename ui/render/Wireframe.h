#pragma once

#include "render/Colours.h"
#include "screen/Tree.h"

class QPainter;

namespace atlas {

enum class WireframeText { Words, Bars };

/// The display that a tree was read from, in the device's pixels: from the origin to its furthest edge.
/// A dialog's tree covers only the dialog, so its display is taken to be symmetric about it.
QRect displayOf(const Tree& tree);

/// Sketches a screen where there is no screenshot, with `displayOf(tree)` stretched over `target`. Any thread.
void paintWireframe(QPainter& painter, const Tree& tree, const QRectF& target, const Colours& colours,
                    WireframeText text = WireframeText::Words);

} // namespace atlas

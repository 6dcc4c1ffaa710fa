#pragma once

#include "render/Wireframe.h"

#include <QImage>

namespace atlas {

/// The top of the photo, or a wireframe of the tree where there is none; null with neither.
QImage makeThumbnail(const QImage& photo, const Tree& tree, const QSize& size, const Colours& colours,
                     WireframeText text = WireframeText::Words);

} // namespace atlas

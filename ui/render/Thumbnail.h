#pragma once

#include "render/Wireframe.h"

#include <QImage>

namespace atlas {

/// The top of the screenshot, or a wireframe of the tree where there is none; null with neither.
/// Decoding takes tens of milliseconds, so keep it off the UI thread.
QImage makeThumbnail(const QByteArray& screenshot, const Tree& tree, const QSize& size, const Colours& colours,
                     WireframeText text = WireframeText::Words);

} // namespace atlas

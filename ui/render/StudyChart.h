#pragma once

#include "render/PictureFile.h"
#include "study/Results.h"

namespace atlas {

/// A study's chart as a whole file.
QByteArray chartFile(const study::BarChart& chart, PictureKind kind);

} // namespace atlas

#pragma once

#include "adb/Transport.h"

namespace atlas {

/// A whole PNG; empty when the device refuses, or blacks out a window that forbids screenshots.
QByteArray takeScreenshot(Transport& transport);

} // namespace atlas

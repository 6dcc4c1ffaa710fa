#pragma once

#include "explore/Secrets.h"

namespace atlas {

/// Runs the profile's program on this computer, with ANDROID_SERIAL naming the device. A stop interrupts it.
void runResetCommand(const QStringList& command, Device& device, const Secrets& secrets);

} // namespace atlas

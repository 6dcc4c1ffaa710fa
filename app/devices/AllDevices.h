#pragma once

#include "workspace/Devices.h"

namespace atlas {

/// The devices behind adb, and a virtual phone in process for demos.
std::shared_ptr<Devices> allDevices();

} // namespace atlas

#pragma once

#include "explore/Secrets.h"
#include "workspace/Commands.h"

namespace atlas {

/// The setup that a run has before its devices are known. `earlier` is the session's, when it is resumed.
Setup plannedSetup(const command::Start& start, const Setup* earlier);

/// Adds what depends on the devices, above all how far the run may go on them.
Setup setupOn(std::span<const DeviceInfo> devices, Setup planned, const RunOptions& options);

/// Finds the profile's secrets in the environment, unless they are known. A missing one is BadInput.
void loadSecrets(const Profile& profile, Secrets& secrets);

} // namespace atlas

#pragma once

#include "android/Packages.h"
#include "device/Device.h"

namespace atlas {

/// Stops and starts one app.
class Launcher {
public:
    /// BadInput for a package that is not installed, Blocked for one with nothing to launch.
    Launcher(Transport& transport, const QString& package);

    const UserPackage& package() const { return m_package; }

    /// Reads the permissions that the app is to keep. Call it once what an earlier run left has been undone.
    const Permissions& rememberPermissions();

    void stop();
    void restart(Reset reset);

private:
    void clearData();
    LaunchResult start(const Component& component);
    LaunchResult runStart(const QString& options, const Component& component);

    Transport& m_transport;
    UserPackage m_package;
    std::vector<Component> m_entries; ///< The likeliest first. The list of launchers includes disabled aliases.
    Permissions m_permissions;
};

} // namespace atlas

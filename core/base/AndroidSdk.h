#pragma once

#include <QString>

namespace atlas {

/// The SDK's folder, as Android's own tools find it; empty when the environment names none.
inline QString androidSdk()
{
    const QString home = qEnvironmentVariable("ANDROID_HOME");
    return home.isEmpty() ? qEnvironmentVariable("ANDROID_SDK_ROOT") : home;
}

} // namespace atlas

#pragma once

#include "device/Crash.h"

// Failures with the stacks that Android would print for them.

namespace atlas::virt {

/// `thrown` is "CLASS" or "CLASS: message". An exception in onCreate is wrapped, as ActivityThread does.
Crash javaCrash(const QString& package, const QString& thrown, const QString& activity, const QString& method,
                int line);

Crash nativeCrash(const QString& package, const QString& signal, const QString& function);
Crash hangOf(const QString& package, const QString& activity);

} // namespace atlas::virt

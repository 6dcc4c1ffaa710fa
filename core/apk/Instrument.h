#pragma once

#include "apk/Inventory.h"
#include "base/Clock.h"

namespace atlas {

struct InstrumentOptions {
    QStringList includes; ///< Packages to probe besides the app's own; "*" is all.
    QStringList keywords;
};

struct Instrumented {
    QString package;
    QStringList probedPackages;
    Inventory inventory;
    Duration rewriting{}; ///< From opening the app until it was ready to be aligned and signed.
};

/// Writes a copy of the app that logs the methods it runs, signed with a key that is made once for each user.
/// A split app gives a ZIP of APKs. After a Failure, `output` is as it was.
Instrumented instrument(const QString& path, const QString& output, const InstrumentOptions& options);

} // namespace atlas

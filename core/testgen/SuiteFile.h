#pragma once

#include "testgen/Suite.h"

#include <map>

namespace atlas {

inline constexpr qint64 suiteFileLimit = qint64{64} << 20;

/// Contents by path, relative to a suite's folder.
using SuiteFiles = std::map<QString, QByteArray>;

/// suite.json, and a hierarchy dump for each look of each screen.
SuiteFiles jsonFiles(const Suite& whole);

/// Takes a suite's folder or its suite.json. Anything faulty is BadInput that names its place.
Suite readSuite(const QString& path);

/// Writes the files, and removes those that the last call wrote there and this one does not. A file that it did not
/// write, or that has been edited since, is never replaced or removed: that is BadInput, and nothing is changed.
void writeSuiteFiles(const SuiteFiles& files, const QString& folder);

} // namespace atlas

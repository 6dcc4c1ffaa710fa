#pragma once

#include <QString>

#include <map>

namespace atlas::test {

/// The fewest steps that raise each crash of a described app with no data: a launch, each value and each action count
/// as one. It is a breadth-first search of the description, which shares nothing with the explorer. The keys are the
/// exceptions' classes, a native crash's signal, and "hang".
std::map<QString, int> shortestCrashes(const QString& path, bool mayBeRisky);

} // namespace atlas::test

#pragma once

#include "apk/dex/DexFile.h"

#include <unordered_map>

namespace atlas::dex {

/// From a method's index to the number that it is to report.
using ProbeNumbers = std::unordered_map<Index, std::uint32_t>;

/// The file with a call of `droidatlas.Probe.hit(number)` at the start of those methods, and otherwise the same
/// meaning. A file that already names 65,536 methods is halved. Empty when even that leaves no room.
std::vector<Bytes> withProbes(const DexFile& file, const ProbeNumbers& numbers);

/// The same as two files, each with half of the classes and only the methods that they name.
std::vector<Bytes> halvedWithProbes(const DexFile& file, const ProbeNumbers& numbers);

} // namespace atlas::dex

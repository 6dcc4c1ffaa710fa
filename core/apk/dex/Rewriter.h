#pragma once

#include "apk/dex/DexFile.h"

#include <optional>
#include <unordered_map>

namespace atlas::dex {

/// From a method's index to the number that it is to report.
using ProbeNumbers = std::unordered_map<Index, std::uint32_t>;

/// The file with a call of `droidatlas.Probe.hit(number)` at the start of those methods, and otherwise the same
/// meaning. Nothing when the format has no room for that, as in a file that already names 65,536 methods.
std::optional<Bytes> withProbes(const DexFile& file, const ProbeNumbers& numbers);

} // namespace atlas::dex

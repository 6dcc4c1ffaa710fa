#pragma once

#include "android/Logcat.h"
#include "device/Device.h"

#include <map>

namespace atlas {

/// Makes sense of the lines that one instrumented app logs: "BUILD LINE METHOD METHOD...".
class HitReader {
public:
    explicit HitReader(int build) : m_build(build) {}

    /// Other builds' lines, and lines that come again after a reconnection, are passed over.
    Hits read(const std::vector<HitLine>& lines);

private:
    int m_build;
    std::map<int, int> m_nextLines; ///< By process.
};

} // namespace atlas

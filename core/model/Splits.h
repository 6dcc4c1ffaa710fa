#pragma once

#include "model/ScreenRecord.h"

#include <span>

namespace atlas {

/// An input's classes once those whose values behaved differently have been split.
struct Partition {
    std::vector<InputClass> classes;
    std::vector<int> firstPart; ///< For each whole class, where its parts begin.

    int partOf(int wholeClass, const QString& value) const;
};

/// One partition for each input. Also finds the record's open thresholds.
std::vector<Partition> partitionClasses(ScreenRecord& record, std::span<const Step> steps);

} // namespace atlas

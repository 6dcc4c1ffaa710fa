#pragma once

#include "domains/Values.h"
#include "model/ScreenRecord.h"

#include <span>

namespace atlas {

/// An input's classes once those whose values behaved differently have been split.
struct Partition {
    std::vector<InputClass> classes;
    std::vector<int> firstPart; ///< For each whole class, where its parts begin.

    int partOf(int wholeClass, const QString& value) const;
};

/// The smallest range that holds all of a class's values; empty unless they are all numbers and ranges.
std::optional<NumberRange> hullOf(const InputClass& inputClass);

/// One partition for each input. Also finds the record's open thresholds.
std::vector<Partition> partitionClasses(ScreenRecord& record, std::span<const Step> steps);

} // namespace atlas

#pragma once

#include "testgen/flow/FlowGraph.h"

namespace atlas {

/// The user's word on what a screen does with an input. It overrules what was inferred.
struct FlowCorrection {
    QString input;             ///< "s2.age".
    QString screen;            ///< "s7".
    std::optional<Access> use; ///< Use or Calculation; nothing when the screen does not use it.

    bool operator==(const FlowCorrection&) const = default;
};

/// Corrections are kept beside their session.
QString correctionsPathOf(const QString& session);

/// None when there is no such file. Anything faulty is BadInput that names its place.
std::vector<FlowCorrection> readCorrections(const QString& path);
void writeCorrections(const std::vector<FlowCorrection>& corrections, const QString& path);

} // namespace atlas

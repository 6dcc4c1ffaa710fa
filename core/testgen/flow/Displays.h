#pragma once

#include "testgen/Knowledge.h"
#include "testgen/flow/Corrections.h"

namespace atlas {

/// A place is an id, or else the way down the tree to it. What a form's own fields hold says nothing.
std::map<QString, QString> textsByPlace(const Tree& tree, const Page& page);

/// What inputs were last left holding.
using InputValues = std::map<InputRef, QString>;

/// Brings the values up to date with a recorded step, and returns those that its outcome can show: also what the step
/// entered without leaving it behind.
InputValues enterValues(const Knowledge& knowledge, int step, InputValues& values);

/// Where a text shows: on arriving at a screen, or in answer to an action that stays there.
struct Site {
    int screen = 0;
    int action = -1;

    auto operator<=>(const Site&) const = default;
};

/// Nothing for a step that shows no values: one that was refused, left the app or did nothing.
std::optional<Site> siteOf(const Knowledge& knowledge, int step);

/// A text that shows an input's value, or that changes with some inputs.
struct Display {
    Site site;
    Access use = Access::Use;
    std::vector<InputRef> inputs;
    std::optional<std::pair<QString, QString>> frame; ///< What stands before and after the value of a use.
    std::map<QStringList, QString> texts;             ///< What was seen for the inputs' values.

    /// Nothing when it is not known.
    std::optional<QString> textFor(const InputValues& values) const;
};

/// Compares what each screen showed with what had been entered. A correction that names nothing is BadInput.
std::vector<Display> inferDisplays(const Knowledge& knowledge, const std::vector<FlowCorrection>& corrections);

/// Without the corrections whose screens or inputs a merge or a split has done away with.
std::vector<FlowCorrection> stillApplying(std::vector<FlowCorrection> corrections, const Knowledge& knowledge);

/// "s2.age".
QString idOf(const Knowledge& knowledge, InputRef input);

} // namespace atlas

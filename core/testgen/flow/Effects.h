#pragma once

#include "testgen/Draft.h"

namespace atlas {

/// Something that the app kept, as two visits to one screen show it in a run that began with no data: a list grew, a
/// text changed, or an input came back as it was left.
struct Effect {
    int screen = 0;
    int before = 0; ///< The steps that ended on the screen.
    int after = 0;
    QStringList causes; ///< "Review: Tap Save", for the steps between that may have done it.

    std::map<QString, int> gains;      ///< Rows, by list.
    std::map<QString, QString> texts;  ///< Each new text, and the count that it replaced, if it is one.
    std::map<int, QString> heldValues; ///< By input.

    /// The same steps were run more than once, and always did this. Nothing else is asserted, and so no clock, random
    /// number or state of a server is.
    bool confirmed = false;
};

/// For each screen and cause the one with the shortest run, a confirmed one if there is any.
std::vector<Effect> findEffects(const Knowledge& knowledge);

/// The steps that repeat the run up to `step`, from the launch that erased the app's data.
std::vector<int> runFromErasure(const Model& model, int step);

/// "History gains 1 row after Review: Tap Save."
QString describe(const Knowledge& knowledge, const Effect& effect);

/// Repeats the runs of the confirmed effects, asserting them.
void addEffectTests(Draft& draft);

} // namespace atlas

#pragma once

#include "model/Model.h"
#include "testgen/Suite.h"

#include <functional>

namespace atlas {

class Archive;

/// What a session knows about an app. It refers to the session, which must outlive it and stand still.
struct Knowledge {
    const Model& model;
    const Atlas& atlas;
    std::function<View(ViewId)> view;

    const Screen& screen(int index) const { return *atlas.screens[index]; }

    /// Whether the action may change what the app keeps.
    bool mayWrite(int screen, int action) const;

    /// The setting of an input in a step that began on a screen of the app, if a script has to make it.
    const Setting* settingMade(int step, int input) const;
};

Knowledge knowledgeOf(const Archive& archive);

/// The model's screens, under the same indexes.
std::vector<SuiteScreen> suiteScreens(const Knowledge& knowledge);

/// The step that does again what a recorded one did, and expects the same.
TestStep repeatStep(const Knowledge& knowledge, int step);
std::vector<TestStep> repeatSteps(const Knowledge& knowledge, const std::vector<int>& steps);

/// Whether a test can do what the step did, and count on the same outcome.
bool isRepeatable(const Knowledge& knowledge, int step);

/// The steps of one device up to `step`, from when the app last had no data, or else from the device's first launch.
std::vector<int> historyUpTo(const Model& model, int step);

} // namespace atlas

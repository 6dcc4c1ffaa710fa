#pragma once

#include "apk/Inventory.h"
#include "rules/Profile.h"

// What an app's manifest says about how to explore it.

namespace atlas {

/// A rule that denies each activity which a library has brought along and which is not to be touched: advertisements,
/// payment and sign-in providers, debugging tools. None for an activity that a rule of `profile` already names.
std::vector<Rule> rulesFromManifest(const Inventory& app, const Profile& profile = {});

/// A sentence about what the app may do at the phone owner's expense; empty when there is nothing.
QString permissionWarning(const Inventory& app);

} // namespace atlas

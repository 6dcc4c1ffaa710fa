#pragma once

#include "screen/Identity.h"
#include "testgen/Suite.h"

#include <map>

namespace atlas {

/// Tells which of some known screens a view shows, by the identity rule that exploring uses.
class Recogniser {
public:
    explicit Recogniser(const std::vector<SuiteScreen>& screens);

    /// None for a screen that is not among them; several where the session told apart what looks alike.
    std::vector<int> screensOf(const View& view);

private:
    int clusterOf(const View& view);

    std::unique_ptr<ScreenIdentifier> m_identifier = makeIdentifier(IdentityRule::Adaptive);
    std::map<int, std::vector<int>> m_screensOfCluster;
    std::map<QString, std::vector<int>> m_unreadableOfActivity;
};

} // namespace atlas

#include "virtual/Truth.h"

namespace atlas::virt {
namespace {

std::vector<bool> screensReached(const Truth& truth, std::vector<int> pending, bool (*usable)(const TrueTransition&))
{
    std::vector<std::vector<int>> successors(truth.screens.size());
    for (const TrueTransition& transition : truth.transitions) {
        if (transition.to >= 0 && transition.reachable && usable(transition)) {
            successors[transition.from].push_back(transition.to);
        }
    }
    std::vector<bool> reached(truth.screens.size());
    while (!pending.empty()) {
        const int screen = pending.back();
        pending.pop_back();
        if (!reached[screen]) {
            reached[screen] = true;
            pending.insert(pending.end(), successors[screen].begin(), successors[screen].end());
        }
    }
    return reached;
}

} // namespace

void Truth::deriveAccess(const std::vector<int>& starts)
{
    const auto atAll = screensReached(*this, starts, [](const TrueTransition&) { return true; });
    const auto safely = screensReached(*this, starts, [](const TrueTransition& step) { return !step.risky; });
    const auto openly = screensReached(*this, starts, [](const TrueTransition& step) { return !step.secret; });
    for (std::size_t index = 0; index < screens.size(); ++index) {
        screens[index].reachable = atAll[index];
        screens[index].risky = atAll[index] && !safely[index];
        screens[index].secret = atAll[index] && !openly[index];
    }
    for (TrueTransition& transition : transitions) {
        const TrueScreen& from = screens[transition.from];
        transition.reachable = transition.reachable && from.reachable;
        transition.risky = transition.risky || from.risky;
        transition.secret = transition.secret || from.secret;
    }
}

} // namespace atlas::virt

#include "testgen/Trails.h"

#include <algorithm>

namespace atlas {
namespace {

bool goesBack(const Action& action)
{
    return action.kind == ActionKind::Back || action.role == ActionRole::Navigation;
}

} // namespace

bool endsWith(const Trail& trail, const Trail& ending)
{
    return ending.size() <= trail.size() && std::equal(ending.rbegin(), ending.rend(), trail.rbegin());
}

Trail advanced(Trail trail, const Model& model, int action, int to)
{
    const Screen& from = model.screen(trail.back()).screen;
    const auto earlier = std::ranges::find(trail, to);
    const bool returns = action < 0 || from.dialog || goesBack(from.actions[action].widget);
    if (to == trail.back() || (earlier != trail.end() && returns)) {
        trail.erase(earlier + 1, trail.end());
        return trail;
    }
    // A button may return to a screen or open it anew, so what lay under it is no longer known.
    if (earlier != trail.end()) {
        trail.erase(trail.begin(), earlier + 1);
    }
    trail.push_back(to);
    return trail;
}

std::vector<Trail> recordedTrails(const Model& model)
{
    std::vector<Trail> trails;
    for (int step = 0; step < std::ssize(model.steps()); ++step) {
        const Passage& passage = model.passage(step);
        if (passage.from < 0) {
            trails.push_back({-1, passage.to});
            continue;
        }
        const bool carriesOn = passage.previous >= 0 && trails[passage.previous].back() == passage.from;
        trails.push_back(advanced(carriesOn ? trails[passage.previous] : Trail{passage.from}, model,
                                  passage.attempt < 0 ? -1 : model.attempt(step).action, passage.to));
    }
    return trails;
}

std::optional<std::set<Trail>> trailsFor(const Model& model, const std::vector<Trail>& recorded, int screen, int action,
                                         int outcome)
{
    const Form& form = model.screen(screen).forms[action];
    const Action& widget = model.screen(screen).screen.actions[action].widget;
    const int to = form.outcomes[outcome].to;
    std::set<std::pair<Trail, Row>> own;
    std::set<std::pair<Trail, Row>> rivals;
    for (std::size_t index = 0; index < form.trialSteps.size(); ++index) {
        const Trial& trial = form.evidence.trials[index];
        const int previous = model.passage(form.trialSteps[index]).previous;
        const bool lostTap = trial.outcome == form.evidence.silentOutcome && form.outcomes[trial.outcome].count == 1;
        if (previous >= 0 && recorded[previous].back() == screen && (trial.outcome == outcome || !lostTap)) {
            (trial.outcome == outcome ? own : rivals).emplace(recorded[previous], trial.row);
        }
    }
    const auto wasOnTrail = [&](const auto& seen) { return std::ranges::count(seen.first, to) > 0; };
    const bool alwaysReturned = to != screen && std::ranges::all_of(own, wasOnTrail);
    const bool varies = form.factors.empty() && !rivals.empty() && (to != screen || widget.kind == ActionKind::Back);
    const bool dependsOnTrail =
        alwaysReturned || (widget.kind == ActionKind::Back && to != screen) || (goesBack(widget) && varies);
    if (!dependsOnTrail) {
        return std::nullopt;
    }

    std::set<Trail> endings;
    for (const auto& seen : own) {
        const Trail& trail = seen.first;
        auto first = to != screen && wasOnTrail(seen) ? std::ranges::find(trail, to) - trail.begin() : 0;
        const auto contradicts = [&](const auto& rival) {
            return rival.second == seen.second && endsWith(rival.first, Trail(trail.begin() + first, trail.end()));
        };
        while (first >= 0 && std::ranges::any_of(rivals, contradicts)) {
            --first;
        }
        if (first >= 0) {
            endings.emplace(trail.begin() + first, trail.end());
        }
    }
    return endings;
}

} // namespace atlas

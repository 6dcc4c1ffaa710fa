#include "model/Context.h"

#include <algorithm>

namespace atlas {
namespace {

/// A screen from which many ways go, and which so ends a sequence of forms.
bool isHub(const ScreenRecord& record)
{
    constexpr int manyWays = 5;
    const auto isTap = [](const ScreenAction& action) { return action.widget.kind == ActionKind::Tap; };
    return record.branches == 0 && std::ranges::count_if(record.screen.actions, isTap) >= manyWays;
}

/// Rows that ended in more than one way. A single silence is put down to a lost tap.
std::vector<std::vector<const Sample*>> contradictionsAmong(std::span<const Sample> samples, std::uint64_t silence)
{
    std::vector<std::vector<const Sample*>> found;
    for (auto& [row, group] : groupByRow(samples)) {
        if (std::ranges::count(group, silence, &Sample::outcome) == 1) {
            std::erase_if(group, [&](const Sample* sample) { return sample->outcome == silence; });
        }
        if (std::ranges::adjacent_find(group, std::ranges::not_equal_to(), &Sample::outcome) != group.end()) {
            found.push_back(std::move(group));
        }
    }
    return found;
}

/// 0 when the input does not settle the contradictions, 1 when it does, and 2 when an outcome also came back with
/// the input's value, which a mere change over time would not do.
int explanatoryPower(const Model& model, InputRef input, const std::vector<std::vector<const Sample*>>& groups)
{
    int power = 1;
    for (const auto& group : groups) {
        std::map<int, std::uint64_t> outcomeByClass;
        std::set<std::uint64_t> seen;
        std::uint64_t last = group.front()->outcome;
        for (const Sample* sample : group) {
            const int value = model.classAfter(sample->attempt->step, input);
            if (value == noValue) {
                continue;
            }
            if (outcomeByClass.try_emplace(value, sample->outcome).first->second != sample->outcome) {
                return 0;
            }
            if (!seen.insert(sample->outcome).second && sample->outcome != last) {
                power = 2;
            }
            last = sample->outcome;
        }
        if (seen.size() < 2) {
            return 0;
        }
    }
    return power;
}

} // namespace

std::vector<InputRef> contextCandidates(const Model& model, const ScreenRecord& record)
{
    constexpr int mostScreensBack = 3;
    constexpr std::size_t mostCandidates = 24;
    std::vector<int> screens;
    int earlier = record.screen.parent;
    for (int back = 0; back < mostScreensBack && earlier >= 0 && !isHub(model.screen(earlier)); ++back) {
        if (model.screen(earlier).branches == 1 && !model.settingsScreens().contains(earlier)) {
            screens.push_back(earlier);
        }
        earlier = model.screen(earlier).screen.parent;
    }
    for (const int child : record.children) {
        if (model.returnsWhenDone(child) && !model.settingsScreens().contains(child)) {
            screens.push_back(child);
        }
    }
    screens.insert(screens.end(), model.settingsScreens().begin(), model.settingsScreens().end());

    std::vector<InputRef> candidates;
    for (const int screen : screens) {
        for (int input = 0; screen != record.index && input < std::ssize(model.screen(screen).inputs); ++input) {
            if (candidates.size() < mostCandidates && model.screen(screen).sampled(input) &&
                !model.commits({screen, input}).empty()) {
                candidates.push_back({screen, input});
            }
        }
    }
    std::ranges::stable_partition(candidates,
                                  [&](InputRef each) { return model.input(each).widget.kind != InputKind::Text; });
    return candidates;
}

void explainContradictions(Form& form, std::span<Sample> samples, const Model& model, const ScreenRecord& record)
{
    const auto groups = contradictionsAmong(samples, outcomeKey(record.index, {}));
    if (groups.empty()) {
        return;
    }
    std::vector<InputRef> candidates = contextCandidates(model, record);
    for (int input = 0; form.ownFactors == 0 && input < std::ssize(record.inputs); ++input) {
        candidates.insert(candidates.begin(), {record.index, input});
    }
    std::vector<int> powers;
    powers.reserve(candidates.size());
    for (const InputRef candidate : candidates) {
        powers.push_back(model.input(candidate).heldBack ? 0 : explanatoryPower(model, candidate, groups));
    }
    const auto best = std::ranges::max_element(powers);
    if (best == powers.end() || *best == 0) {
        return;
    }
    form.factors.push_back(candidates[best - powers.begin()]);
    form.contextUnproven = *best < 2;
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        if (powers[index] >= *best && candidates[index] != form.factors.back()) {
            form.rivalCauses.push_back(candidates[index]);
        }
    }
    for (Sample& sample : samples) {
        sample.row.push_back(model.classAfter(sample.attempt->step, form.factors.back()));
    }
}

} // namespace atlas

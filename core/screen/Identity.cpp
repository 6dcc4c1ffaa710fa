#include "screen/Identity.h"

#include "base/Hash.h"
#include "screen/AdaptiveIdentifier.h"

#include <algorithm>

namespace atlas {
namespace {

Hash idAndClassOf(const Node& node)
{
    return Hash().add(node.resourceId).add(node.className);
}

std::uint64_t hashOfAll(Hash hash, const std::vector<std::uint64_t>& values)
{
    for (const std::uint64_t value : values) {
        hash.add(value);
    }
    return hash.value();
}

/// The thesis's Algorithm 3: a screen is the sorted list of its nodes' ids and classes.
class ThesisIdentifier final : public ScreenIdentifier {
public:
    std::uint64_t fingerprint(const Sighting& sighting) const override
    {
        std::vector<std::uint64_t> elements;
        elements.reserve(sighting.tree.nodes.size());
        for (const Node& node : sighting.tree.nodes) {
            elements.push_back(idAndClassOf(node).value());
        }
        std::ranges::sort(elements);
        return hashOfAll({}, elements);
    }

    int identify(const Sighting& sighting) override
    {
        return m_screens.try_emplace(fingerprint(sighting), static_cast<int>(m_screens.size())).first->second;
    }

private:
    std::unordered_map<std::uint64_t, int> m_screens;
};

/// LAND: among the states of one package and activity, a sighting joins the most similar one if that reaches the
/// threshold. The paper names the ingredients and not their weights, which are ours.
class LandIdentifier final : public ScreenIdentifier {
public:
    explicit LandIdentifier(double threshold) : m_threshold(threshold) {}

    std::uint64_t fingerprint(const Sighting& sighting) const override { return stateOf(sighting).hash(); }

    int identify(const Sighting& sighting) override
    {
        State state = stateOf(sighting);
        const auto [known, isNew] = m_screenByFingerprint.try_emplace(state.hash(), -1);
        if (!isNew) {
            return known->second;
        }
        std::vector<State>& rivals = m_statesByPlace[state.place];
        double best = -1;
        for (const State& rival : rivals) {
            const double similarity = similarityOf(state, rival);
            if (similarity >= m_threshold && similarity > best) {
                best = similarity;
                known->second = rival.screen;
            }
        }
        if (known->second < 0) {
            known->second = state.screen = m_screenCount++;
            rivals.push_back(std::move(state));
        }
        return known->second;
    }

private:
    static constexpr double stackWeight = 0.25;

    struct State {
        std::uint64_t place = 0;
        std::uint64_t stack = 0;
        std::vector<std::uint64_t> widgets; ///< Sorted: each widget once bare, and once with its status.
        int screen = -1;

        std::uint64_t hash() const { return hashOfAll(Hash().add(place).add(stack), widgets); }
    };

    /// Launch modes show in the stack: singleTop and singleTask keep it as it was, while standard pushes an activity
    /// again. Each activity counts once, where it is highest, or a cycle of standard ones would make states for ever.
    static std::uint64_t hashOfStack(QStringList stack)
    {
        stack.removeDuplicates();
        return Hash().add(stack.join(u'\n')).value();
    }

    static State stateOf(const Sighting& sighting)
    {
        const std::vector<Node>& nodes = sighting.tree.nodes;
        State state{Hash().add(nodes.empty() ? QString() : nodes.front().package).add(sighting.activity).value(),
                    hashOfStack(sighting.backStack)};
        for (const Node& node : nodes) {
            state.widgets.push_back(idAndClassOf(node).value());
            state.widgets.push_back(idAndClassOf(node).add(node.enabled).add(node.checked).add(node.selected).value());
        }
        std::ranges::sort(state.widgets);
        return state;
    }

    static double similarityOf(const State& first, const State& second)
    {
        const std::size_t shared = countShared(first.widgets, second.widgets);
        const std::size_t all = first.widgets.size() + second.widgets.size() - shared;
        const double widgets = all == 0 ? 1 : static_cast<double>(shared) / static_cast<double>(all);
        return (1 - stackWeight) * widgets + (first.stack == second.stack ? stackWeight : 0);
    }

    double m_threshold;
    int m_screenCount = 0;
    std::unordered_map<std::uint64_t, int> m_screenByFingerprint;
    std::unordered_map<std::uint64_t, std::vector<State>> m_statesByPlace;
};

} // namespace

std::unique_ptr<ScreenIdentifier> makeIdentifier(IdentityRule rule, double similarity)
{
    switch (rule) {
    case IdentityRule::Thesis:
        return std::make_unique<ThesisIdentifier>();
    case IdentityRule::Land:
        return std::make_unique<LandIdentifier>(similarity);
    case IdentityRule::Adaptive:
        break;
    }
    return std::make_unique<AdaptiveIdentifier>();
}

} // namespace atlas

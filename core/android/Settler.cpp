#include "android/Settler.h"

#include "android/Snapshot.h"
#include "base/Hash.h"

#include <algorithm>

namespace atlas {
namespace {

using namespace std::chrono_literals;

constexpr Duration settleDeadline = 20s;
constexpr Duration longLoad = 15s;
constexpr Duration shortLoad = 5s;
constexpr Duration restlessAfter = 3s;

/// What `uiautomator dump` waits for. Until we know better we wait as long, so that both drivers see the same.
constexpr Duration fullStillness = 1s;
constexpr Duration arrivalStillness = 600ms;
constexpr Duration learnedStillness = 300ms;
constexpr Duration editStillness = 100ms;

Hash widgetHash(const Node& node)
{
    return Hash().add(node.className).add(node.resourceId);
}

bool isActionable(const Node& node)
{
    return node.clickable || node.longClickable || node.checkable || node.scrollable || isTextField(node);
}

/// The resident server gives a determinate bar's value as its text.
bool isSpinner(const Node& node)
{
    return node.className.endsWith("ProgressBar") && node.text.isEmpty() && !node.bounds.isEmpty();
}

bool saysNothingYet(const Tree& tree)
{
    const auto trailsOff = [](const Node& node) { return node.text.endsWith("...") || node.text.endsWith(u'…'); };
    const auto isMute = [](const Node& node) { return node.text.isEmpty() && node.description.isEmpty(); };
    return std::ranges::any_of(tree.nodes, trailsOff) || std::ranges::all_of(tree.nodes, isMute);
}

} // namespace

std::uint64_t Settler::shapeOf(const Tree& tree)
{
    std::set<std::uint64_t> widgets;
    for (const Node& node : tree.nodes) {
        widgets.insert(widgetHash(node).value());
    }
    Hash shape;
    for (const std::uint64_t widget : widgets) {
        shape.add(widget);
    }
    return shape.value();
}

Settler::Outline Settler::outlineOf(const Tree& tree)
{
    Outline outline{.shape = shapeOf(tree)};
    Hash layout;
    Hash words;
    for (const Node& node : tree.nodes) {
        Hash part = widgetHash(node);
        const QRect& box = node.bounds;
        layout.add(part.value()).add(box.x()).add(box.y()).add(box.width()).add(box.height());
        const bool isField = isTextField(node);
        part.add(isField ? QString() : node.text).add(node.description);
        words.add(part.value()).add(node.error).add(node.enabled ? 1 : 0);
        outline.parts.insert(part.value());
        outline.hasInputs |= isField || node.checkable;
    }
    outline.layout = layout.value();
    outline.picture = words.add(outline.layout).value();
    return outline;
}

bool Settler::Outline::resembles(const Outline& other) const
{
    const auto shared = std::ranges::count_if(parts, [&](std::uint64_t part) { return other.parts.contains(part); });
    return std::size_t(4 * shared) >= 3 * std::max(parts.size(), other.parts.size());
}

void Settler::Stretch::follow(std::uint64_t now, Duration at)
{
    if (now != value) {
        *this = {now, at};
    }
}

void Settler::expect(Cause cause, std::uint64_t gesture, Duration now)
{
    const bool launches = cause == Cause::Launch;
    if (launches) {
        m_settled = {};
    }
    m_cause = cause;
    m_action = Hash().add(m_settled.shape).add(int(cause)).add(cause == Cause::Action ? gesture : 0).value();
    m_start = now;
    m_layout = {m_settled.layout, now};
    m_shape = {m_settled.shape, now};
    m_loadingShapes.clear();
}

bool Settler::accept(const Sample& sample)
{
    if (!m_start) {
        expect(Cause::Edit, 0, sample.at);
    }
    Outline outline = outlineOf(sample.tree);
    m_layout.follow(outline.layout, sample.at);
    m_shape.follow(outline.shape, sample.at);
    Experience& experience = m_experience[m_action];
    const std::uint64_t outcome = Hash().add(outline.picture).add(sample.toast).value();
    const bool showsEffect = m_cause == Cause::Edit || outline.picture != m_settled.picture || !sample.toast.isEmpty();
    const bool isFamiliar = showsEffect && experience.outcomes.contains(outcome);
    if (sample.at - *m_start < settleDeadline &&
        (isLoading(sample, outline) || !(sample.wasIdle || isFamiliar || hasHeldStill(sample, outline, experience)))) {
        return false;
    }

    m_stayed = outline.resembles(m_settled);
    experience.outcomes.insert(outcome);
    if (!m_stayed && !sample.wasIdle) {
        experience.slowest = std::max(experience.slowest.value_or(0ms), m_layout.since - *m_start);
    }
    m_loadingShapes.erase(outline.shape);
    for (const std::uint64_t passed : m_loadingShapes) {
        m_loadingCredit[passed] = 1;
    }
    m_settled = std::move(outline);
    m_start.reset();
    return true;
}

/// How long a screen that looks unfinished is given; zero for one that does not.
Duration Settler::loadingPatience(const Tree& tree, const Outline& outline) const
{
    const bool isInert = std::ranges::none_of(tree.nodes, isActionable);
    if (const auto spinner = std::ranges::find_if(tree.nodes, isSpinner); spinner != tree.nodes.end()) {
        const bool mayBeAGauge = spinner->bounds.width() > 3 * spinner->bounds.height() && !isInert;
        return mayBeAGauge && !outline.resembles(m_settled) ? shortLoad : longLoad;
    }
    return isInert && (m_cause == Cause::Launch || saysNothingYet(tree)) ? longLoad : 0ms;
}

bool Settler::isLoading(const Sample& sample, const Outline& outline)
{
    const Duration patience = loadingPatience(sample.tree, outline);
    if (patience == 0ms || m_loadingCredit[outline.shape] < 0) {
        return false;
    }
    if (sample.at - *m_start < patience) {
        m_loadingShapes.insert(outline.shape);
        return true;
    }
    if (m_loadingShapes.erase(outline.shape) > 0) {
        --m_loadingCredit[outline.shape];
    }
    return false;
}

bool Settler::hasHeldStill(const Sample& sample, const Outline& outline, const Experience& experience)
{
    const Duration needed = stillnessNeeded(outline, experience);
    if (sample.at - m_layout.since >= needed) {
        return true;
    }
    if (sample.at - m_shape.since >= restlessAfter + needed) {
        m_restlessShapes.insert(outline.shape);
    }
    return m_restlessShapes.contains(outline.shape) && sample.at - m_shape.since >= needed;
}

Duration Settler::stillnessNeeded(const Outline& outline, const Experience& experience) const
{
    if (m_cause == Cause::Edit) {
        return editStillness;
    }
    if (m_cause == Cause::Launch) {
        return fullStillness;
    }
    if (!outline.resembles(m_settled)) {
        return arrivalStillness;
    }
    if (experience.slowest) {
        return std::min(2 * *experience.slowest + learnedStillness, shortLoad);
    }
    // With other values in a form, an action that has done nothing so far may yet call a server.
    return experience.outcomes.empty() || outline.hasInputs ? fullStillness : learnedStillness;
}

} // namespace atlas

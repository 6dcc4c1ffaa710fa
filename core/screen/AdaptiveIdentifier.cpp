#include "screen/AdaptiveIdentifier.h"

#include "base/Hash.h"

#include <algorithm>
#include <set>
#include <span>

namespace atlas {
namespace {

constexpr int examplesPerScreen = 24;
constexpr std::size_t marksLookedUp = 8;
constexpr std::size_t examplesPerKey = 32;

/// The activity, unless it is plainly another app's: the two are read at different moments.
QString activityOf(const Sighting& sighting)
{
    const qsizetype slash = sighting.activity.indexOf(u'/');
    const auto isOfApp = [&](const Node& node) { return node.package == QStringView(sighting.activity).first(slash); };
    return slash < 0 || std::ranges::any_of(sighting.tree.nodes, isOfApp) ? sighting.activity : QString();
}

std::uint64_t titleKey(const Outline& outline)
{
    return Hash().add(outline.setting).add(outline.title).value();
}

} // namespace

std::uint64_t AdaptiveIdentifier::fingerprint(const Sighting& sighting) const
{
    const Outline& outline = sighting.page.outline;
    Hash hash;
    hash.add(titleKey(outline))
        .add(activityOf(sighting))
        .add(outline.titleInBar)
        .add(outline.scrolls)
        .add(outline.scrolled);
    for (const Mark& mark : outline.marks) {
        hash.add(mark.hash).add(static_cast<std::uint64_t>(mark.kind)).add(mark.moves);
    }
    for (const auto* hashes : {&outline.flow, &outline.tabs, &outline.idleTabs, &outline.rowIds, &outline.message}) {
        for (const std::uint64_t each : *hashes) {
            hash.add(each);
        }
        hash.add(hashes->size());
    }
    return hash.add(outline.items.isEmpty()).value();
}

int AdaptiveIdentifier::identify(const Sighting& sighting)
{
    const auto [known, isNew] = m_screenByFingerprint.try_emplace(fingerprint(sighting), -1);
    if (isNew) {
        Example seen{sighting.page.outline, activityOf(sighting)};
        seen.namesItem = namesItem(seen.outline.title);
        for (const QString& item : std::exchange(seen.outline.items, {})) {
            m_items.insert(Hash().add(item).value());
        }
        known->second = screenFor(seen);
    }
    return known->second;
}

std::vector<int> AdaptiveIdentifier::candidatesFor(const Outline& outline) const
{
    std::vector<std::span<const int>> lists;
    for (const Mark& mark : outline.marks) {
        if (const auto found = m_examplesByKey.find(mark.hash); found != m_examplesByKey.end()) {
            lists.emplace_back(found->second);
        }
    }
    std::ranges::stable_sort(lists, {}, &std::span<const int>::size);
    lists.resize(std::min(lists.size(), marksLookedUp));
    if (const auto found = m_examplesByKey.find(titleKey(outline)); found != m_examplesByKey.end()) {
        lists.emplace_back(found->second);
    }
    std::vector<int> candidates;
    for (const auto list : lists) {
        std::ranges::copy(list.last(std::min(list.size(), examplesPerKey)), std::back_inserter(candidates));
    }
    std::ranges::sort(candidates);
    candidates.erase(std::unique(candidates.begin(), candidates.end()), candidates.end());
    return candidates;
}

int AdaptiveIdentifier::screenFor(const Example& seen)
{
    Example* best = nullptr;
    Likeness bestLikeness;
    std::set<int> variants;
    for (const int candidate : candidatesFor(seen.outline)) {
        Example& example = m_examples[candidate];
        if (example.retired ||
            (!example.activity.isEmpty() && !seen.activity.isEmpty() && example.activity != seen.activity)) {
            continue;
        }
        const Likeness likeness = compareOutlines(seen.outline, example.outline);
        const bool isVariant = likeness.verdict == Likeness::Verdict::Variant;
        if (isVariant) {
            variants.insert(example.screen);
        }
        const bool otherItem =
            isVariant && likeness.substantial && example.namesItem && seen.outline.title != example.outline.title;
        if ((likeness.verdict == Likeness::Verdict::Same || otherItem) &&
            (best == nullptr ||
             std::pair(likeness.verdict, likeness.score) > std::pair(bestLikeness.verdict, bestLikeness.score))) {
            best = &example;
            bestLikeness = likeness;
        }
    }
    if (best == nullptr && std::ssize(variants) > variantLimit) {
        return *variants.rbegin();
    }
    Example kept = seen;
    kept.screen = best == nullptr ? static_cast<int>(m_exampleCounts.size()) : best->screen;
    if (best == nullptr) {
        m_exampleCounts.push_back(0);
    } else if (bestLikeness.firstAddsNothing || m_exampleCounts[kept.screen] == examplesPerScreen) {
        return kept.screen;
    } else if (bestLikeness.secondAddsNothing) {
        // A half-loaded page is part of too many others to stay as an example.
        best->retired = true;
        --m_exampleCounts[kept.screen];
    }
    keep(std::move(kept));
    return m_examples.back().screen;
}

/// Whether the title is, or mostly is, the name of a row seen earlier: "Aspirin", "Delete Aspirin?".
bool AdaptiveIdentifier::namesItem(const QString& title) const
{
    constexpr int wordsAround = 2;
    const qsizetype words = title.count(u' ') + 1;
    for (int before = 0; before <= wordsAround; ++before) {
        for (int after = 0; before + after <= wordsAround && before + after < words; ++after) {
            const QString name = title.section(u' ', before, -1 - after);
            if (name.size() > 1 && m_items.contains(Hash().add(name).value())) {
                return true;
            }
        }
    }
    return false;
}

void AdaptiveIdentifier::keep(Example example)
{
    const int index = static_cast<int>(m_examples.size());
    m_examplesByKey[titleKey(example.outline)].push_back(index);
    for (const Mark& mark : example.outline.marks) {
        m_examplesByKey[mark.hash].push_back(index);
    }
    ++m_exampleCounts[example.screen];
    m_examples.push_back(std::move(example));
}

} // namespace atlas

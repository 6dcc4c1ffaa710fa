#include "screen/AdaptiveIdentifier.h"

#include "base/Hash.h"

#include <algorithm>
#include <set>
#include <span>

namespace atlas {
namespace {

constexpr int examplesPerScreen = 24;
constexpr int wordsAroundInTitle = 2;
constexpr int wordsAroundInMessage = 12;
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
        .add(outline.firstMessage)
        .add(activityOf(sighting))
        .add(outline.titleInBar)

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
    return hash.add(outline.items.isEmpty()).add(outline.itemsAreData).value();
}

int AdaptiveIdentifier::identify(const Sighting& sighting)
{
    const auto [known, isNew] = m_screenByFingerprint.try_emplace(fingerprint(sighting), -1);
    if (isNew) {
        Example seen{sighting.page.outline, activityOf(sighting)};
        seen.inTitle = namedBy(seen.outline.title, wordsAroundInTitle);
        seen.inMessage = namedBy(seen.outline.firstMessage, wordsAroundInMessage);
        for (const QString& item : std::exchange(seen.outline.items, {})) {
            m_rowNames[Hash().add(item).value()] = seen.outline.itemsAreData ? Named::Item : Named::Row;
        }
        known->second = screenFor(std::move(seen));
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

std::vector<AdaptiveIdentifier::Match> AdaptiveIdentifier::matchesFor(const Example& seen) const
{
    std::vector<Match> matches;
    for (const int candidate : candidatesFor(seen.outline)) {
        const Example& example = m_examples[candidate];
        if (example.retired ||
            (!example.activity.isEmpty() && !seen.activity.isEmpty() && example.activity != seen.activity)) {
            continue;
        }
        const Likeness likeness = compareOutlines(seen.outline, example.outline);
        if (likeness.verdict != Likeness::Verdict::Different) {
            // A row that may be a menu's entry needs more to go on, since settings pages look alike too.
            const Named named = seen.outline.title == example.outline.title
                                    ? std::min(example.inMessage, seen.inMessage)
                                    : example.inTitle;
            const bool aboutItem =
                named == Named::Item ? likeness.score > 0 : named == Named::Row && likeness.readsAsTemplate;
            const bool joins = likeness.verdict == Likeness::Verdict::Same || aboutItem;
            matches.push_back({candidate, example.screen, joins, likeness});
        }
    }
    return matches;
}

int AdaptiveIdentifier::screenFor(Example seen)
{
    const std::vector<Match> matches = matchesFor(seen);
    const auto best = std::ranges::max_element(matches, {}, [](const Match& match) {
        return std::tuple(match.joins, match.likeness.verdict, match.likeness.score);
    });
    if (best != matches.end() && best->joins) {
        seen.screen = best->screen;
        refine(std::move(seen), matches);
        return best->screen;
    }
    std::set<int> variants;
    for (const Match& match : matches) {
        variants.insert(match.screen);
    }
    if (std::ssize(variants) > variantLimit) {
        return *variants.rbegin();
    }
    seen.screen = static_cast<int>(m_exampleCounts.size());
    m_exampleCounts.push_back(0);
    keep(std::move(seen));
    return m_examples.back().screen;
}

/// A half-loaded page resembles too many others to be an example, once its screen has a fuller one.
void AdaptiveIdentifier::refine(Example seen, const std::vector<Match>& matches)
{
    const auto ofItsScreen = [&](const Match& match) { return match.screen == seen.screen && match.joins; };
    if (std::ranges::any_of(
            matches, [&](const Match& match) { return ofItsScreen(match) && match.likeness.firstAddsNothing; })) {
        return;
    }
    for (const Match& match : matches) {
        if (ofItsScreen(match) && match.likeness.secondAddsNothing) {
            m_examples[match.example].retired = true;
            --m_exampleCounts[seen.screen];
        }
    }
    if (m_exampleCounts[seen.screen] < examplesPerScreen) {
        keep(std::move(seen));
    }
}

/// Looks for the name of a row seen earlier, with few other words around it: "Aspirin", "Delete Aspirin?".
AdaptiveIdentifier::Named AdaptiveIdentifier::namedBy(const QString& gist, int wordsAround) const
{
    const qsizetype words = gist.count(u' ') + 1;
    for (int before = 0; before <= wordsAround; ++before) {
        for (int after = 0; before + after <= wordsAround && before + after < words; ++after) {
            const QString name = gist.section(u' ', before, -1 - after);
            if (const auto row = m_rowNames.find(Hash().add(name).value());
                name.size() > 1 && row != m_rowNames.end()) {
                return row->second;
            }
        }
    }
    return Named::Nothing;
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

#include "screen/Likeness.h"

#include "base/Hash.h"

#include <algorithm>
#include <cmath>

namespace atlas {
namespace {

/// By Mark::Kind.
constexpr std::array markWeights{0.5, 1.0, 1.0, 2.0, 2.0, 3.0, 4.0};

/// The most that a page's ids weigh together, or a frame with many would outvote whatever is in it.
constexpr double mostWeightOfIds = 16;

double countOf(const Outline& outline, Mark::Kind kind)
{
    return static_cast<double>(std::ranges::count(outline.marks, kind, &Mark::kind));
}

/// The weight of the marks that both pages have, and that each has alone.
struct Overlap {
    double both = 0;
    double first = 0;
    double second = 0;

    double ofAll() const { return both + first + second == 0 ? 1 : both / (both + first + second); }
    double ofSmaller() const { return std::min(first, second) == 0 ? 1 : both / (both + std::min(first, second)); }
    bool disjoint() const { return both == 0 && first > 0 && second > 0; }
};

template <typename Filter>
Overlap overlapOf(const Outline& first, const Outline& second, Filter counts)
{
    auto weights = markWeights;
    weights[static_cast<std::size_t>(Mark::Kind::Id)] =
        mostWeightOfIds / std::max({mostWeightOfIds, countOf(first, Mark::Kind::Id), countOf(second, Mark::Kind::Id)});
    Overlap overlap;
    auto left = first.marks.begin();
    auto right = second.marks.begin();
    while (left != first.marks.end() || right != second.marks.end()) {
        const bool inFirst = right == second.marks.end() || (left != first.marks.end() && left->hash <= right->hash);
        const bool inSecond = left == first.marks.end() || (right != second.marks.end() && right->hash <= left->hash);
        const Mark& mark = inFirst ? *left : *right;
        if (counts(mark)) {
            (inFirst && inSecond ? overlap.both
             : inFirst           ? overlap.first
                                 : overlap.second) += weights[static_cast<std::size_t>(mark.kind)];
        }
        left += inFirst ? 1 : 0;
        right += inSecond ? 1 : 0;
    }
    return overlap;
}

bool isInputMark(const Mark& mark)
{
    return mark.kind >= Mark::Kind::Field;
}

bool isBodyMark(const Mark& mark)
{
    return mark.kind >= Mark::Kind::Control;
}

/// Whether `lower` begins with what `upper` ends with, as a page does after a scroll. The mark at each edge may be
/// cut off, and so misread.
bool continues(const Outline& upper, const Outline& lower)
{
    constexpr std::ptrdiff_t slack = 2;
    std::ptrdiff_t shared = 0;
    std::ptrdiff_t firstInLower = -1;
    std::ptrdiff_t firstInUpper = -1;
    std::ptrdiff_t lastInUpper = -1;
    for (std::ptrdiff_t index = 0; index < std::ssize(lower.flow); ++index) {
        const auto found = std::ranges::find(upper.flow, lower.flow[index]);
        if (found != upper.flow.end()) {
            lastInUpper = std::max(lastInUpper, found - upper.flow.begin());
            firstInUpper = shared == 0 ? lastInUpper : firstInUpper;
            firstInLower = shared++ == 0 ? index : firstInLower;
        }
    }
    return shared > 0 && firstInLower <= slack && firstInUpper > firstInLower &&
           lastInUpper + slack >= std::ssize(upper.flow) - 1 && shared * 2 > lastInUpper - firstInUpper &&
           (shared > 1 || (firstInLower == 0 && lower.flow.size() > 1));
}

bool shows(const Outline& page, const QString& gist)
{
    return std::ranges::binary_search(page.marks, Hash().add(gist).value(), {}, &Mark::hash);
}

/// A heading moves down when a banner appears over it.
bool titlesClash(const Outline& first, const Outline& second)
{
    return !first.title.isEmpty() && !second.title.isEmpty() && first.title != second.title &&
           ((first.titleInBar && second.titleInBar) || (!shows(first, second.title) && !shows(second, first.title)));
}

bool messagesClash(const Outline& first, const Outline& second)
{
    const std::size_t longer = std::max(first.message.size(), second.message.size());
    return !first.message.empty() && !second.message.empty() &&
           countShared(first.message, second.message) * 5 < longer * 3;
}

bool tabsClash(const Outline& first, const Outline& second)
{
    return countShared(first.tabs, second.idleTabs) > 0 || countShared(second.tabs, first.idleTabs) > 0 ||
           (!first.tabs.empty() && !second.tabs.empty() && countShared(first.tabs, second.tabs) == 0);
}

bool isScrolledView(const Outline& first, const Outline& second)
{
    if (first.flow.empty() || second.flow.empty() ||
        (first.titleInBar && second.titleInBar && first.title != second.title) ||
        overlapOf(first, second, [](const Mark& mark) { return !mark.moves; }).ofSmaller() < 0.75) {
        return false;
    }
    // After a fling nothing is shared, and only the bar and a row cut in half say that this is still one page.
    const bool flung = (first.scrolled || second.scrolled) && first.titleInBar && first.title == second.title &&
                       overlapOf(first, second, [](const Mark& mark) {
                           return mark.moves && mark.kind == Mark::Kind::Submit;
                       }).both == 0;
    return flung || continues(first, second) || continues(second, first);
}

/// Two lists differ when their rows are built differently or, with nothing else on the page, when their toolbars do.
bool listsClash(const Outline& first, const Outline& second)
{

    const std::size_t fewer = std::min(first.rowIds.size(), second.rowIds.size());
    const bool rowsDiffer = countShared(first.rowIds, second.rowIds) * 2 < fewer && !first.scrolled && !second.scrolled;
    const Overlap chrome = overlapOf(first, second, [](const Mark& mark) { return mark.kind == Mark::Kind::Chrome; });
    const bool bare = overlapOf(first, second, isBodyMark).both == 0 && first.tabs.empty();
    // An empty list may hide an item that has nothing to act on.
    const double allowed = fewer == 0 ? 1 : 0;
    return rowsDiffer || (bare && (chrome.disjoint() || std::abs(chrome.first - chrome.second) > allowed));
}

bool bodiesAgree(const Outline& first, const Outline& second, const Overlap& all)
{
    const Overlap inputs = overlapOf(first, second, isInputMark);
    const Overlap submits = overlapOf(first, second, [](const Mark& mark) { return mark.kind == Mark::Kind::Submit; });
    const bool sameTitle = !first.title.isEmpty() && first.title == second.title;
    // On the same form under the same title, a button may change its words: "Save", "Saving".
    const bool submitsClash = submits.disjoint() && (inputs.ofAll() < 1 || first.popUp || !sameTitle);
    if (inputs.disjoint() || submitsClash || listsClash(first, second)) {
        return false;
    }
    // Menus adapt their entries to what they were opened on.
    if (first.popUp && first.title.isEmpty() && second.title.isEmpty() &&
        overlapOf(first, second, isBodyMark).both >= 6) {
        return all.ofSmaller() >= 0.5;
    }
    if (sameTitle) {
        return all.ofSmaller() >= (inputs.both > 0 ? 0.5 : 0.65);
    }
    return all.ofSmaller() >= 0.75 && all.ofAll() >= (first.titleInBar == second.titleInBar ? 0.5 : 0.75);
}

/// Whether `page` is `other` before it had filled up, or shows nothing that `other` does not.
bool addsNothing(const Outline& page, const Outline& other, double weightOfItsOwn)
{
    const auto within = [](const auto& some, const auto& all) { return countShared(some, all) == some.size(); };
    const bool lacksRows = page.rowIds.size() * 2 < other.rowIds.size();
    const bool lacksNews = weightOfItsOwn == 0 && within(page.tabs, other.tabs) &&
                           within(page.message, other.message) && page.flow.size() <= other.flow.size();
    return (page.title.isEmpty() || page.title == other.title) && within(page.rowIds, other.rowIds) &&
           (lacksRows || lacksNews);
}

} // namespace

Likeness compareOutlines(const Outline& first, const Outline& second)
{
    if (first.setting != second.setting || tabsClash(first, second)) {
        return {};
    }
    const Overlap all = overlapOf(first, second, [](const Mark&) { return true; });
    Likeness likeness{.score = all.ofAll()};
    const bool scrolledView = isScrolledView(first, second);
    if (!scrolledView && (titlesClash(first, second) || messagesClash(first, second))) {
        const Overlap layout = overlapOf(first, second, [](const Mark& mark) { return mark.kind != Mark::Kind::Text; });
        likeness.verdict = layout.ofAll() >= 0.75 && overlapOf(first, second, isInputMark).ofSmaller() == 1
                               ? Likeness::Verdict::Variant
                               : Likeness::Verdict::Different;
        const bool sharesCaptions =
            overlapOf(first, second, [](const Mark& mark) { return mark.kind == Mark::Kind::Text; }).both > 0;
        likeness.readsAsTemplate =
            (sharesCaptions || all.both >= 5 || first.popUp) && overlapOf(first, second, isInputMark).both <= 4;
    } else if (scrolledView || bodiesAgree(first, second, all)) {
        likeness.verdict = Likeness::Verdict::Same;
    }
    likeness.firstAddsNothing = !scrolledView && addsNothing(first, second, all.first);
    likeness.secondAddsNothing = !scrolledView && addsNothing(second, first, all.second);
    return likeness;
}

std::size_t countShared(const std::vector<std::uint64_t>& first, const std::vector<std::uint64_t>& second)
{
    std::size_t shared = 0;
    for (auto left = first.begin(), right = second.begin(); left != first.end() && right != second.end();) {
        const std::uint64_t least = std::min(*left, *right);
        shared += *left == *right ? 1 : 0;
        left += *left == least ? 1 : 0;
        right += *right == least ? 1 : 0;
    }
    return shared;
}

} // namespace atlas

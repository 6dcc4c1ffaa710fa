#include "screen/Reading.h"

#include <algorithm>

namespace atlas {
namespace {

template <typename Test>
bool anyPartIn(const Part& whole, Test test)
{
    return std::ranges::any_of(whole.subtree(), test);
}

bool showsSelected(const Part& tab)
{
    return anyPartIn(
        tab, [](const Part& part) { return part.node->selected || (part.is(Widget::Radio) && part.node->checked); });
}

bool isCalledTabs(const Part& strip)
{
    const auto saysSo = [](const Part* part) {
        return part != nullptr && (part->is(Widget::TabBar) || part->idSays.has(Meaning::TabId));
    };
    return saysSo(&strip) || saysSo(strip.parent) || saysSo(strip.children.front());
}

/// The children that could be tabs: side by side, low, and each taking a tap unless it is the selected one.
std::vector<const Part*> controlsInLine(const Part& strip, const QRect& window)
{
    std::vector<const Part*> tabs;
    for (const Part* child : strip.children) {
        if (child->bounds.height() > std::min(window.width(), window.height()) / 4 ||
            child->bounds.width() > window.width() * 2 / 3) {
            continue;
        }
        if (anyPartIn(*child, [](const Part& part) { return part.tappable || part.node->selected; })) {
            tabs.push_back(child);
        }
    }
    const auto apart = [](const Part* first, const Part* second) {
        const bool overlap = (first->bounds & second->bounds).width() > first->bounds.width() / 2;
        return overlap || !onOneLine(first->bounds, second->bounds);
    };
    // Compose and Flutter flatten their layouts, so a strip's tabs may have other controls as siblings.
    std::vector<const Part*> longest;
    for (auto start = tabs.begin(); start != tabs.end();) {
        auto end = std::adjacent_find(start, tabs.end(), apart);
        end += end == tabs.end() ? 0 : 1;
        if (end - start > std::ssize(longest)) {
            longest.assign(start, end);
        }
        start = end;
    }
    return longest;
}

bool isBottomBar(const std::vector<const Part*>& tabs, const QRect& span, const QRect& window)
{
    const auto isPushButton = [](const Part* tab) { return tab->is(Widget::Button) && !tab->node->text.isEmpty(); };
    const auto isEven = [&](const Part* tab) {
        return std::abs(tab->bounds.width() - tabs.front()->bounds.width()) < window.width() / 20;
    };
    return tabs.size() >= 3 && span.width() > window.width() * 4 / 5 &&
           span.top() > window.bottom() - window.height() / 6 && std::ranges::none_of(tabs, isPushButton) &&
           std::ranges::all_of(tabs, isEven) &&
           std::ranges::all_of(tabs, [](const Part* tab) { return hasLetter(captionWithin(*tab)); });
}

void readStrip(Reading& reading, const Part& strip)
{
    const QRect& window = reading.layout.window();
    TabStrip found{controlsInLine(strip, window)};
    if (found.tabs.size() < 2) {
        return;
    }
    QRect span;
    int selectedCount = 0;
    bool holdsInputs = false;
    bool worded = false;
    for (const Part* tab : found.tabs) {
        span |= tab->bounds;
        worded |= hasLetter(captionWithin(*tab)) || !tab->id.isEmpty();
        holdsInputs |= anyPartIn(*tab, [](const Part& part) { return part.isInput(); });
        if (showsSelected(*tab)) {
            found.selected = tab;
            ++selectedCount;
        }
    }
    const bool atBottom = strip.scroller == nullptr && isBottomBar(found.tabs, span, window);
    // Radio buttons at the foot of the window, outside any form, are an old way to build a navigation bar.
    const bool radioBar =
        atBottom && strip.is(Widget::RadioGroup) && span.bottom() > window.bottom() - window.height() / 12;
    // A title that scrolls as a marquee is "selected" too, but is unlike the icons beside it.
    const auto isLikeSelected = [&](const Part* tab) {
        return tab->node->className == found.selected->node->className &&
               anyPartIn(*tab, &Part::isText) == anyPartIn(*found.selected, &Part::isText);
    };
    const bool oneSelected = selectedCount == 1 && worded &&
                             std::ranges::count_if(found.tabs, isLikeSelected) * 2 > std::ssize(found.tabs) &&
                             (span.width() > window.width() * 2 / 5 || isCalledTabs(strip));
    if (holdsInputs ? !radioBar : !(oneSelected || atBottom || (isCalledTabs(strip) && selectedCount == 0))) {
        return;
    }
    found.selected = selectedCount == 1 ? found.selected : nullptr;
    for (const Part* tab : found.tabs) {
        reading.claim(*tab, Use::Tab);
    }
    reading.tabStrips.push_back(std::move(found));
}

/// A pager's title strip marks the current page only by putting its name in the middle.
void readTitleStrip(Reading& reading, const Part& strip)
{
    const auto isMiddle = [&](const Part* text) {
        return std::abs(text->bounds.center().x() - strip.bounds.center().x()) < strip.bounds.width() / 20;
    };
    const auto middle = std::ranges::find_if(strip.children, isMiddle);
    if (middle != strip.children.end() && strip.bounds.height() < strip.parent->bounds.height() / 6 &&
        std::ranges::all_of(strip.children, &Part::isText)) {
        reading.claim(strip, Use::Tab);
        reading.tabStrips.push_back({strip.children, *middle});
    }
}

} // namespace

void findTabs(Reading& reading)
{
    for (const Part& part : reading.layout.parts()) {
        if (part.children.size() < 2 || reading.of(part).use != Use::None) {
            continue;
        }
        if (part.parent != nullptr && part.parent->is(Widget::Pager)) {
            readTitleStrip(reading, part);
        }
        if (reading.of(part).use == Use::None) {
            readStrip(reading, part);
        }
    }
}

} // namespace atlas

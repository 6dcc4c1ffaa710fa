#include "screen/Reading.h"

#include <algorithm>

namespace atlas {
namespace {

constexpr std::size_t longestShortList = 12;
constexpr std::size_t fewestPlainRows = 8;

/// How many of a list's rows have each trait.
struct RowTraits {
    std::size_t numbered = 0;
    std::size_t worded = 0;
    std::size_t detailed = 0;
    std::size_t menuWorded = 0;
    std::size_t menuBuilt = 0;
    std::size_t withFields = 0;
    std::size_t withToggles = 0;
    std::size_t buttons = 0;
    std::size_t itemLike =
        0; ///< With a long label, a long press or a control of its own, which entries of a menu seldom have.
    bool alphabetical = true;
};

RowTraits traitsOf(const std::vector<const Part*>& rows)
{
    RowTraits traits;
    QString previous;
    for (const Part* row : rows) {
        const auto any = [&](auto test) { return std::ranges::any_of(row->subtree(), test) ? 1 : 0; };
        const QString label = captionWithin(*row);
        const auto texts = std::ranges::count_if(row->subtree(), &Part::isText);
        traits.numbered += any([](const Part& part) { return hasDigit(part.caption); });
        traits.worded += hasLetter(label) ? 1 : 0;
        // Flutter joins a row's lines in one description.
        traits.detailed += texts > 1 || row->node->description.contains(u'\n') ? 1 : 0;
        traits.menuWorded += label.size() < 30 && Meanings(label).has(Meaning::MenuEntry) ? 1 : 0;
        traits.menuBuilt += any([](const Part& part) {
            return part.idSays.has(Meaning::MenuId) || part.node->resourceId == u"android:id/summary";
        });
        traits.withFields +=
            any([](const Part& part) { return part.is(Widget::Field, Widget::Spinner, Widget::Slider); });
        traits.withToggles += any([](const Part& part) { return part.isInput(); });
        const bool hasControl = row->tappable && any([&](const Part& part) {
                                                     return &part != row && part.tappable && !part.isInput();
                                                 }) > 0;
        traits.itemLike += label.size() > 45 || row->node->longClickable || hasControl ? 1 : 0;
        traits.alphabetical &= std::exchange(previous, label).compare(label, Qt::CaseInsensitive) <= 0;
        traits.buttons += row->is(Widget::Button) ? 1 : 0;
    }
    return traits;
}

bool readsAsMenu(const Reading& reading, const RowList& list, const RowTraits& traits)
{
    const Part* drawer = reading.layout.openDrawer();
    const bool titledAsMenu = reading.title != nullptr && reading.title->says.has(Meaning::MenuEntry) &&
                              traits.numbered * 2 < list.rows.size() && traits.withToggles > 0;
    return traits.menuBuilt > 0 || list.container->idSays.has(Meaning::MenuId) || titledAsMenu ||
           (traits.menuWorded >= 2 && traits.menuWorded * 4 >= list.rows.size()) ||
           (drawer != nullptr && drawer->holds(*list.container) && traits.numbered * 2 < list.rows.size());
}

bool readsAsData(const RowTraits& traits, std::size_t count)
{
    constexpr std::size_t sortedByDesign = 6;
    return traits.worded * 2 < count || traits.numbered * 2 > count || traits.itemLike * 2 > count ||
           (traits.alphabetical && count >= sortedByDesign);
}

bool scrollsWithin(const Part& container)
{
    const Part* scroller = container.node->scrollable ? &container : container.scroller;
    return scroller != nullptr && scroller->node->scrollable && !scroller->is(Widget::Pager) &&
           (scroller == &container || container.bounds.bottom() >= scroller->bounds.bottom());
}

ListKind kindOfAdapter(const Reading& reading, const RowList& list)
{
    const RowTraits traits = traitsOf(list.rows);
    const std::size_t count = list.rows.size();
    if (traits.withFields > 0 || readsAsMenu(reading, list, traits)) {
        return ListKind::Menu;
    }
    const bool longer = scrollsWithin(*list.container) || count > longestShortList;
    if (reading.layout.isPopUp() && reading.title == nullptr && !longer && traits.numbered * 2 <= count &&
        traits.worded == count) {
        return ListKind::Menu;
    }
    return longer || readsAsData(traits, count) ? ListKind::Data : ListKind::Short;
}

/// Compose, Flutter, React Native and web pages have no list class, only children that are alike.
std::vector<const Part*> alikeChildren(const Reading& reading, const Part& container)
{
    using Look = std::tuple<QStringView, QStringView, bool, int, bool>;
    const auto lookOf = [](const Part& part) {
        return Look(part.node->className, part.web == nullptr ? part.id : QStringView(), part.tappable,
                    part.bounds.width() / 8, part.size > 1);
    };
    std::vector<std::pair<Look, const Part*>> looks;
    for (const Part* child : container.children) {
        if (reading.of(*child).use == Use::None && (child->size > 1 || child->tappable)) {
            looks.emplace_back(lookOf(*child), child);
        }
    }
    std::ranges::sort(looks);
    std::vector<const Part*> commonest;
    std::vector<const Part*> run;
    for (std::size_t index = 0; index < looks.size(); ++index) {
        run.push_back(looks[index].second);
        if (index + 1 == looks.size() || looks[index + 1].first != looks[index].first) {
            commonest = run.size() > commonest.size() ? run : commonest;
            run.clear();
        }
    }
    return commonest;
}

std::optional<ListKind> kindOfLookalikes(const Reading& reading, const RowList& list)
{
    const std::size_t count = list.rows.size();
    const auto isPane = [&](const Part* row) {
        return row->bounds.height() > reading.layout.window().height() / 2 ||
               std::ranges::any_of(row->subtree(), [&](const Part& part) {
                   return part.is(Widget::List) || reading.of(part).use != Use::None;
               });
    };
    if (count < 2 || std::ranges::any_of(list.rows, isPane)) {
        return std::nullopt;
    }
    const RowTraits traits = traitsOf(list.rows);
    if (traits.withToggles > 0 || (traits.buttons > 0 && traits.detailed == 0)) {
        return std::nullopt;
    }
    if (readsAsMenu(reading, list, traits)) {
        return ListKind::Menu;
    }
    const bool tappable = list.rows.front()->tappable;
    const bool records = traits.detailed + 1 >= count && traits.detailed >= 2 && (tappable || count > 2);
    if (!records && count < fewestPlainRows) {
        return std::nullopt;
    }
    // Taking a menu for data loses screens, and the other mistake costs only some taps.
    return readsAsData(traits, count) ? ListKind::Data : ListKind::Short;
}

/// ViewPager2 is a RecyclerView whose one row is a whole page.
bool holdsOnePage(const Part& list)
{
    return list.children.size() == 1 && list.parent != nullptr && list.parent->is(Widget::Pager) &&
           list.children.front()->bounds.height() > list.bounds.height() * 9 / 10;
}

void addList(Reading& reading, RowList list)
{
    for (const Part* row : list.rows) {
        for (const Part& part : row->subtree()) {
            reading.of(part).list = static_cast<int>(reading.lists.size());
            reading.of(part).row = row;
        }
    }
    reading.lists.push_back(std::move(list));
}

bool isCutAtTop(const Reading& reading, const Part& area)
{
    for (const RowList& list : reading.lists) {
        const auto isTaller = [&](const Part* row) {
            return row->bounds.height() * 4 > list.rows[0]->bounds.height() * 5;
        };
        if (area.holds(*list.container) && list.rows.size() > 3 && list.rows[0]->bounds.top() <= area.bounds.top() &&
            std::all_of(list.rows.begin() + 1, list.rows.end() - 1, isTaller) && list.rows[0]->tappable) {
            return true;
        }
    }
    return std::ranges::any_of(area.subtree(), [&](const Part& part) {
        const bool inset = part.bounds.left() > area.bounds.left() || part.isInput();
        return (part.isText || part.isInput()) && inset && part.bounds.top() <= area.bounds.top();
    });
}

} // namespace

void findLists(Reading& reading)
{
    for (const Part& part : reading.layout.parts()) {
        if (part.children.empty() || reading.of(part).use != Use::None || reading.inData(part) || part.bar != nullptr) {
            continue;
        }
        RowList list{&part};
        if (part.is(Widget::List) && part.web == nullptr && !holdsOnePage(part)) {
            std::ranges::copy_if(part.children, std::back_inserter(list.rows),
                                 [&](const Part* row) { return reading.of(*row).use == Use::None; });
            list.kind = kindOfAdapter(reading, list);
        } else if (part.children.size() > 1) {
            list.rows = alikeChildren(reading, part);
            const auto kind = kindOfLookalikes(reading, list);
            if (!kind) {
                continue;
            }
            list.kind = *kind;
        }
        if (!list.rows.empty()) {
            addList(reading, std::move(list));
        }
    }
}

bool scrollsSideways(const Part& part)
{
    if (part.is(Widget::Pager, Widget::SideScroller) || (part.is(Widget::List) && holdsOnePage(part))) {
        return true;
    }
    const auto besideFirst = [&](const Part* child) {
        const QRect& first = part.children.front()->bounds;
        return onOneLine(first, child->bounds) && !inOneColumn(first, child->bounds);
    };
    return !part.is(Widget::Scroller, Widget::Web) && part.children.size() > 1 &&
           std::all_of(part.children.begin() + 1, part.children.end(), besideFirst);
}

void findScrollArea(Reading& reading)
{
    const Part*& area = reading.scrollArea;
    for (const Part& part : reading.layout.parts()) {
        if (!part.node->scrollable || part.isInput() || reading.of(part).use != Use::None || scrollsSideways(part)) {
            continue;
        }
        // A CoordinatorLayout calls itself scrollable, but the list inside it is what moves.
        const int advantage = area != nullptr && area->holds(part) ? 2 : 1;
        if (area == nullptr || areaOf(part.bounds) * advantage > areaOf(area->bounds)) {
            area = &part;
        }
    }
    if (area != nullptr) {
        reading.page.scrollArea = area->bounds;
        reading.scrolled = isCutAtTop(reading, *area);
    }
}

} // namespace atlas

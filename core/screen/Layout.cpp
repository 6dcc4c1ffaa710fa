#include "screen/Layout.h"

#include "screen/Windows.h"

#include <algorithm>

namespace atlas {
namespace {

/// The first ending that fits wins.
constexpr std::pair<QStringView, Widget> widgetsByEnding[] = {
    {u"AutoCompleteTextView", Widget::Field},
    {u"CheckedTextView", Widget::CheckedText},
    {u"TextView", Widget::Text},
    {u"ImageView", Widget::Image},
    {u"Image", Widget::Image},
    {u"EditText", Widget::Field},
    {u"AutoComplete", Widget::Field},
    {u"RadioButton", Widget::Radio},
    {u"ToggleButton", Widget::Switch},
    {u"Button", Widget::Button},
    {u"CheckBox", Widget::Checkbox},
    {u"Switch", Widget::Switch},
    {u"SwitchCompat", Widget::Switch},
    {u"SwitchMaterial", Widget::Switch},
    {u"Spinner", Widget::Spinner},
    {u"SeekBar", Widget::Slider},
    {u"RatingBar", Widget::Slider},
    {u"Slider", Widget::Slider},
    {u"NumberPicker", Widget::NumberPicker},
    {u"RadioGroup", Widget::RadioGroup},
    {u"RecyclerView", Widget::List},
    {u"ListView", Widget::List},
    {u"GridView", Widget::List},
    {u"ViewPager", Widget::Pager},
    {u"ViewPager2", Widget::Pager},
    {u"HorizontalScrollView", Widget::SideScroller},
    {u"ScrollView", Widget::Scroller},
    {u"TabWidget", Widget::TabBar},
    {u"TabLayout", Widget::TabBar},
    {u"Toolbar", Widget::Toolbar},
    {u"WebView", Widget::Web},
    {u"ProgressBar", Widget::Progress},
};

Widget widgetByClass(const Node& node)
{
    const QStringView name = shortClassName(node);
    for (const auto& [ending, widget] : widgetsByEnding) {
        if (!name.isEmpty() && name.back() == ending.back() && name.endsWith(ending)) {
            return widget;
        }
    }
    return node.className.contains(u".viewpager.") ? Widget::Pager : Widget::Other;
}

Widget widgetOf(const Node& node)
{
    const Widget widget = widgetByClass(node);
    const bool plain = widget == Widget::Other || widget == Widget::Text;
    if (plain && node.password && node.children.empty()) {
        return Widget::Field;
    }
    if (node.checkable && (plain || widget == Widget::Button || widget == Widget::Image)) {
        return Widget::Checkbox;
    }
    return widget;
}

/// A view's accessibility class never says that it is a toolbar, so its id and its place must.
bool isTopBar(const Part& part, const QRect& window)
{
    return (part.is(Widget::Toolbar) || part.idSays.has(Meaning::BarId)) && !part.node->children.empty() &&
           part.bounds.top() < window.top() + window.height() / 5 && part.bounds.height() < window.height() * 2 / 5;
}

/// The rows of a ListView or GridView take taps through their list, often without saying so.
bool isSilentRow(const Part& part)
{
    const Part& list = *part.parent;
    return list.is(Widget::List) && part.web == nullptr && !list.node->className.endsWith(u"RecyclerView") &&
           std::ranges::none_of(part.subtree(), [&](const Part& inner) {
               return inner.is(Widget::Field) ||
                      (inner.node->clickable && inner.bounds.width() * 2 > part.bounds.width());
           });
}

/// What dims a page under a sheet: named so, or a blank that fills the window and takes taps, with the sheet next.
bool isScrim(const Part& part, const QRect& window)
{
    if (!part.node->clickable || part.web != nullptr || part.parent == nullptr) {
        return false;
    }
    const auto& siblings = part.parent->children;
    const bool underSheet = siblings.size() == 2 && siblings[0] == &part && siblings[1]->size > 2 &&
                            areaOf(siblings[1]->bounds) < areaOf(part.bounds);
    const bool blank = part.size == 1 && part.is(Widget::Other) && part.caption.isEmpty() &&
                       areaOf(part.bounds) * 10 > areaOf(window) * 9;
    return part.says.has(Meaning::Scrim) || part.idSays.has(Meaning::Scrim) || (blank && underSheet);
}

bool floats(const Node& root)
{
    const QRect& bounds = root.bounds;
    // A full window can start beside a cut-out or under the status bar, but not both.
    return (bounds.left() > 0 && bounds.top() > 0) || bounds.top() > bounds.bottom() / 6;
}

} // namespace

Layout::Layout(const Tree& tree) : m_tree(tree)
{
    const int root = frontWindow(tree);
    if (root < 0) {
        return;
    }
    m_window = tree.nodes[root].bounds;
    m_popUp = floats(tree.nodes[root]);
    // Parts point at each other, so they must never move.
    m_parts.reserve(tree.nodes.size());
    add(root, nullptr);
    adoptRoles();
    link();
}

void Layout::add(int index, Part* parent)
{
    const Node& node = m_tree.nodes[index];
    const std::size_t position = m_parts.size();
    // In a web page, an empty box often holds visible children.
    Part* part = parent;
    if (parent == nullptr || (!node.bounds.isEmpty() && node.bounds.intersects(m_window))) {
        part =
            &m_parts.emplace_back(Part{.node = &node, .index = index, .widget = widgetOf(node), .bounds = node.bounds});
        part->id = QStringView(node.resourceId).sliced(node.resourceId.lastIndexOf(u'/') + 1);
        part->idSays = part->id.isEmpty() ? Meanings() : Meanings(wordsOfId(part->id));
        part->caption = tidied(node.text);
        if (part->caption.isEmpty()) {
            part->caption = tidied(node.description);
        }
        part->says = part->caption.isEmpty() ? Meanings() : Meanings(part->caption);
        part->parent = parent;
        if (parent != nullptr) {
            parent->children.push_back(part);
            part->web = parent->web == nullptr && parent->is(Widget::Web) ? parent : parent->web;
        }
    }
    const bool isOwnPart = part != parent;

    const bool mayStack = node.children.size() > 1 && part->web == nullptr && !part->is(Widget::Web, Widget::Pager);
    const int drawer = mayStack && isOwnPart ? openDrawerOf(m_tree, node, m_window) : -1;
    const int covering = mayStack ? coveringChildOf(m_tree, node, m_window) : -1;
    for (const int child : node.children) {
        const bool covered = child < covering && m_tree.nodes[covering].bounds.contains(m_tree.nodes[child].bounds);
        if (drawer < 0 ? !covered : child == drawer) {
            add(child, part);
        }
    }
    if (drawer >= 0 && !part->children.empty()) {
        m_drawer = part->children.front();
        m_popUp = true;
    }
    if (isOwnPart) {
        part->size = static_cast<int>(m_parts.size() - position);
    }
}

/// Compose gives a control's role to an inert child of the node that takes the tap.
void Layout::adoptRoles()
{
    for (Part& part : m_parts) {
        const Node& node = *part.node;
        if (part.parent == nullptr || node.clickable || node.checkable || part.size > 1 || !part.caption.isEmpty() ||
            !part.is(Widget::Button, Widget::Radio, Widget::Checkbox, Widget::Switch, Widget::Spinner)) {
            continue;
        }
        Part& parent = m_parts[positionOf(*part.parent)];
        const bool isPlain = shortClassName(*parent.node) == u"View" || parent.is(Widget::Field);
        if (isPlain && (parent.node->clickable || parent.node->checkable || !parent.node->enabled)) {
            const bool keepsOwn = part.is(Widget::Button) && parent.isInput();
            parent.widget = keepsOwn ? parent.widget : part.widget;
            part.widget = Widget::Other;
        }
    }
}

void Layout::link()
{
    // Flutter has no text views: its words are in descriptions, which elsewhere describe pictures.
    const bool describesText = std::ranges::none_of(m_parts, [](const Part& part) { return part.is(Widget::Text); });
    for (Part& part : m_parts) {
        const Node& node = *part.node;
        part.tappable = node.clickable || (part.is(Widget::Button) && !node.enabled);
        if (const Part* parent = part.parent) {
            const bool listed = parent->scroller != nullptr && parent->scroller->is(Widget::List);
            const bool owns = parent->isInput() || (parent->tappable && !parent->is(Widget::List) &&
                                                    (listed || areaOf(parent->bounds) * 2 < areaOf(m_window)));
            const bool scrolls = parent->is(Widget::Scroller, Widget::List) || parent->node->scrollable;
            part.owner = owns ? parent : parent->owner;
            part.scroller = scrolls ? parent : parent->scroller;
            part.bar =
                parent->bar == nullptr && part.web == nullptr && isTopBar(*parent, m_window) ? parent : parent->bar;
            part.tappable |= isSilentRow(part);
        }
        const bool written = !node.text.isEmpty() || (describesText && part.size == 1);
        part.isText = written && !part.says.has(Meaning::Scrim) && !part.caption.isEmpty() &&
                      part.is(Widget::Text, Widget::Other, Widget::Button, Widget::CheckedText) &&
                      (part.size == 1 || part.web == nullptr);
        if (part.isText) {
            m_texts.push_back(&part);
        }
        if (isScrim(part, m_window)) {
            // A tap on it is the same as Back.
            part.tappable = false;
            m_popUp = true;
        }
        m_popUp |= part.web == nullptr && part.idSays.has(Meaning::DialogId);
    }
    std::ranges::stable_sort(m_texts, readsBefore, &Part::bounds);
}

QString captionWithin(const Part& part)
{
    const Part* first = nullptr;
    for (const Part& inner : part.subtree()) {
        if (hasLetter(inner.caption) && (&inner == &part || inner.isText)) {
            return inner.caption;
        }
        if (!inner.caption.isEmpty() &&
            (first == nullptr || (!hasLetter(first->caption) && hasLetter(inner.caption)))) {
            first = &inner;
        }
    }
    return first == nullptr ? QString() : first->caption;
}

QString tidied(const QString& text)
{
    const auto isUnreadable = [](char32_t point) {
        const auto category = QChar::category(point);
        return category == QChar::Other_PrivateUse || (category == QChar::Other_Format && point != 0x200d);
    };
    if (std::ranges::all_of(text, [](QChar unit) { return unit.unicode() < 0x2000; })) {
        return text.simplified();
    }
    std::u32string points = text.toStdU32String();
    std::erase_if(points, isUnreadable);
    return QString::fromStdU32String(points).simplified();
}

QStringView shortClassName(const Node& node)
{
    return QStringView(node.className).sliced(node.className.lastIndexOf(u'.') + 1);
}

} // namespace atlas

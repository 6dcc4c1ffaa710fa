#include "screen/Windows.h"

#include "screen/Layout.h"

#include <algorithm>

namespace atlas {
namespace {

bool belongsToSystem(const Node& root)
{
    constexpr std::array keyboards{u"inputmethod", u"keyboard", u"honeyboard", u"swiftkey", u".ime", u".input"};
    return root.package == u"com.android.systemui" || root.className == u"android.widget.Toast" ||
           std::ranges::any_of(keyboards,
                               [&](const char16_t* name) { return root.package.contains(QStringView(name)); });
}

template <typename Test>
int countWithin(const Tree& tree, int top, Test test)
{
    int last = top;
    while (!tree.nodes[last].children.empty()) {
        last = tree.nodes[last].children.back();
    }
    return std::count_if(tree.nodes.begin() + top, tree.nodes.begin() + last + 1,
                         [&](const Node& node) { return !node.bounds.isEmpty() && test(node); });
}

bool offersSomething(const Node& node)
{
    return node.clickable || !node.text.isEmpty() || !node.description.isEmpty();
}

} // namespace

int frontWindow(const Tree& tree)
{
    int front = -1;
    std::tuple<bool, bool, qint64> best;
    for (int index = 0; index < std::ssize(tree.nodes); ++index) {
        const Node& root = tree.nodes[index];
        if (root.parent >= 0) {
            continue;
        }
        // Of an app's windows the smallest is the pop-up; of the system's, the largest is the shade and not a bar.
        const bool ofApp = !belongsToSystem(root);
        const bool usable = countWithin(tree, index, [](const Node& node) { return node.clickable; }) > 0;
        const std::tuple rank(ofApp, usable, ofApp && usable ? -areaOf(root.bounds) : areaOf(root.bounds));
        if (front < 0 || rank > best) {
            front = index;
            best = rank;
        }
    }
    return front;
}

int openDrawerOf(const Tree& tree, const Node& parent, const QRect& window)
{
    const bool isDrawerLayout = parent.className.endsWith(u"DrawerLayout");
    for (const int child : parent.children) {
        const QRect& bounds = tree.nodes[child].bounds;
        const bool atSide = bounds.left() == window.left() || bounds.right() == window.right();
        if (!atSide || bounds.width() < window.width() / 5 || bounds.width() >= parent.bounds.width() ||
            bounds.height() < window.height() * 3 / 4) {
            continue;
        }
        // Without the class to say so, a drawer differs from a side pane in lying over a page.
        const auto liesUnder = [&](int other) {
            const QRect& page = tree.nodes[other].bounds;
            return other < child && page.width() > bounds.width() && areaOf(page & bounds) * 2 > areaOf(bounds) &&
                   countWithin(tree, other, offersSomething) > 1;
        };
        if ((isDrawerLayout || (bounds.width() > window.width() / 2 && bounds.width() < window.width() * 19 / 20 &&
                                std::ranges::any_of(parent.children, liesUnder))) &&
            countWithin(tree, child, offersSomething) > 0) {
            return child;
        }
    }
    return -1;
}

int coveringChildOf(const Tree& tree, const Node& parent, const QRect& window)
{
    const auto fills = [&](const Node& node) { return areaOf(node.bounds) * 10 >= areaOf(window) * 7; };
    const auto stopsTaps = [&](const Node& node) {
        return (node.clickable || node.scrollable || node.className.endsWith(u"ViewPager")) && fills(node);
    };
    int covering = -1;
    int pages = 0;
    for (const int child : parent.children) {
        if (!fills(tree.nodes[child]) || countWithin(tree, child, offersSomething) < 3) {
            continue;
        }
        if (++pages > 1 && countWithin(tree, child, stopsTaps) > 0) {
            covering = child;
        }
    }
    return covering;
}

} // namespace atlas

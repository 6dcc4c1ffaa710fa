#include "Sketch.h"

namespace atlas::test {
namespace {

void appendSketch(Tree& tree, const Sketch& sketch, int parent)
{
    const int index = tree.append(sketch.node, parent);
    for (const Sketch& child : sketch.children) {
        appendSketch(tree, child, index);
    }
}

template <typename List, typename Describe>
QStringList describeEach(const List& list, Describe describe)
{
    QStringList descriptions;
    for (const auto& each : list) {
        descriptions << describe(each);
    }
    return descriptions;
}

} // namespace

Sketch Sketch::id(const QString& name) &&
{
    node.resourceId = "com.shop:id/" + name;
    return std::move(*this);
}

Sketch Sketch::described(const QString& description) &&
{
    node.description = description;
    return std::move(*this);
}

Sketch Sketch::with(bool Node::* flag, bool value) &&
{
    node.*flag = value;
    return std::move(*this);
}

QRect line(int top, int height)
{
    return {40, top, 1000, height};
}

Sketch widget(const QString& className, const QRect& bounds, const QString& text, Sketches children)
{
    return {{.className = "android.widget." + className, .package = "com.shop", .text = text, .bounds = bounds},
            std::move(children)};
}

Sketch group(const QString& className, const QRect& bounds, Sketches children)
{
    return widget(className, bounds, {}, std::move(children));
}

Sketch words(const QString& text, int top)
{
    return widget("TextView", line(top, 50), text);
}

Sketch field(const QString& text, int top)
{
    return widget("EditText", line(top), text).tappable().with(&Node::focusable);
}

Sketch button(const QString& text, int top)
{
    return widget("Button", line(top), text).tappable().with(&Node::focusable);
}

Sketch toggle(const QString& className, const QString& text, const QRect& bounds, bool checked)
{
    return widget(className, bounds, text).tappable().with(&Node::checkable).with(&Node::checked, checked);
}

Sketch scrolling(const QString& className, Sketches children)
{
    return group(className, {0, 250, 1080, 1950}, std::move(children)).with(&Node::scrollable);
}

Sketches rows(const QStringList& names, const QString& detail)
{
    Sketches all;
    for (const QString& name : names) {
        const int top = 260 + 150 * static_cast<int>(all.size());
        Sketches texts{words(name, top + 20)};
        if (!detail.isEmpty()) {
            texts.push_back(words(detail, top + 80));
        }
        all.push_back(group("LinearLayout", line(top, 150), texts).tappable());
    }
    return all;
}

Tree windowOf(const QRect& bounds, Sketches content)
{
    Tree tree;
    appendSketch(tree, group("FrameLayout", bounds, std::move(content)), -1);
    return tree;
}

Tree pageOf(const QString& title, Sketches content)
{
    content.insert(content.begin(), words(title, 120));
    return windowOf({0, 0, 1080, 2200}, std::move(content));
}

Tree dialogOf(const QString& title, Sketches content)
{
    content.insert(content.begin(), words(title, 180).id("alertTitle"));
    return windowOf({20, 150, 1040, 1500}, std::move(content));
}

QStringList inputLabels(const Page& page)
{
    return describeEach(page.inputs, [](const Input& input) { return input.locator.label; });
}

QStringList inputKeys(const Page& page)
{
    return describeEach(page.inputs, [](const Input& input) { return input.locator.key; });
}

QStringList optionLabels(const std::vector<Option>& options)
{
    return describeEach(options, [](const Option& option) { return option.label; });
}

QStringList actionList(const Page& page)
{
    const auto describe = [](const Action& action) {
        return QStringList{nameOf(action.kind), nameOf(action.role), action.locator.label}.join(' ').trimmed();
    };
    return describeEach(page.actions, describe).mid(0, std::ssize(page.actions) - 1);
}

} // namespace atlas::test

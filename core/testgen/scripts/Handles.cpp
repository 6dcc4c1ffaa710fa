#include "testgen/scripts/Handles.h"

#include "explore/Secrets.h"
#include "model/ScreenRecord.h"
#include "screen/Locate.h"
#include "testgen/Dates.h"

#include <algorithm>

namespace atlas {
namespace {

using By = Handle::By;

const QString& fieldOf(const Node& node, By by)
{
    return by == By::Id            ? node.resourceId
           : by == By::Text        ? node.text
           : by == By::Description ? node.description
                                   : node.className;
}

bool isWording(const QString& text)
{
    return std::ranges::any_of(text, [](QChar each) { return each.isLetterOrNumber(); }) &&
           std::ranges::none_of(text, [](QChar each) { return each.unicode() < ' '; });
}

Handle handleBy(By by, const Tree& tree, int index)
{
    const Node& node = tree.nodes[index];
    const auto matches = [&](const Node& other) { return fieldOf(other, by) == fieldOf(node, by); };
    const QRect screen = tree.nodes.front().bounds;
    return {.by = by,
            .value = fieldOf(node, by),
            .index = static_cast<int>(std::count_if(tree.nodes.begin(), tree.nodes.begin() + index, matches)),
            .only = std::ranges::count_if(tree.nodes, matches) == 1,
            .scrolls = std::ranges::any_of(
                tree.nodes, [&](const Node& other) { return other.scrollable && other.bounds.contains(node.bounds); }),
            .percent = {node.bounds.center().x() * 100 / std::max(1, screen.right() + screen.left()),
                        node.bounds.center().y() * 100 / std::max(1, screen.bottom() + screen.top())},
            .widthPercent = node.bounds.width() * 100 / std::max(1, screen.right() + screen.left())};
}

/// By the first words in the widget or inside it.
std::optional<Handle> handleByWords(const Tree& tree, int index, const QString& label)
{
    std::optional<Handle> first;
    for (int each = index; each < std::ssize(tree.nodes) && (each == index || tree.nodes[each].parent >= index);
         ++each) {
        for (const By by : {By::Text, By::Description}) {
            const QString& words = fieldOf(tree.nodes[each], by);
            if (isWording(words) && (!first || (words == label && first->value != label))) {
                first = handleBy(by, tree, each);
            }
        }
    }
    return first;
}

/// Adds the texts around the widget. Other inputs are passed over, since what they show changes.
Handle withSurroundings(Handle handle, const Tree& tree, const Page& page, const Input& input)
{
    const QRect bounds = tree.nodes[input.node].bounds;
    int top = -1;
    int bottom = std::numeric_limits<int>::max();
    for (const Node& node : tree.nodes) {
        if (!isWording(node.text) || !page.texts.contains(node.text) ||
            std::ranges::count(tree.nodes, node.text, &Node::text) > 1) {
            continue;
        }
        const bool isCaption = node.text == input.clues.label || node.text == input.locator.label;
        if (isCaption && node.bounds.top() < bounds.center().y() && handle.by == By::Class) {
            handle.caption = node.text;
            handle.beside = node.bounds.bottom() > bounds.top();
        }
        if (node.bounds.bottom() < bounds.top() && node.bounds.top() > top) {
            top = node.bounds.top();
            handle.above = node.text;
        } else if (node.bounds.top() > bounds.bottom() && node.bounds.top() < bottom) {
            bottom = node.bounds.top();
            handle.below = node.text;
        }
    }
    return handle;
}

Handle handleOfInput(const Tree& tree, const Page& page, const Input& input)
{
    const Node& node = tree.nodes[input.node];
    if (!node.resourceId.isEmpty() && handleBy(By::Id, tree, input.node).only) {
        return handleBy(By::Id, tree, input.node);
    }
    // Only a checkbox's text is not its value.
    if (input.control == Control::Checkbox && isWording(node.text)) {
        return handleBy(By::Text, tree, input.node);
    }
    return withSurroundings(handleBy(By::Class, tree, input.node), tree, page, input);
}

Handle handleOfAction(const Tree& tree, const Page& page, const Action& action, bool scrolled)
{
    if (const auto field = std::ranges::find(page.inputs, action.node, &Input::node); field != page.inputs.end()) {
        return handleOfInput(tree, page, *field);
    }
    const bool hasId = !tree.nodes[action.node].resourceId.isEmpty();
    const Handle plain = handleBy(hasId ? By::Id : By::Class, tree, action.node);
    // A row stands for its place in the list, not for what it says today; but places are counted from the top.
    const bool idWillDo = hasId && (plain.only || (action.role == ActionRole::Row && !scrolled));
    return idWillDo ? plain : handleByWords(tree, action.node, action.locator.label).value_or(plain);
}

Handle handleOfUnseen(const Locator& widget)
{
    return widget.resourceId.isEmpty() ? Handle{By::Text, widget.label} : Handle{By::Id, widget.resourceId};
}

bool hasLandmark(const View& look, const Handle& handle)
{
    return std::ranges::any_of(look.tree.nodes,
                               [&](const Node& node) { return fieldOf(node, handle.by) == handle.value; });
}

} // namespace

QRegularExpression secretMarkerOf(const Suite& suite, bool inPattern)
{
    QStringList markers{"(?!)"};
    for (const QString& name : secretNames(suite)) {
        const QString marker = Secrets::marker(name);
        markers << QRegularExpression::escape(inPattern ? literalPattern(marker) : marker);
    }
    return QRegularExpression(markers.join('|'));
}

Handles::Handles(const Suite& suite) : m_screens(suite.screens)
{
    const QRegularExpression marker = secretMarkerOf(suite, false);
    for (SuiteScreen& screen : m_screens) {
        std::vector<Page>& pages = m_pages.emplace_back();
        for (View& look : screen.looks) {
            pages.push_back(readPage(look.tree));
            // The app shows the secret itself, so a text that holds its name finds nothing.
            for (Node& node : look.tree.nodes) {
                node.text = node.text.contains(marker) ? QString() : node.text;
                node.description = node.description.contains(marker) ? QString() : node.description;
            }
        }
    }
}

Handle Handles::ofInput(int index, int input) const
{
    const SuiteScreen& screen = m_screens[index];
    for (std::size_t look = 0; look < screen.looks.size(); ++look) {
        const Page& page = m_pages[index][look];
        if (const int found = locateInputs(widgetsOf(screen.inputs), page)[input];
            found >= 0 && page.inputs[found].node >= 0) {
            return handleOfInput(screen.looks[look].tree, page, page.inputs[found]);
        }
    }
    return handleOfUnseen(screen.inputs[input].widget.locator);
}

Handle Handles::ofAction(int index, int action) const
{
    const SuiteScreen& screen = m_screens[index];
    for (std::size_t look = 0; look < screen.looks.size(); ++look) {
        const Page& page = m_pages[index][look];
        if (const int found = locateActions(widgetsOf(screen.actions), page)[action];
            found >= 0 && page.actions[found].node >= 0) {
            return handleOfAction(screen.looks[look].tree, page, page.actions[found], look > 0);
        }
    }
    return handleOfUnseen(screen.actions[action].widget.locator);
}

Handle Handles::ofOption(int index, int input, const QString& name) const
{
    const SuiteScreen& screen = m_screens[index];
    for (std::size_t look = 0; look < screen.looks.size(); ++look) {
        const Page& page = m_pages[index][look];
        const Tree& tree = screen.looks[look].tree;
        const int found = locateInputs(widgetsOf(screen.inputs), page)[input];
        const qsizetype option = found < 0 ? -1 : optionNames(page.inputs[found].options).indexOf(name);
        const auto node = option < 0
                              ? tree.nodes.end()
                              : std::ranges::find(tree.nodes, page.inputs[found].options[option].bounds, &Node::bounds);
        if (node != tree.nodes.end()) {
            const int at = static_cast<int>(node - tree.nodes.begin());
            const Handle byWords = handleByWords(tree, at, name).value_or(handleBy(By::Class, tree, at));
            // "Yes" is an option of many questions, and counting them goes wrong once the page has scrolled.
            const bool idIsSurer = !byWords.only && !node->resourceId.isEmpty() && handleBy(By::Id, tree, at).only;
            return idIsSurer ? handleBy(By::Id, tree, at) : byWords;
        }
    }
    return {By::Text, name};
}

std::vector<Handle> Handles::landmarks(int index) const
{
    constexpr std::size_t most = 3;
    const SuiteScreen& screen = m_screens[index];
    if (screen.looks.empty()) {
        return {};
    }
    std::vector<Handle> candidates{{By::Text, screen.title}};
    for (const By by : {By::Id, By::Text, By::Description}) {
        for (const Node& node : screen.looks.front().tree.nodes) {
            const QString& value = fieldOf(node, by);
            const Page& page = m_pages[index].front();
            const auto labels = [&](const Action& action) { return action.locator.label == value; };
            const bool isRow = std::ranges::any_of(page.actions, [&](const Action& action) {
                return action.role == ActionRole::Row && action.locator.bounds.contains(node.bounds);
            });
            const bool steady =
                by == By::Id ? !value.startsWith("android:") : std::ranges::any_of(page.actions, labels);
            if (isWording(value) && steady && !isRow && !node.bounds.isEmpty()) {
                candidates.push_back({by, value});
            }
        }
    }
    // A scrolled page may have nothing in common with its top, and then the top will have to do.
    std::vector<Handle> lasting = candidates;
    std::erase_if(lasting, [&](const Handle& handle) {
        static const QRegularExpression digit("[0-9]");
        const bool mayChange = handle.by != By::Id && (handle.value.contains(digit) || tellsTheTime(handle.value));
        return !isWording(handle.value) || mayChange ||
               !std::ranges::all_of(screen.looks, [&](const View& look) { return hasLandmark(look, handle); });
    });
    std::vector<Handle> chosen;
    std::vector<const SuiteScreen*> rivals;
    for (const SuiteScreen& other : m_screens) {
        if (&other != &screen && !other.looks.empty()) {
            rivals.push_back(&other);
        }
    }
    for (const Handle& handle : lasting.empty() ? std::vector(candidates.begin() + 1, candidates.end()) : lasting) {
        const auto lacksIt = [&](const SuiteScreen* rival) { return !hasLandmark(rival->looks.front(), handle); };
        if (chosen.size() < most && (std::erase_if(rivals, lacksIt) > 0 || chosen.empty())) {
            chosen.push_back(handle);
        }
    }
    return chosen;
}

} // namespace atlas

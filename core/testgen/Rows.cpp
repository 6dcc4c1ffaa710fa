#include "testgen/Rows.h"

#include "model/ScreenRecord.h"
#include "screen/Locate.h"

#include <algorithm>

namespace atlas {
namespace {

bool isListClass(const QString& name)
{
    return name.endsWith("RecyclerView") || name.endsWith("ListView") || name.endsWith("GridView");
}

const QString& listName(const Node& node)
{
    return node.resourceId.isEmpty() ? node.className : node.resourceId;
}

} // namespace

QStringList listsOf(const Tree& tree, const Page& page)
{
    QStringList lists;
    for (const Node& node : tree.nodes) {
        if (isListClass(node.className)) {
            lists << listName(node);
        }
    }
    for (const Action& action : page.actions) {
        if (action.role == ActionRole::Row && action.node >= 0 && tree.nodes[action.node].parent >= 0) {
            lists << listName(tree.nodes[tree.nodes[action.node].parent]);
        }
    }
    lists.removeDuplicates();
    return lists;
}

bool holdsOnlyRows(const QString& list)
{
    return !list.startsWith("android.") || isListClass(list);
}

bool isRowOf(const Tree& tree, const Node& node, const QString& list)
{
    const Node* parent = node.parent < 0 ? nullptr : &tree.nodes[node.parent];
    return parent != nullptr && (parent->resourceId == list || parent->className == list) &&
           (node.clickable || holdsOnlyRows(list));
}

std::optional<int> countRows(const Tree& tree, const Page& page, const QString& list)
{
    if (!page.scrollArea.isEmpty()) {
        return std::nullopt;
    }
    return static_cast<int>(
        std::ranges::count_if(tree.nodes, [&](const Node& node) { return isRowOf(tree, node, list); }));
}

QString labelOn(const Page& page, const std::vector<Action>& known, int action)
{
    const Page whole = withEveryRow(page);
    const int found = locateActions(known, whole)[action];
    return found < 0 ? QString() : whole.actions[found].locator.label;
}

} // namespace atlas

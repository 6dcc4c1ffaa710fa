#include "virtual/Frame.h"

#include <algorithm>

namespace atlas::virt {

int Frame::touchedNode(QPoint point) const
{
    for (int index = static_cast<int>(tree.nodes.size()) - 1; index >= firstLiveNode; --index) {
        const Node& node = tree.nodes[index];
        if (node.bounds.contains(point) &&
            (node.clickable || node.longClickable || details[index].handle.control >= 0)) {
            return index;
        }
    }
    return -1;
}

int Frame::focusedField() const
{
    const auto found = std::find_if(tree.nodes.begin() + firstLiveNode, tree.nodes.end(),
                                    [](const Node& node) { return node.focused && takesText(node); });
    return found == tree.nodes.end() ? -1 : static_cast<int>(found - tree.nodes.begin());
}

bool takesText(const Node& node)
{
    return node.className.endsWith(u"EditText") || node.className.endsWith(u"AutoCompleteTextView");
}

bool isSlider(const Node& node)
{
    return node.className == u"android.widget.SeekBar";
}

Tree stockView(Tree tree, bool withHints)
{
    for (Node& node : tree.nodes) {
        node.error.clear();
        node.inputType = 0;
        node.maxLength = -1;
        node.showingHint = false;
        if (!withHints) {
            node.hint.clear();
        }
        if (isSlider(node)) {
            node.text.clear();
        }
    }
    return tree;
}

} // namespace atlas::virt

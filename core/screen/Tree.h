#pragma once

#include <QRect>
#include <QString>

#include <vector>

namespace atlas {

/// One widget of an accessibility hierarchy.
struct Node {
    QString className;
    QString resourceId;
    QString package;
    QString text;
    QString description;
    QString hint;
    QRect bounds;

    bool checkable = false;
    bool checked = false;
    bool clickable = false;
    bool longClickable = false;
    bool enabled = true;
    bool focusable = false;
    bool focused = false;
    bool scrollable = false;
    bool password = false;
    bool selected = false;

    // Only the resident driver sees these.
    QString error;
    int inputType = 0;
    int maxLength = -1;
    bool showingHint = false;

    int parent = -1;
    std::vector<int> children;

    bool operator==(const Node&) const = default;
};

inline bool isTextField(const Node& node)
{
    return node.password || node.className.contains(u"EditText") || node.className.contains(u"AutoComplete");
}

/// "mail" for "com.shop:id/mail".
inline QString idName(const QString& resourceId)
{
    return resourceId.section(u'/', -1);
}

struct Tree {
    std::vector<Node> nodes; ///< In document order, so a subtree is a run of nodes. Roots have no parent.
    int rotation = 0;

    /// Adds a node as the last child of `parent` (-1 for a root) and returns its index. Call it in document order.
    int append(Node node, int parent)
    {
        const int index = static_cast<int>(nodes.size());
        node.parent = parent;
        nodes.push_back(std::move(node));
        if (parent >= 0) {
            nodes[parent].children.push_back(index);
        }
        return index;
    }

    bool operator==(const Tree&) const = default;
};

} // namespace atlas

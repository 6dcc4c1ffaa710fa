#pragma once

#include "screen/Tree.h"
#include "screen/Vocabulary.h"

#include <span>

namespace atlas {

enum class Widget {
    Other,
    Text,
    Image,
    Button,
    Field,
    Checkbox,
    Switch,
    Radio,
    CheckedText,
    Spinner,
    Slider,
    NumberPicker,
    RadioGroup,
    List,
    Pager,
    Scroller,
    SideScroller,
    TabBar,
    Toolbar,
    Web,
    Progress,
};

/// A node that the user can see, with what its class and its place say of it.
struct Part {
    const Node* node = nullptr;
    int index = -1; ///< In the tree.
    Widget widget = Widget::Other;
    QRect bounds;
    QStringView id;  ///< The resource id without its package.
    QString caption; ///< Its text, or else its description, tidied.
    Meanings says;
    Meanings idSays;
    bool isText = false; ///< Shows its caption as words on the screen.
    bool tappable = false;

    // The nearest ancestors of each kind.
    const Part* parent = nullptr;
    const Part* owner = nullptr; ///< A control that it is part of.
    const Part* scroller = nullptr;
    const Part* bar = nullptr;
    const Part* web = nullptr;

    std::vector<const Part*> children;
    int size = 1; ///< Of its subtree, whose parts follow it in memory.

    template <typename... Some>
    bool is(Some... anyOf) const
    {
        return ((widget == anyOf) || ...);
    }
    bool isInput() const { return widget >= Widget::Field && widget <= Widget::NumberPicker; }
    bool isFreeText() const { return isText && !tappable && owner == nullptr; }
    std::span<const Part> subtree() const { return {this, static_cast<std::size_t>(size)}; }
    bool holds(const Part& other) const { return &other >= this && &other < this + size; }
};

/// What is in sight in a tree: one window, without empty nodes and without what a drawer or another page covers.
class Layout {
public:
    explicit Layout(const Tree& tree);
    Q_DISABLE_COPY_MOVE(Layout)
    ~Layout() = default;

    /// In document order. The first is the window.
    std::span<const Part> parts() const { return m_parts; }
    std::size_t positionOf(const Part& part) const { return &part - m_parts.data(); }

    /// In reading order.
    const std::vector<const Part*>& texts() const { return m_texts; }

    const QRect& window() const { return m_window; }
    bool isPopUp() const { return m_popUp; }
    const Part* openDrawer() const { return m_drawer; }

private:
    void add(int index, Part* parent);
    void adoptRoles();
    void link();

    const Tree& m_tree;
    std::vector<Part> m_parts;
    std::vector<const Part*> m_texts;
    QRect m_window;
    const Part* m_drawer = nullptr;
    bool m_popUp = false;
};

/// A control's own caption, or else the first within it that has letters.
QString captionWithin(const Part& part);

/// Text without icon glyphs, invisible characters and runs of spaces.
QString tidied(const QString& text);

/// "Button" for "android.widget.Button".
QStringView shortClassName(const Node& node);

inline qint64 areaOf(const QRect& bounds)
{
    return bounds.isEmpty() ? 0 : qint64{bounds.width()} * bounds.height();
}

inline bool readsBefore(const QRect& first, const QRect& second)
{
    return std::pair(first.top(), first.left()) < std::pair(second.top(), second.left());
}

/// Whether the middle of one is level with some of the other.
inline bool onOneLine(const QRect& first, const QRect& second)
{
    const auto level = [](const QRect& a, const QRect& b) {
        return a.center().y() >= b.top() && a.center().y() <= b.bottom();
    };
    return level(first, second) || level(second, first);
}

inline bool inOneColumn(const QRect& first, const QRect& second)
{
    return first.left() < second.right() && second.left() < first.right();
}

/// The space between the bottom of `upper` and the top of `lower`; negative where they overlap.
inline int gapBetween(const QRect& upper, const QRect& lower)
{
    return lower.top() - upper.bottom() - 1;
}

} // namespace atlas

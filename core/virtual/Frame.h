#pragma once

#include "screen/Tree.h"

namespace atlas::virt {

/// The display, in pixels at 420 dpi.
inline constexpr int displayWidth = 1080;
inline constexpr int displayHeight = 2340;
inline constexpr int statusBarHeight = 63;
inline constexpr int navigationBarTop = 2214;
inline constexpr QRect displayArea(0, 0, displayWidth, displayHeight);
inline constexpr QRect appArea(0, 0, displayWidth, navigationBarTop);
inline constexpr QRect keyboardArea(0, 1464, displayWidth, navigationBarTop - 1464);

/// How the painter draws a node.
enum class Look {
    None,
    Page,
    Wallpaper,
    Brand, ///< Filled with the app's colour.
    Banner,
    Card,
    Bar,
    Dialog,
    Popup,
    Drawer,
    Title,
    Display,
    Tagline,
    Heading,
    Body,
    Strong,
    Caption,
    Centred,
    Amount,
    Error,
    Link,
    Badge, ///< A symbol on a tinted disc.
    Emblem,
    BarIcon,
    Field,
    DropDown,
    Checkbox,
    Radio,
    Switch,
    Slider,
    Filled,
    Tonal,
    Outlined,
    Flat,
    Danger,
    Tab,
    Day,
    Option,
    Progress,
    Picture,
};

/// What a node stands for, in terms that only the frame's maker knows.
struct Handle {
    int control = -1;
    int part = 0;
};

/// What an accessibility tree leaves out about a node.
struct Detail {
    Look look = Look::None;
    QRect box;        ///< Its bounds before clipping.
    QString caption;  ///< Painted in place of the node's text.
    double level = 0; ///< How far along a slider is; for a field, 1 when it shows an error.
    Handle handle;
};

/// One window.
struct Frame {
    Tree tree;                    ///< With all that the resident server sees.
    std::vector<Detail> details;  ///< One for each node.
    QRect liveArea = displayArea; ///< A tap outside it dismisses the window.
    int firstLiveNode = 0;        ///< Those before it lie under a drawer.
    QRect scrollArea;
    int scrollRange = 0;

    /// The uppermost node at `point` that takes touches, or -1.
    int touchedNode(QPoint point) const;

    /// The text field that has the focus, or -1.
    int focusedField() const;
};

bool takesText(const Node& node);
bool isSlider(const Node& node);

/// The tree without what `uiautomator dump` cannot see.
Tree stockView(Tree tree, bool withHints = false);

} // namespace atlas::virt

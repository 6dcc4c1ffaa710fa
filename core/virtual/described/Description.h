#pragma once

#include "virtual/App.h"
#include "virtual/described/Expression.h"

class QJsonObject;

// A described app as read from its file. docs/virtual-phone.md defines the format.

namespace atlas::virt {

enum class Toolkit { Views, ViewsWithoutIds, Compose };
constexpr auto namesOf(Toolkit)
{
    return std::array{"views", "views-without-ids", "compose"};
}

enum class Move { Stay, Go, Replace, Reset, Back };

struct Branch {
    Expression test;
    std::vector<std::pair<Slot, Expression>> assignments;
    Move move = Move::Stay;
    int screen = -1;
    Expression error;
    Slot errorSlot = -1; ///< The input that it sits by; -1 for the top of the screen.
    bool setError = false;
    Expression toast;
    std::optional<CrashKind> crash;
    Expression exception;
    QString opens;
    QString permission;
    Duration wait{};
    double chance = 1;
    bool once = false;
    bool secret = false;
    int transition = -1; ///< In the truth.
};

/// An if/else-if chain.
using Branches = std::vector<Branch>;

/// What a screen or widget does on each kind of action.
using Reactions = std::map<ActionKind, Branches>;

enum class WidgetType {
    // Inputs
    Field,
    Checkbox,
    Switch,
    Radio,
    Spinner,
    Slider,
    Date,
    Time,
    Keypad,
    // Content
    Text,
    Pair,
    Banner,
    Web,
    Button,
    Row,
    Tile,
    List,
    // Around the content
    Action,
    Menu,
    Drawer,
    Tab,
    Nav,
    Fab,
};
constexpr auto namesOf(WidgetType)
{
    return std::array{"field",  "checkbox", "switch", "radio",  "spinner", "slider", "date", "time",
                      "keypad", "text",     "pair",   "banner", "web",     "button", "row",  "tile",
                      "list",   "action",   "menu",   "drawer", "tab",     "nav",    "fab"};
}

struct Widget {
    WidgetType type = WidgetType::Text;
    int index = -1; ///< Among all the app's widgets.
    QString resourceId;
    Expression label;
    Expression detail;
    QString icon;
    QString style;
    Expression visible;
    Expression enabled;
    bool risky = false;
    bool allErrors = false;
    Reactions reactions;

    Slot slot = -1;
    bool bound = false; ///< Its slot is a variable, which outlives the screen.
    QString placeholder;
    bool password = false;
    int maxLength = -1;
    int inputType = 0;
    QString allowed;     ///< The characters that its filter lets through; empty for all.
    QStringList options; ///< Also a list's rows and a web page's paragraphs.
    QStringList optionIds;
    QStringList details;
    Expression count;
    int min = 0;
    int max = 100;

    bool isInput() const { return type <= WidgetType::Keypad; }
    bool isContent() const { return type <= WidgetType::List; }
    QString name() const { return label.empty() ? placeholder : label.source(); }

    /// What is risky about a list is swiping a row away, not opening it.
    bool isRisky(ActionKind action) const { return risky && (type != WidgetType::List || action == ActionKind::Swipe); }

    /// A tab or navigation item that leads to the screen that it is on.
    bool isSelectedOn(int screen) const;
};

enum class ScreenKind { Page, Plain, Splash, Dialog, Sheet, Menu, Drawer };
constexpr auto namesOf(ScreenKind)
{
    return std::array{"page", "plain", "splash", "dialog", "sheet", "menu", "drawer"};
}

struct ScreenDescription {
    QString id;
    ScreenKind kind = ScreenKind::Page;
    Expression title;
    QString activity; ///< Empty for a floating screen, which belongs to the one below.
    bool secure = false;
    bool restless = false;
    Duration timer{};
    Reactions reactions; ///< Launch as it opens, Wait when its timer runs out, and Back.
    std::vector<int> widgets;

    bool floats() const { return kind >= ScreenKind::Dialog; }
    bool closesOnUse() const { return kind >= ScreenKind::Menu; }
};

struct Variable {
    QString name; ///< For an input, its label.
    QString initial;
    bool stored = false;
};

inline constexpr Slot itemSlot = 0;    ///< The list row that was touched last.
inline constexpr Slot secondsSlot = 1; ///< Since a restless screen opened.

struct Description {
    Manifest manifest;
    Toolkit toolkit = Toolkit::Views;
    std::uint64_t seed = 0;
    std::vector<Variable> variables; ///< By slot.
    std::vector<Widget> widgets;
    std::vector<ScreenDescription> screens;
    Branches start;
};

/// Anything unknown, missing or of the wrong type is BadInput that names `source` and the place.
Description readDescription(const QJsonObject& json, const QString& source);

/// Lists the app's screens and transitions, and numbers its branches to match.
Truth deriveTruth(Description& description);

} // namespace atlas::virt

#pragma once

#include "base/Names.h"
#include "screen/Outline.h"
#include "screen/Tree.h"

namespace atlas {

/// What is needed to find a widget again.
struct Locator {
    /// Unique among a page's inputs, or among its actions, and the same on other visits as far as the widget allows.
    QString key;
    QString resourceId;
    QString className;
    QString label; ///< What a person would call it; empty when nothing names it.
    QRect bounds;

    bool operator==(const Locator&) const = default;
};

enum class InputKind { Text, Toggle, Choice, Slider };
constexpr auto namesOf(InputKind)
{
    return std::array{"text", "toggle", "choice", "slider"};
}

/// How an input is operated.
enum class Control {
    TextField,
    Keypad,     ///< Text, entered by tapping `options`.
    Checkbox,   ///< A toggle that waits for a submit button.
    Switch,     ///< A toggle that may save itself.
    RadioGroup, ///< A choice whose `options` are all on the page.
    DropDown,   ///< A choice whose options show when it is tapped.
    Wheel,      ///< A NumberPicker: a choice whose `options` are the values in sight.
    Slider,
};
constexpr auto namesOf(Control)
{
    return std::array{"text-field", "keypad", "checkbox", "switch", "radio-group", "drop-down", "wheel", "slider"};
}

/// The label of the option that deletes a digit, on a keypad that has one.
inline constexpr QStringView eraseKey = u"⌫";

struct Option {
    QString label;
    QRect bounds;

    bool operator==(const Option&) const = default;
};

/// The texts that may say what a field is for.
struct Clues {
    QString label;       ///< A caption that belongs to the field: in its wrapper, in a child, or just beside it.
    QString placeholder; ///< The hint, or the field's own text, which a stock dump cannot tell from a hint.
    QString description;
    QStringList neighbours;   ///< Other texts near it, nearest first.
    QString title;            ///< The page's.
    bool labelInside = false; ///< The label is drawn in the field, where typed text may take its place.

    bool operator==(const Clues&) const = default;
};

struct Input {
    Locator locator;
    InputKind kind = InputKind::Text;
    Control control = Control::TextField;
    int node = -1;
    bool enabled = true;
    bool password = false;
    int inputType = 0;
    int maxLength = -1;
    /// As shown: a field's text (perhaps its placeholder, or bullets), "true" or "false", or the chosen option.
    QString value;
    std::vector<Option> options;
    Clues clues;
};

enum class ActionKind { Launch, Set, Tap, LongPress, Back, Enter, Scroll, Swipe, Wait };
constexpr auto namesOf(ActionKind)
{
    return std::array{"launch", "set", "tap", "long-press", "back", "enter", "scroll", "swipe", "wait"};
}

enum class ActionRole {
    Button,     ///< May read the page's inputs.
    Navigation, ///< Reads none: Back, Up, Cancel, a link, a menu or its item, a drawer, scrolling.
    Tab,
    Row, ///< One of the few that stand for a list's repeated rows.
};
constexpr auto namesOf(ActionRole)
{
    return std::array{"button", "navigation", "tab", "row"};
}

struct Action {
    Locator locator;
    ActionKind kind = ActionKind::Tap;
    ActionRole role = ActionRole::Button;
    int node = -1; ///< -1 for Back.
    bool enabled = true;
};

/// An error or warning that the page shows.
struct Notice {
    QString text;
    int input = -1; ///< The input that it sits by or names, if any.
};

/// What a tester sees in one tree.
struct Page {
    QString title;               ///< A name that a person would use; may be empty.
    std::vector<Input> inputs;   ///< In reading order.
    std::vector<Action> actions; ///< In reading order, disabled ones included; Back comes last.
    /// The rows in sight that the rows in `actions` stand for, keyed by their words. Where those lead to different
    /// screens the list is a menu after all, and these are worth a tap too.
    std::vector<Action> otherRows;
    std::vector<Notice> notices;
    QStringList texts; ///< All visible text outside inputs, in reading order.
    QRect bounds;
    QRect scrollArea;     ///< Of the main container that scrolls up and down; null when there is none.
    bool dialog = false;  ///< A dialog, sheet, menu or other pop-up.
    bool loading = false; ///< Nothing to do here yet: a spinner, a splash screen, an empty frame.
    bool leaf = false;    ///< An article or web page, whose links are left out of `actions`.
    Outline outline;
};

Page readPage(const Tree& tree);

/// The entries of an opened drop-down or menu, in order.
std::vector<Option> readOptions(const Tree& opened, const Tree& closed);

} // namespace atlas

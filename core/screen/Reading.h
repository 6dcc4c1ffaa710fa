#pragma once

#include "screen/Layout.h"
#include "screen/Page.h"

namespace atlas {

/// Beyond these, a page's further inputs and actions are left out.
inline constexpr std::size_t maxPageInputs = 200;
inline constexpr std::size_t maxPageActions = 200;

enum class ListKind {
    Menu,  ///< Its entries are part of the app, and each leads somewhere else.
    Short, ///< Could be either, so every row in sight is tried.
    Data,  ///< Its rows are alike, and come and go.
};

struct RowList {
    const Part* container = nullptr;
    ListKind kind = ListKind::Data;
    std::vector<const Part*> rows;
};

struct TabStrip {
    std::vector<const Part*> tabs;
    const Part* selected = nullptr;
};

/// What a part was found to be, so that no later pass takes it for something else.
enum class Use {
    None,
    Tab,
    Input,
    Opener, ///< A field that is filled by tapping it.
    Label,
    Notice,
    Title,
};

struct Finding {
    Use use = Use::None;
    int list = -1;
    const Part* row = nullptr;
};

/// An input with the parts that it was read from.
struct FoundInput {
    Input input;
    const Part* part = nullptr;
    QRect extent; ///< What it takes up on the page: for radio buttons, with their labels.
};

struct FoundAction {
    Action action;
    const Part* part = nullptr; ///< Null for Back.
};

/// The state of readPage, which the passes below fill in, in their order here.
struct Reading {
    explicit Reading(const Tree& source) : tree(source), layout(source), findings(layout.parts().size()) {}

    Finding& of(const Part& part) { return findings[layout.positionOf(part)]; }
    const Finding& of(const Part& part) const { return findings[layout.positionOf(part)]; }

    void claim(const Part& whole, Use use)
    {
        for (const Part& part : whole.subtree()) {
            of(part).use = use;
        }
    }

    /// Whether the part is in a row whose words may be the user's data.
    bool inData(const Part& part) const { return of(part).list >= 0 && lists[of(part).list].kind != ListKind::Menu; }

    const Tree& tree;
    Layout layout;
    std::vector<Finding> findings;

    std::vector<TabStrip> tabStrips;
    const Part* title = nullptr;
    bool titleInBar = false;
    std::vector<RowList> lists;
    const Part* scrollArea = nullptr;
    bool scrolled = false;  ///< Something is cut off at the top of the scroll area.
    bool hasPicker = false; ///< A calendar, a clock face or a wheel.
    std::vector<FoundInput> inputs;
    std::vector<FoundAction> actions;
    Page page;
};

void findNumberPads(Reading& reading);
void findTabs(Reading& reading);
void findBarTitle(Reading& reading);
void findLists(Reading& reading);
void findScrollArea(Reading& reading);
void findRadioGroups(Reading& reading);
void findInputs(Reading& reading);
void findErrors(Reading& reading);
void captionInputs(Reading& reading);
void findHeading(Reading& reading);
void findDemands(Reading& reading);
void finishInputs(Reading& reading);
void collectNotices(Reading& reading);
void findLeaf(Reading& reading);
void findActions(Reading& reading);
void assignRoles(Reading& reading);
void drawOutline(Reading& reading);

/// Starts an input at `part`, which it claims.
Input& addInput(Reading& reading, const Part& part, InputKind kind, Control control);
void addToggle(Reading& reading, const Part& part);

/// The unclaimed text on the same line as `bounds` and nearest to it on the given side, or null.
enum class Side { Left, Right };
const Part* textBeside(const Reading& reading, const Part& part, const QRect& bounds, Side side);

/// The caption beside or above a control that is laid out like a field; empty if it has none.
QString captionOfControl(const Reading& reading, const Part& control);

/// The index of the input that `text` sits just under, or -1.
int inputAbove(const Reading& reading, const Part& text);

/// The highest ancestor that holds no other input and is no more than a row; the part itself if there is none.
const Part& rowAround(const Part& input, const QRect& window);

bool scrollsSideways(const Part& part);
bool isSearchField(const FoundInput& found);

/// A label as it goes into a key: "Cart (3)" gives "cart".
QString keyWords(const QString& label);

/// Appends "#2", "#3" and so on to keys that would repeat.
void numberRepeatedKeys(const std::vector<Locator*>& locators);

} // namespace atlas

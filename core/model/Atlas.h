#pragma once

#include "guards/Guard.h"
#include "model/Step.h"
#include "rules/Safety.h"

#include <memory>

namespace atlas {

// The model as plain values, safe to hand to another thread. Screens, inputs, classes, actions and steps are referred
// to by their index.

enum class ScreenKind { App, External, Crash };
constexpr auto namesOf(ScreenKind)
{
    return std::array{"app", "external", "crash"};
}

struct InputClass {
    QString name;
    bool valid = true;      ///< As the dictionary has it.
    QStringList values;     ///< As in a dictionary: literals, ranges and fresh values.
    QStringList usedValues; ///< The concrete values that stood for it.
    int sameAs = -1;        ///< The input whose value it copies.
    QString secret;         ///< The name of its value, when that is a secret.

    bool operator==(const InputClass&) const = default;
};

struct ScreenInput {
    QString id; ///< Short, readable and unique on its screen.
    Input widget;
    QString domain; ///< Of a text field.
    QString reason; ///< Why that domain; to follow "because".
    bool fellBack = false;
    bool pinned = false;
    std::optional<HeldBack> heldBack;
    std::vector<InputClass> classes;
};

struct ScreenAction {
    Action widget;
    std::optional<HeldBack> heldBack;
    bool risky = false;
    bool readsInputs = false; ///< It has a covering array.
};

struct InputRef {
    int screen = -1;
    int input = -1;

    auto operator<=>(const InputRef&) const = default;
};

struct Condition {
    InputRef input;
    std::vector<int> classes;
};

struct TransitionGuard {
    QString text;                              ///< "always" when there is no condition.
    std::vector<std::vector<Condition>> anyOf; ///< An OR of ANDs.
    GuardStatus status = GuardStatus::Likely;
    int strength = 0;
    std::vector<int> support;         ///< Steps.
    std::vector<int> counterExamples; ///< Steps.
    std::optional<double> accuracy;   ///< Cross-validated; see withAccuracy.

    bool always() const { return anyOf.size() == 1 && anyOf.front().empty(); }
};

/// One outcome of one action. An action of kind Wait stands for a screen that came by itself.
struct Transition {
    int action = 0;
    int to = 0;
    QString message;
    TransitionGuard guard;
    int count = 0;
    int example = 0;       ///< A step that took it.
    bool onceOnly = false; ///< It worked, and then stopped working.
    bool byLogin = false;
    std::vector<int> methods; ///< Those of the inventory that ran in any of its steps, sorted.
};

struct Screen {
    QString id; ///< "s1"; never reused in a session.
    QString name;
    QString title; ///< As the app shows it; what a Selector's `screen` matches.
    ScreenKind kind = ScreenKind::App;
    QString activity;
    ViewId view = ViewId::None;   ///< The first sighting, whose screenshot is the thumbnail.
    std::vector<ViewId> variants; ///< One sighting of each way that it has looked.
    int parent = -1;              ///< The screen it was discovered from.
    bool dialog = false;
    bool unreadable = false;
    bool leftOut = false;
    Gate gate = Gate::None;
    std::vector<ScreenInput> inputs;
    std::vector<ScreenAction> actions;
    std::vector<Transition> transitions;
    qint64 covered = 0; ///< Combinations, over all its actions; an action that reads no input counts as one.
    qint64 required = 0;
};

/// One thing to do in a test or a reproduction.
struct Instruction {
    ActionKind kind = ActionKind::Launch;
    int screen = -1; ///< Where it is done.
    Locator widget;
    InputKind inputKind = InputKind::Text; ///< Of a Set.
    Entry entry;                           ///< Of a Set.
};

/// The crashes of one cause.
struct CrashGroup {
    Crash crash;
    int screen = -1;      ///< Where it happened; -1 for a crash at launch.
    int crashScreen = -1; ///< The screen of kind Crash that stands for it.
    int count = 0;
    std::vector<Instruction> steps; ///< From a launch to the step that crashes.
    int replays = 0;
    int reproduced = 0;
    bool cleanStart = false; ///< The launch erased the app's data.
};

/// Something that was not reached, or that the user should know.
struct Gap {
    enum class Kind {
        HeldBack,
        FreeText,   ///< A field that no domain fits.
        Unreadable, ///< A screen that never went idle.
        Blocked,    ///< Work on a screen that could not be reached again, or a control that went away.
        Unfinished, ///< Work that the budget did not cover.
        Login,
        UnusedRule,
        LeftChanged, ///< A switch that could not be put back.
        Crowded,     ///< A screen with more widgets than are kept.
    };

    Kind kind = Kind::HeldBack;
    int screen = -1;
    Locator widget;
    QString text;
    QString remedy;
};
constexpr auto namesOf(Gap::Kind)
{
    return std::array{"held-back", "free-text",   "unreadable",   "blocked", "unfinished",
                      "login",     "unused-rule", "left-changed", "crowded"};
}

/// The totals after one step.
struct Tally {
    int actions = 0;
    Duration deviceTime{}; ///< Summed over devices.
    int screens = 0;       ///< Of the app.
    int transitions = 0;
    int confirmedGuards = 0;
    qint64 covered = 0;
    qint64 required = 0;
    int crashes = 0;
    int methods = 0; ///< That have run.
    int allMethods = 0;
};

/// Which entries of the app's inventory were reached.
struct AppCoverage {
    std::shared_ptr<const Inventory> inventory; ///< Null when the app's APK was not read.
    std::vector<bool> activities;
    std::vector<bool> methods; ///< Empty unless the app is instrumented.
    int lostLines = 0;

    bool operator==(const AppCoverage&) const = default;
};

struct Atlas {
    QString package;
    bool complete = false;  ///< Every required combination was run, and the run is not stuck at a login.
    bool physical = false;  ///< See Setup.
    bool simulated = false; ///< Its device time is a virtual phone's.
    int start = -1;
    /// While this stays the same, screens are only appended, and an unchanged screen keeps its pointer.
    int generation = 0;
    std::vector<std::shared_ptr<const Screen>> screens;
    std::vector<CrashGroup> crashes;
    std::vector<Gap> gaps;
    std::vector<Tally> history; ///< Thinned to about a thousand points; the last is the present.
    AppCoverage code;
};

/// The widgets of a screen's inputs, or of its actions.
template <typename Item>
auto widgetsOf(const std::vector<Item>& items)
{
    std::vector<decltype(Item::widget)> widgets;
    widgets.reserve(items.size());
    for (const Item& item : items) {
        widgets.push_back(item.widget);
    }
    return widgets;
}

/// Whether a list's row first led to the screen, whose title is then likely to be that row's content.
bool isOpenedByRow(const Atlas& atlas, int index);

/// "Tap Register", "Back", "Long-press Row 1".
QString describe(const Action& action);
QString describe(const Instruction& instruction);

/// The label, or failing that the id or class.
QString displayName(const Locator& widget);

} // namespace atlas

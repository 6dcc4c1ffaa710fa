#pragma once

#include "base/Clock.h"
#include "screen/Page.h"

#include <QMap>

#include <functional>

// What a virtual app really is and what has been done to it. For scorers and tests: the engine never sees it.

namespace atlas::virt {

struct TrueInput {
    QString label;
    InputKind kind = InputKind::Text;
    QStringList options; ///< Of a choice; "false" and "true" for a toggle.
};

struct TrueScreen {
    QString name;
    QString title;
    std::vector<TrueInput> inputs;
    bool transient = false; ///< A splash screen, which is not meant to be in a model.
    bool reachable = true;
    bool risky = false;  ///< Lies only behind a risky control.
    bool secret = false; ///< Lies only behind a value that cannot be guessed.
};

/// Input labels (or names of variables) and their values: a text, an option's label, "true" or "false".
using InputValues = QMap<QString, QString>;

/// Holds when each of the inputs, named by its label, has one of the listed options.
using OptionTests = QMap<QString, QStringList>;

/// When a branch is taken: its own test holds and that of no earlier branch does.
struct TrueCondition {
    QString text;       ///< Its own test as written; empty for "otherwise".
    QStringList inputs; ///< Those that it reads, earlier overlapping branches' included. Their number is its size.

    /// Inputs that are left out have their initial values.
    std::function<bool(const InputValues&)> holds;

    /// Whether the condition is exactly "`required` and none of `excluded`", as it is in every generated app.
    bool onOptions = false;
    OptionTests required;
    std::vector<OptionTests> excluded;
};

enum class Destination {
    Screen,   ///< `to`, which equals `from` when the app stays put.
    Previous, ///< Whichever screen lies below.
    OtherApp,
    Crash,
};
constexpr auto namesOf(Destination)
{
    return std::array{"screen", "previous", "other-app", "crash"};
}

/// One branch of one control. The system's Back, the toolbar's Up and matching no branch at all are not listed.
struct TrueTransition {
    int from = -1;
    /// Set stands for typing or toggling, Wait for a timer, and Launch for what a screen does as it opens.
    ActionKind action = ActionKind::Tap;
    QString label;
    Destination destination = Destination::Screen;
    int to = -1;
    QString message;
    bool residentOnly = false; ///< The message is a toast or a setError, which a stock dump does not show.
    bool once = false;
    bool reachable = true;
    bool risky = false;  ///< Its control is risky, or its screen is.
    bool secret = false; ///< It needs a value that cannot be guessed, or its screen does.
    TrueCondition condition;
};

struct Truth {
    std::vector<TrueScreen> screens;
    std::vector<TrueTransition> transitions;

    /// Works out `reachable`, `risky` and `secret` from the transitions' own flags and the screens that a launch shows.
    void deriveAccess(const std::vector<int>& starts);
};

/// It outlives restarts and the clearing of data.
struct Ledger {
    /// The device time at which each true screen first showed, and at which each true transition first fired.
    std::vector<std::optional<Duration>> screens;
    std::vector<std::optional<Duration>> transitions;
    QStringList riskyTaps; ///< The control's label, for each use.
};

} // namespace atlas::virt

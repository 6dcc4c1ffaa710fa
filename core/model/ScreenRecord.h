#pragma once

#include "model/Form.h"

#include <QHash>
#include <QSet>

#include <set>

namespace atlas {

inline constexpr QStringView setActionKey = u"(set)";
inline constexpr QStringView waitActionKey = u"(wait)";

/// One step that began on a screen.
struct Attempt {
    int step = 0;
    int action = 0;
    int to = 0;
    QString message;
    int noticeInput = -1;
    std::uint64_t outcomeKey = 0;
    /// For each input: its index in the step's settings or -1, its class before any split, and its class.
    std::vector<int> settings;
    Row wholeClasses;
    Row classes;
};

/// Two values of one range that behaved differently, with untried numbers between them.
struct OpenThreshold {
    int input = 0;
    int step = 0; ///< Whose other values to keep.
    QString between;
};

struct InputRecord {
    std::shared_ptr<const Page> page; ///< Where it was first seen.
    int revealedBy = -1;              ///< The step in which it was.
    std::vector<InputClass> wholeClasses;
    QSet<QString> arrived;            ///< Values that it has taken.
    QHash<QString, QString> filtered; ///< Values that it turned into something else.
    std::vector<int> commits;         ///< The steps that left a value in it for other screens to read, in order.
    bool complainsWhenUnset = false;  ///< A choice that starts unchosen, and drew a message for it.
    bool surveyed = false;            ///< A drop-down that has been opened.
    bool byLogin = false;
};

struct ActionRecord {
    Hazard hazard;
    int revealedBy = -1;   ///< The step after which it was first seen.
    std::set<int> targets; ///< The full screens that it has led to from a form.
};

/// All that the steps say about one screen.
struct ScreenRecord {
    int index = 0;
    Screen screen; ///< Without transitions, which a snapshot adds.
    std::vector<InputRecord> inputs;
    std::vector<ActionRecord> actions;
    std::vector<Form> forms; ///< One for each action.
    std::vector<Attempt> attempts;
    std::vector<OpenThreshold> openThresholds;

    std::shared_ptr<const Page> firstPage;
    std::vector<std::shared_ptr<const Page>> pagesWithRows; ///< Their other rows are not learned yet.
    int branches = 0;          ///< The most full screens that one action has led to from its form.
    int arrival = -1;          ///< The step that ends the shortest recorded run from a launch to here.
    int depth = 0;             ///< In the tree of discovery.
    std::vector<int> children; ///< In that tree.
    std::set<int> rowTargets;  ///< Where its lists' rows have led.
    Duration spent{};
    bool crowded = false; ///< It has shown widgets for which there was no room.

    int revision = 0; ///< Grows with every change.
    bool classesStale = true;
    std::set<int> staleForms;

    int inputIndex(QStringView key) const;
    int actionIndex(QStringView key) const;
    Place place() const { return {screen.activity, screen.title}; }

    /// Whether rows give the input a value.
    bool sampled(int input) const { return !screen.inputs[input].heldBack && !screen.inputs[input].classes.empty(); }

    /// Whether exploring is meant to try the action.
    bool planned(int action) const;

    /// Whether the action is the keyboard's key on a form that also has a button, which it mostly just duplicates.
    bool isSecondSubmit(int action) const;

    /// Adds the widgets of a page that are not known yet.
    void learnWidgets(const std::shared_ptr<const Page>& page, int step);

    /// Notes where a row has led. A list whose rows lead to different screens is a menu, and all its rows are learned.
    void noteRowTarget(int to, int step);

    /// The action's index; one that no page listed is added.
    int ensureAction(ActionKind kind, const QString& key);

    /// Notes what a step from this screen says about its inputs, and adds its attempt.
    void addAttempt(const Step& step, int stepIndex, int to);

private:
    void learnInputs(const std::shared_ptr<const Page>& page, int step);
    void addAction(const Action& action, ActionRecord record);
    void noteSetting(const Setting& setting, int input, bool drewMessage);
};

/// Equal for steps that ended alike. Numbers in a message are often counts and totals, so they are left out.
std::uint64_t outcomeKey(int to, const QString& message);

/// The page with the rows that its few stand for among its actions.
Page withEveryRow(Page page);

bool mayReadInputs(const Action& action);

/// Whether a choice that shows `value` has nothing chosen: no radio button is on, or a drop-down shows its prompt.
bool isUnchosen(const Input& known, const QString& value);

/// Labels for a choice's options that are all different and never empty.
QStringList optionNames(const std::vector<Option>& options);

} // namespace atlas

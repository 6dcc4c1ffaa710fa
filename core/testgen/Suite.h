#pragma once

#include "model/Atlas.h"

#include <map>

namespace atlas {

// A suite stands by itself: it holds all that is needed to run it, and refers to its own screens, inputs and actions by
// their index.

struct SuiteInput {
    Input widget;
    Hazard hazard;
};

struct SuiteAction {
    Action widget;
    Hazard hazard;
    bool submits = false;
};

struct SuiteScreen {
    QString id;
    QString name;
    QString title;
    ScreenKind kind = ScreenKind::App;
    QString activity;
    bool unreadable = false;
    std::vector<SuiteInput> inputs;
    std::vector<SuiteAction> actions;
    std::vector<View> looks; ///< The ways that it has looked, by which it is recognised.
};

enum class MessageKind { Text, FieldError, Toast };
constexpr auto namesOf(MessageKind)
{
    return std::array{"text", "field-error", "toast"};
}

struct Expectation {
    int screen = -1; ///< -1 accepts anything but a crash.
    QString message; ///< Empty when the app must not complain.
    MessageKind messageKind = MessageKind::Text;
    bool disabled = false;        ///< The control cannot be used.
    QStringList shows;            ///< Whole texts that the screen must have.
    QString knownCrash;           ///< The exception that the step raised when it was recorded.
    bool showsRow = false;        ///< The screen repeats whatever the row that was tapped said.
    std::map<int, QString> holds; ///< Values, by the inputs of `screen`.
    /// Lists whose rows are counted, each with what it must have gained since its last count, if that is asserted.
    std::map<QString, std::optional<int>> rows;
};

struct TestValue {
    int input = 0;
    Entry entry; ///< "{unique}" in it stands for digits that differ each time.
};

/// Values, then an action. A launch that is not a test's first step keeps the app's data.
struct TestStep {
    ActionKind kind = ActionKind::Launch;
    int screen = -1;
    int action = -1; ///< -1 for a step that needs no widget.
    std::vector<TestValue> values;
    bool login = false; ///< The user's own login, which no limit holds back.
    Duration lateness{};
    Expectation expected;
};

struct TestCase {
    QString name; ///< Unique, and fit to name a file or a function.
    QString purpose;
    bool risky = false;
    std::vector<TestStep> steps;
    bool needsErasure = false; ///< What it asserts is true only of an app that began with no data.
};

struct Suite {
    QString package;
    QString demo;
    QString goal;
    Reset reset = Reset::Keep;      ///< How exported scripts start the app.
    bool grantsPermissions = false; ///< Likewise, how they answer the system's questions.
    bool withholdsContent = false;  ///< It comes from a physical phone, so its JSON is written `withoutContent`.
    /// Tests start from an app with no data. This is where it opens once it has been used, if that is elsewhere.
    int resumeScreen = -1;
    std::vector<SuiteScreen> screens;
    std::vector<TestCase> tests;
    QStringList notes;   ///< What it covers, as sentences.
    QStringList leftOut; ///< What the goal asks for and no test does, each with its reason.
    int lowerBound = 0;  ///< No suite for the goal has fewer steps; 0 when none was computed.
};

int stepCount(const Suite& suite);
QStringList secretNames(const TestCase& test);
QStringList secretNames(const Suite& suite);
QString describe(const Suite& suite, const TestStep& step);
QString describe(const Suite& suite, const Expectation& expected);
QString describeGain(int rows);

/// The test for an app that has kept its data; nothing when it needs screens that such an app no longer shows.
std::optional<TestCase> resumed(const Suite& suite, TestCase test);

/// Regular expressions for a whole text, in the syntax that PCRE, Java and Python share. A message's numbers, dates and
/// echoes of typed text may vary; in a shown value only fresh digits may.
QString messagePattern(const QString& message);
QString shownPattern(const QString& text);
QString literalPattern(const QString& text);

} // namespace atlas

#pragma once

#include "testgen/Knowledge.h"
#include "testgen/SuiteFile.h"
#include "testgen/flow/Corrections.h"

namespace atlas {

struct TestGoal {
    enum class Kind { Transitions, Recorded, Crashes, DataFlow, Activity, Widget, Label };

    Kind kind = Kind::Transitions;
    QString subject; ///< Of the last three.
};
constexpr auto namesOf(TestGoal::Kind)
{
    return std::array{"transitions", "recorded", "crashes", "dataflow", "activity", "widget", "label"};
}

/// Reads "transitions" or "activity:NAME". Anything else is BadInput.
TestGoal parseGoal(const QString& text);

inline constexpr int mostPathsAllowed = 100'000;

struct GenerateOptions {
    std::uint64_t seed = 1;
    QString specialCharacters = "*'\"\\%<&;"; ///< Tried in every text field of a widget goal.
    std::vector<FlowCorrection> corrections;
    int mostPaths = 500; ///< Of a data-flow suite.
};

/// A goal that names what the session does not have is BadInput.
Suite generateSuite(const Knowledge& knowledge, const TestGoal& goal, const GenerateOptions& options = {});

enum class SuiteFormat { Json, Maestro, Appium, UiAutomator };
constexpr auto namesOf(SuiteFormat)
{
    return std::array{"json", "maestro", "appium", "uiautomator"};
}

SuiteFiles filesOf(const Suite& suite, SuiteFormat format);

/// What scripts that keep the app's data take for granted, and leave out.
QStringList caveatsOf(const Suite& suite, SuiteFormat format);

/// A sentence to a line: its size, what it covers, and what it leaves out.
QStringList summaryOf(const Suite& suite, SuiteFormat format);

/// To be told before the tests of a physical phone's session are written.
QString personalTestsNotice();

} // namespace atlas

#include "testgen/Generate.h"

#include "apk/Inventory.h"
#include "base/Failure.h"
#include "base/Text.h"
#include "model/Runs.h"
#include "testgen/WidgetTests.h"
#include "testgen/flow/FlowTests.h"
#include "testgen/scripts/Scripts.h"

#include <algorithm>

namespace atlas {
namespace {

void addTransitionTests(Draft& draft)
{
    std::vector<TransitionRef> all;
    for (int screen = 0; screen < std::ssize(draft.knowledge().atlas.screens); ++screen) {
        for (int index = 0; index < std::ssize(draft.knowledge().screen(screen).transitions); ++index) {
            all.push_back({screen, index});
        }
    }
    const int covered = draft.cover(all);
    Suite& suite = draft.suite();
    suite.notes << tr("It takes %1 of %n transition(s).", nullptr, int(all.size())).arg(covered);
    if (suite.lowerBound > 0) {
        suite.notes << tr("Its length is %1 times the lower bound of %n step(s).", nullptr, suite.lowerBound)
                           .arg(double(stepCount(suite)) / suite.lowerBound, 0, 'f', 2);
    }
}

/// A test for each stretch from one erasure of the app's data to the next, since its steps depend on one another.
void addRecordedTests(Draft& draft)
{
    const Knowledge& knowledge = draft.knowledge();
    const Model& model = knowledge.model;
    std::map<std::pair<int, int>, std::vector<int>> stretches;
    for (int step = 0; step < std::ssize(model.steps()); ++step) {
        stretches[{model.passage(step).erased, model.passage(step).device}].push_back(step);
    }
    int crashes = 0;
    for (const auto& [beginning, recorded] : stretches) {
        std::vector<TestStep> steps;
        bool cutShort = true;
        for (const int step : recorded) {
            const Step& done = model.steps()[step];
            const bool wasCutShort = cutShort && done.kind != ActionKind::Launch;
            const bool erratic = model.passage(step).attempt >= 0 &&
                                 draft.machine().isErratic(model.passage(step).from, model.attempt(step).action);
            cutShort = wasCutShort || done.crash || erratic || !isRepeatable(knowledge, step);
            crashes += done.crash ? 1 : 0;
            if (!cutShort && done.result != Step::Result::Discarded) {
                steps.push_back(repeatStep(knowledge, step));
            } else if (cutShort && !wasCutShort && !done.crash) {
                draft.leaveOut(tr("Step %1 and the rest of its run").arg(step + 1), tr("a test cannot bring it about"));
            }
        }
        if (!steps.empty()) {
            const QString last = knowledge.screen(steps.back().expected.screen).name;
            draft.add(std::move(steps), last,
                      tr("Repeats steps %1 to %2 of the session.").arg(recorded.front() + 1).arg(recorded.back() + 1));
        }
    }
    if (crashes > 0) {
        draft.leaveOut(tr("%n step(s)", nullptr, crashes), tr("the app crashed; see the crashes goal"));
    }
}

void addCrashTests(Draft& draft)
{
    const Knowledge& knowledge = draft.knowledge();
    for (std::size_t index = 0; index < knowledge.atlas.crashes.size(); ++index) {
        const CrashGroup& group = knowledge.atlas.crashes[index];
        const QString name = knowledge.screen(group.crashScreen).name;
        std::vector<int> run =
            runUpTo(knowledge.model, simplestCrash(knowledge.model, knowledge.model.crashes()[index]));
        if (!std::ranges::all_of(run, [&](int step) { return isRepeatable(knowledge, step); })) {
            draft.leaveOut(name, tr("a test cannot repeat the steps that led to it"));
            continue;
        }
        std::vector<TestStep> steps;
        // A run on an app that had been used is led up to from the start of one that has not.
        const int first = knowledge.model.passage(run.front()).to;
        const std::optional<Walk> leadIn =
            run.size() > 1 && !group.cleanStart ? draft.planAlone({.screen = first}) : std::nullopt;
        if (leadIn) {
            steps = draft.stepsOf(*leadIn);
            run.erase(run.begin());
        }
        std::ranges::move(repeatSteps(knowledge, run), std::back_inserter(steps));
        QString purpose =
            tr("Fails for as long as its last step raises %1 (reproduced %2 of %3).")
                .arg(group.crash.exception, QString::number(group.reproduced), QString::number(group.replays));
        if (!group.cleanStart) {
            purpose += ' ' + tr("The app's data had not been erased, and the crash may depend on it.");
        }
        draft.add(std::move(steps), name, purpose);
    }
}

void addActivityTests(Draft& draft, const QString& name)
{
    const Atlas& atlas = draft.knowledge().atlas;
    QStringList known;
    bool found = false;
    for (int index = 0; index < std::ssize(atlas.screens); ++index) {
        const Screen& screen = *atlas.screens[index];
        if (screen.kind != ScreenKind::App) {
            continue;
        }
        known << screen.activity.section('.', -1);
        if (screen.activity != name && !screen.activity.endsWith(name.startsWith('.') ? name : '.' + name)) {
            continue;
        }
        found = true;
        if (const auto walk = draft.planAlone({.screen = index})) {
            draft.add(draft.stepsOf(*walk), screen.name, tr("Reaches %1.").arg(screen.name));
        } else {
            draft.leaveOut(screen.name, tr("no path that can be counted on leads to it"));
        }
    }
    if (!found) {
        known.removeDuplicates();
        throw badInput(tr("The session has no screen of an activity called %1.").arg(name),
                       tr("It has: %1.").arg(known.join(", ")));
    }
}

/// A label is a keyword given to `instrument`, a class, or a method.
void addLabelTests(Draft& draft, const QString& label)
{
    const Atlas& atlas = draft.knowledge().atlas;
    if (!atlas.code.inventory || atlas.code.inventory->methods.empty()) {
        throw badInput(tr("The session has no code labels, so no test can be directed at %1.").arg(label),
                       tr("Explore an app that was prepared with droidatlas instrument."));
    }
    const auto hasLabel = [&](int index) {
        const AppMethod& method = atlas.code.inventory->methods[index];
        return method.keywords.contains(label) || ('.' + method.className).endsWith('.' + label) ||
               ('.' + method.className + '.' + method.name).endsWith('.' + label);
    };
    std::vector<TransitionRef> labelled;
    for (int screen = 0; screen < std::ssize(atlas.screens); ++screen) {
        for (int index = 0; index < std::ssize(atlas.screens[screen]->transitions); ++index) {
            if (std::ranges::any_of(atlas.screens[screen]->transitions[index].methods, hasLabel)) {
                labelled.push_back({screen, index});
            }
        }
    }
    if (labelled.empty()) {
        throw badInput(tr("No transition of the session has run code with the label %1.").arg(label));
    }
    draft.cover(labelled);
}

} // namespace

TestGoal parseGoal(const QString& text)
{
    const auto kind = fromName<TestGoal::Kind>(text.section(':', 0, 0));
    const QString subject = text.section(':', 1);
    if (!kind || subject.isEmpty() == (*kind >= TestGoal::Kind::Activity)) {
        throw badInput(tr("“%1” is not a goal.").arg(text),
                       tr("Use one of: %1.")
                           .arg("transitions, recorded, crashes, dataflow, activity:NAME, widget:CLASS, label:NAME"));
    }
    return {*kind, subject};
}

Suite generateSuite(const Knowledge& knowledge, const TestGoal& goal, const GenerateOptions& options)
{
    Draft draft(knowledge, nameOf(goal.kind) + (goal.subject.isEmpty() ? QString() : ':' + goal.subject));
    switch (goal.kind) {
    case TestGoal::Kind::Transitions:
        addTransitionTests(draft);
        break;
    case TestGoal::Kind::Recorded:
        addRecordedTests(draft);
        break;
    case TestGoal::Kind::Crashes:
        addCrashTests(draft);
        break;
    case TestGoal::Kind::DataFlow:
        addFlowTests(draft, options.corrections, options.mostPaths);
        break;
    case TestGoal::Kind::Activity:
        addActivityTests(draft, goal.subject);
        break;
    case TestGoal::Kind::Widget:
        addWidgetTests(draft, goal.subject, options.specialCharacters, options.seed);
        break;
    case TestGoal::Kind::Label:
        addLabelTests(draft, goal.subject);
        break;
    }
    return std::move(draft.suite());
}

SuiteFiles filesOf(const Suite& suite, SuiteFormat format)
{
    switch (format) {
    case SuiteFormat::Maestro:
        return maestroFiles(suite);
    case SuiteFormat::Appium:
        return appiumFiles(suite);
    case SuiteFormat::UiAutomator:
        return uiAutomatorFiles(suite);
    case SuiteFormat::Json:
        break;
    }
    return jsonFiles(suite);
}

QStringList caveatsOf(const Suite& suite, SuiteFormat format)
{
    QStringList lines;
    if (format == SuiteFormat::Json || suite.reset == Reset::Clear) {
        return lines;
    }
    if (suite.resumeScreen >= 0) {
        lines << tr("The scripts need the app to open on %1, as it does once it has been used.")
                     .arg(suite.screens[suite.resumeScreen].name);
    }
    for (const TestCase& test : suite.tests) {
        if (!resumed(suite, test)) {
            lines << tr("Left out: %1, because it needs the app's data erased; see --reset.").arg(test.name);
        }
    }
    return lines;
}

QStringList summaryOf(const Suite& suite, SuiteFormat format)
{
    QStringList lines{tr("%n test(s)", nullptr, int(suite.tests.size())) + ", " +
                      tr("%n step(s)", nullptr, stepCount(suite)) + '.'};
    lines << suite.notes;
    if (const auto risky = std::ranges::count_if(suite.tests, &TestCase::risky); risky > 0) {
        lines << tr("%n test(s) are risky, and are skipped unless enabled.", nullptr, int(risky));
    }
    lines << caveatsOf(suite, format);
    for (const QString& each : suite.leftOut) {
        lines << tr("Left out: %1").arg(each);
    }
    return lines;
}

QString personalTestsNotice()
{
    return tr("This session is from a physical phone. The tests name the titles, rows and messages that they use, "
              "which may be personal.");
}

} // namespace atlas

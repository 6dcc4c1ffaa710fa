#include "base/Files.h"
#include "base/StrictJson.h"
#include "base/Text.h"
#include "screen/Hierarchy.h"
#include "testgen/SuiteFile.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <limits>

namespace atlas {
namespace {

Locator locatorAt(const StrictJson& json)
{
    static const QRegularExpression form(R"(^\[(-?\d{1,6}),(-?\d{1,6})\]\[(-?\d{1,6}),(-?\d{1,6})\]$)");
    const QRegularExpressionMatch match = form.match(json["bounds"].text());
    if (!match.hasMatch()) {
        throw json["bounds"].fault(tr("It must look like [48,410][1032,540]."));
    }
    const auto edge = [&](int index) { return match.capturedView(index).toInt(); };
    return {json["key"].text(), json["resourceId"].text(), json["class"].text(), json["label"].text(),
            QRect(edge(1), edge(2), edge(3) - edge(1), edge(4) - edge(2))};
}

Hazard hazardAt(const StrictJson& json)
{
    if (json["risky"].exists()) {
        return {Hazard::Level::Risky, json["risky"].text()};
    }
    return json["changesData"].exists() ? Hazard{Hazard::Level::ChangesData, json["changesData"].text()} : Hazard();
}

QStringList widgetMembers(const QStringList& more)
{
    return QStringList{"key", "resourceId", "class", "label", "bounds", "risky", "changesData", "kind"} + more;
}

SuiteInput inputAt(const StrictJson& json)
{
    json.allowOnly(widgetMembers(
        {"control", "password", "shown", "options", "caption", "placeholder", "description", "neighbour"}));
    Input widget{.locator = locatorAt(json),
                 .kind = json["kind"].required().word<InputKind>(),
                 .control = json["control"].required().word<Control>(),
                 .password = json["password"].boolean(false),
                 .value = json["shown"].text(),
                 .clues = {json["caption"].text(), json["placeholder"].text(), json["description"].text()}};
    for (const QString& label : json["options"].texts()) {
        widget.options.push_back({.label = label});
    }
    if (json["neighbour"].exists()) {
        widget.clues.neighbours << json["neighbour"].text();
    }
    return {widget, hazardAt(json)};
}

View lookAt(const StrictJson& json, const QDir& folder)
{
    json.allowOnly({"dump", "activity"});
    const QString name = QDir::cleanPath(json["dump"].requiredText());
    if (name.startsWith("..") || QDir::isAbsolutePath(name)) {
        throw json["dump"].fault(tr("It must name a file inside the suite's folder."));
    }
    const QString path = folder.filePath(name);
    return {.activity = json["activity"].text(), .tree = parseHierarchy(readFile(path, maxHierarchyBytes), path)};
}

SuiteScreen screenAt(const StrictJson& json, const QDir& folder)
{
    json.allowOnly({"id", "name", "title", "kind", "activity", "unreadable", "inputs", "actions", "looks"});
    SuiteScreen screen{.id = json["id"].requiredText(),
                       .name = json["name"].text(),
                       .title = json["title"].text(),
                       .kind = json["kind"].required().word<ScreenKind>(),
                       .activity = json["activity"].text(),
                       .unreadable = json["unreadable"].boolean(false)};
    for (const StrictJson& input : json["inputs"].items()) {
        screen.inputs.push_back(inputAt(input));
    }
    for (const StrictJson& action : json["actions"].items()) {
        action.allowOnly(widgetMembers({"role", "submits"}));
        screen.actions.push_back({{locatorAt(action), action["kind"].required().word<ActionKind>(),
                                   action["role"].required().word<ActionRole>()},
                                  hazardAt(action),
                                  action["submits"].boolean(false)});
    }
    for (const StrictJson& look : json["looks"].items()) {
        screen.looks.push_back(lookAt(look, folder));
    }
    return screen;
}

int screenNamedAt(const StrictJson& json, const Suite& suite)
{
    const auto found = std::ranges::find(suite.screens, json.text(), &SuiteScreen::id);
    if (json.exists() && found == suite.screens.end()) {
        throw json.fault(tr("The suite has no screen with this id."));
    }
    return json.exists() ? static_cast<int>(found - suite.screens.begin()) : -1;
}

template <typename Widgets>
int widgetNamedAt(const StrictJson& key, const Widgets& widgets)
{
    const auto found = std::ranges::find(widgets, key.text(), [](const auto& each) { return each.widget.locator.key; });
    if (found == widgets.end()) {
        throw key.fault(tr("The step's screen has no such widget with this key."));
    }
    return static_cast<int>(found - widgets.begin());
}

Expectation expectationAt(const StrictJson& json, const Suite& suite)
{
    json.allowOnly(
        {"screen", "message", "messageKind", "disabled", "shows", "showsRow", "holds", "rows", "knownCrash"});
    Expectation expected{
        screenNamedAt(json["screen"], suite), json["message"].text(), json["messageKind"].word(MessageKind::Text),
        json["disabled"].boolean(false),      json["shows"].texts(),  json["knownCrash"].text(),
        json["showsRow"].boolean(false)};
    for (const StrictJson& held : json["holds"].items()) {
        held.allowOnly({"key", "value"});
        if (expected.screen < 0) {
            throw held.fault(tr("It needs a \"screen\" beside it."));
        }
        expected.holds[widgetNamedAt(held["key"], suite.screens[expected.screen].inputs)] = held["value"].text();
    }
    for (const StrictJson& rows : json["rows"].items()) {
        constexpr int mostRows = 10'000;
        rows.allowOnly({"list", "gain"});
        expected.rows[rows["list"].requiredText()] =
            rows["gain"].exists() ? std::optional(rows["gain"].integer(-mostRows, mostRows, 0)) : std::nullopt;
    }
    return expected;
}

/// Adds one entry to the step under way.
void readEntry(const StrictJson& json, const Suite& suite, TestStep& step)
{
    json.allowOnly({"kind", "screen", "key", "resourceId", "label", "value", "secret", "login", "lateMs", "expect"});
    step.kind = json["kind"].required().word<ActionKind>();
    const int screen = screenNamedAt(json["screen"], suite);
    if ((screen < 0) != (step.kind == ActionKind::Launch)) {
        throw json["screen"].fault(tr("Every step but a launch names the screen that it is done on."));
    }
    if (!step.values.empty() && screen != step.screen) {
        throw json["screen"].fault(tr("It must be the screen of the values before it."));
    }
    step.screen = screen;
    const bool needsWidget = step.kind == ActionKind::Tap || step.kind == ActionKind::LongPress ||
                             step.kind == ActionKind::Enter || step.kind == ActionKind::Swipe;
    if (step.kind == ActionKind::Set && json["key"].exists()) {
        step.values.push_back(
            {widgetNamedAt(json["key"], suite.screens[screen].inputs), {json["value"].text(), json["secret"].text()}});
    } else if (needsWidget || (screen >= 0 && json["key"].exists())) {
        step.action = widgetNamedAt(json["key"], suite.screens[screen].actions);
    }
}

TestCase testAt(const StrictJson& json, const Suite& suite)
{
    constexpr int latestMilliseconds = 600'000;
    json.allowOnly({"name", "purpose", "risky", "needsErasure", "steps"});
    TestCase test{json["name"].requiredText(), json["purpose"].text(), json["risky"].boolean(false)};
    test.needsErasure = json["needsErasure"].boolean(false);
    TestStep step;
    for (const StrictJson& entry : json["steps"].items()) {
        readEntry(entry, suite, step);
        if (step.kind != ActionKind::Set || entry["expect"].exists()) {
            step.login = entry["login"].boolean(false);
            step.lateness = Duration(entry["lateMs"].integer(0, latestMilliseconds, 0));
            step.expected = expectationAt(entry["expect"], suite);
            test.steps.push_back(std::exchange(step, {}));
        }
    }
    if (test.steps.empty() || test.steps.front().kind != ActionKind::Launch || !step.values.empty()) {
        throw json["steps"].fault(tr("It must begin with a launch, and end with a step that has \"expect\"."));
    }
    return test;
}

} // namespace

Suite readSuite(const QString& path)
{
    const QString file = QFileInfo(path).isDir() ? QDir(path).filePath("suite.json") : path;
    if (!QFileInfo::exists(file)) {
        throw badInput(tr("%1 does not exist.").arg(file), tr("Generate the suite with --format json."));
    }
    const StrictJson json(readJsonObject(file, suiteFileLimit), file, "droidatlas-suite",
                          {"package", "demo", "goal", "reset", "resumeScreen", "notes", "leftOut", "length",
                           "lowerBound", "screens", "tests"});
    Suite suite{.package = json["package"].requiredText(),
                .demo = json["demo"].text(),
                .goal = json["goal"].text(),
                .reset = json["reset"].word(Reset::Keep),
                .notes = json["notes"].texts(),
                .leftOut = json["leftOut"].texts(),
                .lowerBound = json["lowerBound"].integer(0, std::numeric_limits<int>::max(), 0)};
    for (const StrictJson& screen : json["screens"].items()) {
        suite.screens.push_back(screenAt(screen, QFileInfo(file).dir()));
    }
    suite.resumeScreen = screenNamedAt(json["resumeScreen"], suite);
    for (const StrictJson& test : json["tests"].items()) {
        suite.tests.push_back(testAt(test, suite));
    }
    return suite;
}

} // namespace atlas

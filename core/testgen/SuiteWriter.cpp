#include "base/StrictJson.h"
#include "screen/Hierarchy.h"
#include "testgen/Scrubbing.h"
#include "testgen/SuiteFile.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace atlas {
namespace {

/// Without the members that say nothing.
QJsonObject lean(QJsonObject object)
{
    for (const QString& name : object.keys()) {
        const QJsonValue value = object.value(name);
        if (value == QJsonValue(false) || value == QJsonValue("") || value == QJsonValue(QJsonArray())) {
            object.remove(name);
        }
    }
    return object;
}

QJsonObject widgetJson(const Locator& widget, const Hazard& hazard, QJsonObject more)
{
    more["key"] = widget.key;
    more["resourceId"] = widget.resourceId;
    more["class"] = widget.className;
    more["label"] = widget.label;
    more["bounds"] = boundsText(widget.bounds);
    if (hazard.level != Hazard::Level::None) {
        more[hazard.level == Hazard::Level::Risky ? "risky" : "changesData"] = hazard.reason;
    }
    return lean(more);
}

QJsonObject inputJson(const SuiteInput& input)
{
    const Input& widget = input.widget;
    QJsonArray options;
    for (const Option& option : widget.options) {
        options << option.label;
    }
    return widgetJson(widget.locator, input.hazard,
                      {{"kind", nameOf(widget.kind)},
                       {"control", nameOf(widget.control)},
                       {"password", widget.password},
                       {"shown", widget.value},
                       {"options", options},
                       {"caption", widget.clues.label},
                       {"placeholder", widget.clues.placeholder},
                       {"description", widget.clues.description},
                       {"neighbour", widget.clues.neighbours.value(0)}});
}

QJsonObject screenJson(const SuiteScreen& screen, SuiteFiles& files)
{
    QJsonArray inputs;
    for (const SuiteInput& input : screen.inputs) {
        inputs << inputJson(input);
    }
    QJsonArray actions;
    for (const auto& [widget, hazard, submits] : screen.actions) {
        actions << widgetJson(widget.locator, hazard,
                              {{"kind", nameOf(widget.kind)}, {"role", nameOf(widget.role)}, {"submits", submits}});
    }
    QJsonArray looks;
    for (const View& look : screen.looks) {
        const QString name = QString("screens/%1-%2.xml").arg(screen.id, QString::number(looks.size() + 1));
        files[name] = writeHierarchy(look.tree);
        looks << lean({{"dump", name}, {"activity", look.activity}});
    }
    return lean({{"id", screen.id},
                 {"name", screen.name},
                 {"title", screen.title},
                 {"kind", nameOf(screen.kind)},
                 {"activity", screen.activity},
                 {"unreadable", screen.unreadable},
                 {"inputs", inputs},
                 {"actions", actions},
                 {"looks", looks}});
}

QJsonObject expectationJson(const Suite& suite, const Expectation& expected)
{
    QJsonArray holds;
    for (const auto& [input, value] : expected.holds) {
        holds << QJsonObject{{"key", suite.screens[expected.screen].inputs[input].widget.locator.key},
                             {"value", value}};
    }
    QJsonArray rows;
    for (const auto& [list, gain] : expected.rows) {
        rows << lean({{"list", list}, {"gain", gain ? QJsonValue(*gain) : QJsonValue(false)}});
    }
    return lean({{"screen", expected.screen < 0 ? QString() : suite.screens[expected.screen].id},
                 {"message", expected.message},
                 {"messageKind", expected.messageKind == MessageKind::Text ? QString() : nameOf(expected.messageKind)},
                 {"disabled", expected.disabled},
                 {"shows", QJsonArray::fromStringList(expected.shows)},
                 {"showsRow", expected.showsRow},
                 {"holds", holds},
                 {"rows", rows},
                 {"knownCrash", expected.knownCrash}});
}

/// Each value is an entry of its own, and the entry with "expect" ends the step.
void appendStep(QJsonArray& steps, const Suite& suite, const TestStep& step)
{
    const auto entryFor = [&](ActionKind kind, const Locator& widget) {
        return lean({{"kind", nameOf(kind)},
                     {"screen", step.screen < 0 ? QString() : suite.screens[step.screen].id},
                     {"key", widget.key},
                     {"resourceId", widget.resourceId},
                     {"label", widget.label}});
    };
    for (const auto& [input, entry] : step.values) {
        QJsonObject set = entryFor(ActionKind::Set, suite.screens[step.screen].inputs[input].widget.locator);
        set[entry.secret.isEmpty() ? "value" : "secret"] = entry.secret.isEmpty() ? entry.value : entry.secret;
        steps << set;
    }
    QJsonObject last =
        step.kind == ActionKind::Set && !step.values.empty()
            ? steps.takeAt(steps.size() - 1).toObject()
            : entryFor(step.kind,
                       step.action < 0 ? Locator() : suite.screens[step.screen].actions[step.action].widget.locator);
    if (step.login) {
        last["login"] = true;
    }
    if (step.lateness > Duration()) {
        last["lateMs"] = static_cast<qint64>(step.lateness.count());
    }
    last["expect"] = expectationJson(suite, step.expected);
    steps << last;
}

} // namespace

SuiteFiles jsonFiles(const Suite& whole)
{
    const Suite suite = whole.withholdsContent ? withoutContent(whole) : whole;
    SuiteFiles files;
    QJsonArray screens;
    for (const SuiteScreen& screen : suite.screens) {
        screens << screenJson(screen, files);
    }
    QJsonArray tests;
    for (const TestCase& test : suite.tests) {
        QJsonArray steps;
        for (const TestStep& step : test.steps) {
            appendStep(steps, suite, step);
        }
        tests << QJsonObject{{"name", test.name},
                             {"purpose", test.purpose},
                             {"risky", test.risky},
                             {"needsErasure", test.needsErasure},
                             {"steps", steps}};
    }
    QJsonObject json = StrictJson::header("droidatlas-suite");
    json["package"] = suite.package;
    json["demo"] = suite.demo;
    json["goal"] = suite.goal;
    json["reset"] = nameOf(suite.reset);
    json["resumeScreen"] = suite.resumeScreen < 0 ? QString() : suite.screens[suite.resumeScreen].id;
    json["notes"] = QJsonArray::fromStringList(suite.notes);
    json["leftOut"] = QJsonArray::fromStringList(suite.leftOut);
    json["length"] = stepCount(suite);
    if (suite.lowerBound > 0) {
        json["lowerBound"] = suite.lowerBound;
    }
    json["screens"] = screens;
    json = lean(json);
    json["tests"] = tests;
    files["suite.json"] = QJsonDocument(json).toJson();
    return files;
}

} // namespace atlas

#include "report/ModelJson.h"

#include "domains/Values.h"
#include "report/CodeReport.h"
#include "report/Curves.h"

#include <QJsonArray>

namespace atlas {
namespace {

template <typename List, typename Convert>
QJsonArray jsonArray(const List& list, const Convert& convert)
{
    QJsonArray array;
    for (const auto& each : list) {
        array.append(convert(each));
    }
    return array;
}

QJsonValue textOrNull(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QJsonValue idJson(const Atlas& atlas, int screen)
{
    return screen < 0 ? QJsonValue() : QJsonValue(atlas.screens[screen]->id);
}

QJsonValue valueJson(InputKind kind, const QString& value)
{
    return kind == InputKind::Toggle ? QJsonValue(value == u"true") : QJsonValue(value);
}

void addHeldBack(QJsonObject& json, const std::optional<HeldBack>& heldBack)
{
    if (heldBack) {
        json["heldBack"] = QJsonObject{{"reason", heldBack->reason}, {"remedy", heldBack->remedy}};
    }
}

QJsonObject classJson(const Screen& screen, InputKind kind, const InputClass& inputClass)
{
    QJsonObject json{{"name", inputClass.name}, {"valid", inputClass.valid}};
    if (inputClass.sameAs >= 0) {
        json["sameAs"] = screen.inputs[inputClass.sameAs].id;
        return json;
    }
    json["values"] = jsonArray(shownValues(inputClass), [&](const QString& value) { return valueJson(kind, value); });
    if (!inputClass.secret.isEmpty()) {
        json["secret"] = inputClass.secret;
    }
    return json;
}

QJsonObject inputJson(const Screen& screen, const ScreenInput& input)
{
    const InputKind kind = input.widget.kind;
    QJsonObject json{
        {"id", input.id},
        {"kind", nameOf(kind)},
        {"resourceId", input.widget.locator.resourceId},
        {"label", input.widget.locator.label},
        {"pinned", input.pinned},
        {"classes", jsonArray(input.classes, [&](const InputClass& each) { return classJson(screen, kind, each); })}};
    if (!input.domain.isEmpty()) {
        json["domain"] = input.domain;
        json["reason"] = input.reason;
    }
    addHeldBack(json, input.heldBack);
    return json;
}

QJsonArray controlsJson(const Screen& screen)
{
    QJsonArray controls;
    for (const ScreenAction& action : screen.actions) {
        if (action.widget.kind != ActionKind::Wait) {
            QJsonObject json = actionJson(action.widget.kind, action.widget.locator);
            json["risky"] = action.risky;
            addHeldBack(json, action.heldBack);
            controls.append(json);
        }
    }
    return controls;
}

QJsonObject screenJson(const Atlas& atlas, const Screen& screen)
{
    return {{"id", screen.id},
            {"name", screen.name},
            {"kind", nameOf(screen.kind)},
            {"activity", screen.activity},
            {"discoveredFrom", idJson(atlas, screen.parent)},
            {"dialog", screen.dialog},
            {"unreadable", screen.unreadable},
            {"leftOut", screen.leftOut},
            {"covered", screen.covered},
            {"required", screen.required},
            {"inputs", jsonArray(screen.inputs, [&](const ScreenInput& each) { return inputJson(screen, each); })},
            {"actions", controlsJson(screen)}};
}

QJsonObject conditionJson(const Atlas& atlas, const Condition& condition)
{
    const Screen& screen = *atlas.screens[condition.input.screen];
    const ScreenInput& input = screen.inputs[condition.input.input];
    return {{"screen", screen.id},
            {"input", input.id},
            {"in", jsonArray(condition.classes, [&](int index) { return input.classes[index].name; })}};
}

QJsonObject guardJson(const Atlas& atlas, const TransitionGuard& guard)
{
    const auto termJson = [&](const std::vector<Condition>& term) {
        return jsonArray(term, [&](const Condition& each) { return conditionJson(atlas, each); });
    };
    QJsonObject json{{"text", guard.text},
                     {"anyOf", jsonArray(guard.anyOf, termJson)},
                     {"status", nameOf(guard.status)},
                     {"strength", guard.strength},
                     {"support", qint64(guard.support.size())},
                     {"counterExamples", qint64(guard.counterExamples.size())}};
    if (guard.accuracy) {
        json["accuracy"] = *guard.accuracy;
    }
    return json;
}

QJsonArray transitionsJson(const Atlas& atlas, bool unprompted)
{
    QJsonArray transitions;
    for (const auto& screen : atlas.screens) {
        for (const Transition& transition : screen->transitions) {
            const Action& action = screen->actions[transition.action].widget;
            if ((action.kind == ActionKind::Wait) == unprompted) {
                transitions.append(QJsonObject{{"from", screen->id},
                                               {"to", idJson(atlas, transition.to)},
                                               {"message", textOrNull(transition.message)},
                                               {"action", actionJson(action.kind, action.locator)},
                                               {"guard", guardJson(atlas, transition.guard)},
                                               {"count", transition.count},
                                               {"onceOnly", transition.onceOnly},
                                               {"byLogin", transition.byLogin},
                                               {"labels", QJsonArray::fromStringList(labelsOf(atlas, transition))},
                                               {"methods", jsonArray(transition.methods, std::identity())}});
            }
        }
    }
    return transitions;
}

QJsonArray stepsJson(const std::vector<Instruction>& steps)
{
    QJsonArray array;
    for (const Instruction& step : steps) {
        if (step.kind == ActionKind::Wait) {
            continue;
        }
        QJsonObject json = step.kind == ActionKind::Launch ? QJsonObject{{"kind", nameOf(step.kind)}}
                                                           : actionJson(step.kind, step.widget);
        if (!step.entry.secret.isEmpty()) {
            json["secret"] = step.entry.secret;
        } else if (step.kind == ActionKind::Set) {
            json["value"] = valueJson(step.inputKind, step.entry.value);
        }
        array.append(json);
    }
    return array;
}

QJsonObject crashJson(const Atlas& atlas, const CrashGroup& group)
{
    return {{"kind", nameOf(group.crash.kind)},
            {"exception", group.crash.exception},
            {"rootCause", group.crash.rootCause},
            {"message", group.crash.message},
            {"appFrame", group.crash.appFrame},
            {"stack", group.crash.stack},
            {"screen", idJson(atlas, group.screen)},
            {"crashScreen", idJson(atlas, group.crashScreen)},
            {"count", group.count},
            {"replays", group.replays},
            {"reproduced", group.reproduced},
            {"cleanStart", group.cleanStart},
            {"steps", stepsJson(group.steps)}};
}

QJsonObject gapJson(const Atlas& atlas, const Gap& gap)
{
    return {{"kind", nameOf(gap.kind)},
            {"screen", idJson(atlas, gap.screen)},
            {"resourceId", gap.widget.resourceId},
            {"label", gap.widget.label},
            {"text", gap.text},
            {"remedy", gap.remedy}};
}

QJsonObject tallyJson(const Atlas& atlas)
{
    const Tally tally = presentTally(atlas);
    return {{"actions", tally.actions},         {"deviceSeconds", secondsOf(tally.deviceTime)},
            {"simulated", atlas.simulated},     {"screens", tally.screens},
            {"transitions", tally.transitions}, {"confirmedGuards", tally.confirmedGuards},
            {"covered", tally.covered},         {"required", tally.required},
            {"crashes", tally.crashes}};
}

} // namespace

QStringList shownValues(const InputClass& inputClass)
{
    if (!inputClass.secret.isEmpty() || inputClass.sameAs >= 0) {
        return {};
    }
    return inputClass.usedValues.isEmpty() ? representatives({.values = inputClass.values}) : inputClass.usedValues;
}

QJsonObject actionJson(ActionKind kind, const Locator& widget)
{
    return {{"kind", nameOf(kind)}, {"resourceId", widget.resourceId}, {"label", widget.label}};
}

QJsonObject modelJson(const Atlas& atlas)
{
    QJsonObject json{
        {"format", "droidatlas-model"},
        {"version", 1},
        {"package", atlas.package},
        {"complete", atlas.complete},
        {"start", idJson(atlas, atlas.start)},
        {"screens", jsonArray(atlas.screens, [&](const auto& each) { return screenJson(atlas, *each); })},
        {"transitions", transitionsJson(atlas, false)},
        {"unprompted", transitionsJson(atlas, true)},
        {"crashes", jsonArray(atlas.crashes, [&](const CrashGroup& each) { return crashJson(atlas, each); })},
        {"gaps", jsonArray(atlas.gaps, [&](const Gap& each) { return gapJson(atlas, each); })},
        {"tally", tallyJson(atlas)}};
    const QJsonObject coverage = appCoverageJson(atlas);
    for (const QString& key : coverage.keys()) {
        json[key] = coverage[key];
    }
    return json;
}

} // namespace atlas

#include "report/Script.h"
#include "report/TextFormats.h"
#include "report/Xml.h"

namespace atlas {
namespace {

void writeState(Xml& xml, const Atlas& atlas, int index, const std::set<InputRef>& variables)
{
    const Screen& screen = *atlas.screens[index];
    xml.open("state", {{"id", screen.id},
                       {"atlas:name", screen.name},
                       {"atlas:kind", nameOf(screen.kind)},
                       {"atlas:activity", screen.activity}});
    for (auto input = variables.lower_bound({index, 0}); input != variables.lower_bound({index + 1, 0}); ++input) {
        const QString variable = scriptVariable(atlas, *input);
        xml.open("transition",
                 {{"event", "set_" + variable}, {"atlas:label", screen.inputs[input->input].widget.locator.label}});
        xml.leaf("assign", {{"location", variable}, {"expr", "_event.data"}});
        xml.close();
    }
    for (const Transition& transition : screen.transitions) {
        const Action& action = screen.actions[transition.action].widget;
        const QString event = identifier(nameOf(action.kind) + ' ' + action.locator.label);
        xml.open("transition", {{"event", event + '_' + QString::number(transition.action + 1)},
                                {"cond", scriptCondition(atlas, transition.guard)},
                                {"target", atlas.screens[transition.to]->id},
                                {"atlas:label", action.locator.label},
                                {"atlas:resourceId", action.locator.resourceId},
                                {"atlas:status", nameOf(transition.guard.status)}});
        if (!transition.message.isEmpty()) {
            xml.leaf("log", {{"label", "message"}, {"expr", scriptString(transition.message)}});
        }
        xml.close();
    }
    xml.close();
}

} // namespace

QByteArray scxmlOf(const Atlas& atlas)
{
    Xml xml;
    xml.open("scxml", {{"xmlns", "http://www.w3.org/2005/07/scxml"},
                       {"xmlns:atlas", "urn:droidatlas:model"},
                       {"version", "1.0"},
                       {"datamodel", "ecmascript"},
                       {"name", identifier(atlas.package)},
                       {"initial", "app"}});
    const std::set<InputRef> variables = guardedInputs(atlas);
    xml.open("datamodel");
    for (const InputRef input : variables) {
        xml.leaf("data", {{"id", scriptVariable(atlas, input)}, {"expr", "''"}});
    }
    xml.close();

    const QString start = atlas.start < 0 ? QString() : atlas.screens[atlas.start]->id;
    xml.open("state", {{"id", "app"}, {"initial", start}});
    xml.leaf("transition", {{"event", "launch"}, {"target", start}});
    for (int index = 0; index < std::ssize(atlas.screens); ++index) {
        writeState(xml, atlas, index, variables);
    }
    return xml.finish();
}

} // namespace atlas

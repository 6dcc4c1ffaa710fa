#include "model/Atlas.h"

#include "base/Text.h"

#include <algorithm>

namespace atlas {
namespace {

QString describeAction(ActionKind kind, const Locator& widget)
{
    switch (kind) {
    case ActionKind::Launch:
        return tr("Launch");
    case ActionKind::Set:
        return tr("Change the inputs");
    case ActionKind::Tap:
        return tr("Tap %1").arg(displayName(widget));
    case ActionKind::LongPress:
        return tr("Long-press %1").arg(displayName(widget));
    case ActionKind::Back:
        return tr("Back");
    case ActionKind::Enter:
        return tr("Enter in %1").arg(displayName(widget));
    case ActionKind::Scroll:
        return tr("Scroll");
    case ActionKind::Swipe:
        return tr("Swipe");
    case ActionKind::Wait:
        break;
    }
    return tr("Wait");
}

} // namespace

bool isOpenedByRow(const Atlas& atlas, int index)
{
    const int parent = atlas.screens[index]->parent;
    return parent >= 0 && std::ranges::any_of(atlas.screens[parent]->transitions, [&](const Transition& each) {
               return each.to == index && atlas.screens[parent]->actions[each.action].widget.role == ActionRole::Row;
           });
}

QString displayName(const Locator& widget)
{
    if (!widget.label.isEmpty()) {
        return widget.label;
    }
    if (!widget.resourceId.isEmpty()) {
        return idName(widget.resourceId);
    }
    return widget.className.isEmpty() ? widget.key : widget.className.section('.', -1);
}

QString describe(const Action& action)
{
    return describeAction(action.kind, action.locator);
}

QString describe(const Instruction& instruction)
{
    if (instruction.kind != ActionKind::Set) {
        return describeAction(instruction.kind, instruction.widget);
    }
    const Entry& entry = instruction.entry;
    const QString name = displayName(instruction.widget);
    return entry.secret.isEmpty() ? tr("Set %1 to “%2”").arg(name, entry.value)
                                  : tr("Set %1 to the secret %2").arg(name, entry.secret);
}

} // namespace atlas

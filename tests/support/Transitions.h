#pragma once

#include "model/Atlas.h"

namespace atlas::test {

/// Each transition between two screens of the app, as text that two crawls of it can be compared by.
inline QStringList transitionsOf(const Atlas& atlas)
{
    QStringList lines;
    for (const auto& screen : atlas.screens) {
        for (const Transition& each : screen->transitions) {
            const Action& action = screen->actions[each.action].widget;
            // It is listed only as the other side of a guard, once something else has cut the filling short.
            const bool onlyFills =
                action.kind == ActionKind::Set && atlas.screens[each.to] == screen && each.message.isEmpty();
            if (atlas.screens[each.to]->kind == ScreenKind::App && action.kind != ActionKind::Wait && !onlyFills) {
                lines << QStringList{screen->name, describe(action), atlas.screens[each.to]->name}.join(" > ");
            }
        }
    }
    lines.sort();
    lines.removeDuplicates();
    return lines;
}

} // namespace atlas::test

#pragma once

#include "testgen/Machine.h"

namespace atlas {

struct ModelChange {
    enum class Subject { Screen, Transition, Guard };
    /// The last two are no difference: one session has not tried what the other has.
    enum class Kind { Added, Gone, Changed, NotReached, NewlyReached };

    Subject subject = Subject::Screen;
    Kind kind = Kind::Changed;
    int oldScreen = -1;
    int newScreen = -1;
    QString text;
    int newTransition = -1; ///< Of `newScreen`, for a transition or a guard that is there now.

    bool isDifference() const { return kind < Kind::NotReached; }
};
constexpr auto namesOf(ModelChange::Subject)
{
    return std::array{"screen", "transition", "guard"};
}
constexpr auto namesOf(ModelChange::Kind)
{
    return std::array{"added", "gone", "changed", "not-reached", "newly-reached"};
}

/// Sorted by kind. Screens are matched by how they look, never by id. Something counts as gone, added or changed only
/// if the other session did what should have shown it, and saw something else.
std::vector<ModelChange> diffModels(const Knowledge& older, const Knowledge& newer);

/// "gone", "not reached this time".
QString describe(ModelChange::Kind kind);
QString describe(const ModelChange& change);

} // namespace atlas

#pragma once

#include "model/Step.h"
#include "rules/Safety.h"

#include <memory>

namespace atlas {

/// What a task wants in one input.
struct Wish {
    Entry entry;
    QString className;
    bool survey = false; ///< Open the drop-down to learn its options, and leave it as it is.
};

/// One step for a runner to carry out. It holds all that the runner needs, so the runner never reads the model.
struct Task {
    ActionKind kind = ActionKind::Launch;
    Origin origin = Origin::Explorer;
    QString activity; ///< For the user: "Exploring Register".

    bool photograph = false; ///< Only take a screenshot; no step comes of it.
    bool justLook = false;   ///< Only observe, because the screen may have changed behind our back.

    Reset reset = Reset::Keep;
    QStringList resetCommand;
    bool readsInventory = true; ///< The first launch fetches the APK, for what there is to cover.
    QString tag;                ///< Of a launch that begins a replay.

    int screen = -1;
    Place place;
    std::vector<Input> inputs; ///< All that the screen is known to have.
    std::vector<std::optional<Wish>> wishes;
    std::vector<Action> actions; ///< Likewise.
    int action = -1;
    bool atBounds = false; ///< The action is wherever its bounds say, not where it can be located.
    bool submits = false;
    bool mayBeInert = false; ///< It has never been seen to do anything, so an error that stays is not its answer.

    bool elsewhere = false;       ///< It is done in another app, such as the browser of a login.
    std::vector<LoginStep> login; ///< To be matched against another app's page, of which the model knows nothing.
    bool endsLogin = false;       ///< After them, the app should come back.

    std::shared_ptr<const Page> firstPage; ///< Its texts are part of the screen, not messages.
    Duration patience{};                   ///< How long to wait when nothing seems to happen.
    Limits limits;
    std::vector<Rule> rules;
};

/// What came of a task. The step lacks its device and its view ids.
struct Report {
    Step step;
    std::vector<View> glimpses;
    View after;
    Gate gate = Gate::None; ///< Of `after`.
    QByteArray screenshot;  ///< Of a photograph.
};

} // namespace atlas

#pragma once

#include "base/Failure.h"
#include "explore/ArrayTable.h"
#include "model/Setup.h"

namespace atlas {

enum class RunState {
    Closed, ///< No session.
    Idle,   ///< A session is open, with no run.
    Connecting,
    Running,
    Paused,
    Stopping,
};

struct Progress {
    int rowsDone = 0;
    int rowsKnown = 0; ///< Done and planned; it grows as screens are found.
    Duration elapsed{};
    Duration timeLeft{};         ///< An estimate, within the budget.
    QString activity;            ///< "Exploring Register", "Going to Home".
    std::optional<Failure> loss; ///< Why a device is being waited for.
};

/// What a device shows now.
struct Live {
    QString device;
    int screenIndex = -1;
    std::shared_ptr<const Screen> screen; ///< Null while it is not known.
    Tree tree;
    QByteArray screenshot; ///< A PNG of this tree; when empty, draw a wireframe.
    /// For each input and action of `screen`, where it is now; null when out of sight.
    std::vector<QRect> inputBounds;
    std::vector<QRect> actionBounds;
};

struct StoredView {
    ViewId id = ViewId::None;
    Tree tree;
    QByteArray screenshot; ///< Only a screen's first sighting has one, and not where the app forbids it.
};

struct EditPreview {
    int rows = 0;
    int screens = 0;
};

struct RunEnd {
    enum class Reason { Finished, Budget, Stopped, Failed };

    Reason reason = Reason::Finished;
    std::optional<Failure> failure; ///< With Failed.
};

} // namespace atlas

#pragma once

#include "base/Threads.h"
#include "workspace/Run.h"
#include "workspace/Workspace.h"

namespace atlas {

/// Carries values from the core thread to the workspace's signals.
class Publisher {
public:
    explicit Publisher(Workspace& workspace) : m_workspace(workspace) {}

    /// Emits the signal on the workspace's thread.
    template <typename Signal, typename Value>
    void send(Signal signal, Value value)
    {
        postTo(&m_workspace,
               [workspace = &m_workspace, signal, value = std::move(value)] { (workspace->*signal)(value); });
    }

    /// Sends the state of the session and the run. What the workspace has not yet taken of the last is replaced, so a
    /// slow window never builds a queue.
    void publish(Exploration& exploration, const Run* run, const QString& arrayScreen);

private:
    struct Frame {
        std::shared_ptr<const Atlas> atlas;
        std::shared_ptr<const Live> live;
        std::shared_ptr<const ArrayTable> array;
        std::optional<Progress> progress;
    };
    struct Slot {
        std::mutex mutex;
        std::optional<Frame> frame;
    };

    Workspace& m_workspace;
    std::shared_ptr<Slot> m_slot = std::make_shared<Slot>();
    /// Freeing a large model takes long enough to stall the window, so the last reference is dropped here.
    std::vector<std::shared_ptr<const Atlas>> m_lent;
    int m_followed = -1;
};

} // namespace atlas

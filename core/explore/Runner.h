#pragma once

#include "explore/FormFiller.h"
#include "explore/NoticeReader.h"

namespace atlas {

/// Carries out tasks on one device, each starting from what the last one left on the screen.
class Runner {
public:
    Runner(Device& device, const Secrets& secrets, Spectator spectator = {})
        : m_device(device), m_secrets(secrets), m_lookout(device, secrets, std::move(spectator))
    {
    }

    Report run(const Task& task);

    /// See Lookout::showResult. It never fails: trouble with the device is left for the next task to find.
    void showResult(bool urgent);

private:
    void launch(const Task& task);
    void signInElsewhere(const Task& task, Step& step);
    void act(const Task& task, Step& step);
    std::optional<Action> findAction(const Task& task, Scroller& scroller);
    void sweep(const Task& task, Scroller& scroller);
    void commit(const Task& task, const Action& action, Step& step);
    void readOutcome(const Task& task, const Page& before, Scroller& scroller, Step& step);
    void waitFor(Duration limit, const std::function<bool()>& done);

    Device& m_device;
    const Secrets& m_secrets;
    Lookout m_lookout;
    FormMemory m_memory;
    NoticeReader m_notices;
    bool m_hasLaunched = false;
};

} // namespace atlas

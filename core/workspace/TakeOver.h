#pragma once

#include "explore/Secrets.h"
#include "explore/Work.h"
#include "workspace/Commands.h"

namespace atlas {

using Move = std::variant<command::Touch, command::TypeAt, command::PressBack, command::ScrollDown, command::Relaunch>;

/// Turns what the user does on the live screen into tasks, and keeps it as steps that could be a login.
class TakeOver {
public:
    explicit TakeOver(Secrets& secrets) : m_secrets(secrets) {}

    /// `tree` is what the device shows, on the model's screen `screen`.
    Task taskFor(const Move& move, const Model& model, int screen, const Tree& tree);

    const std::vector<LoginStep>& recording() const { return m_recording; }
    void clearRecording() { m_recording.clear(); }

private:
    void touch(Task& task, const Page& page, const command::Touch& move);
    void type(Task& task, const Page& page, const command::TypeAt& move);
    void set(Task& task, int input, const Entry& entry);

    Secrets& m_secrets;
    std::vector<LoginStep> m_recording;
    QHash<QString, Selector> m_fieldsOfSecrets; ///< By name, so that no two fields share one.
};

} // namespace atlas

#pragma once

#include "support/Test.h"
#include "virtual/Phone.h"
#include "workspace/Workspace.h"

#include <QTemporaryDir>

namespace atlas::test {

/// A workspace with one virtual phone behind the real drivers, and the latest of all that it has said.
class Bench {
public:
    explicit Bench(const QString& app, const virt::PhoneOptions& options = {}, const QString& otherApp = {});

    /// Starts a run on the phone, with no limit on time, and without waiting for it.
    void start(command::Start start = {});

    /// False when it has not come true within a minute.
    [[nodiscard]] bool waitUntil(const std::function<bool()>& condition);
    [[nodiscard]] bool waitForEnd();

    /// Each transition between two screens of the app, as text.
    QStringList transitions() const;
    QString sessionPath() const { return folder.filePath("run.atlas"); }

    QTemporaryDir folder;
    virt::Phone phone;
    std::shared_ptr<const Atlas> atlas;
    std::shared_ptr<const Live> live;
    std::vector<LoginStep> recording;
    RunState state = RunState::Closed;
    QString personNeeded;
    std::optional<RunEnd> end;
    Workspace workspace;
};

} // namespace atlas::test

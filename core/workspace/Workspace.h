#pragma once

#include "workspace/Commands.h"
#include "workspace/Events.h"

#include <QObject>

namespace atlas {

/// The engine, on a thread of its own. Commands go in and values come out; signals are emitted on the thread that made
/// the workspace. Of the frequent ones (atlas, live, array, progress) only the newest is delivered.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(std::shared_ptr<Devices> devices, QObject* parent = nullptr);

    /// Stops any run and closes the session; nothing is lost.
    ~Workspace() override;

    /// Never blocks.
    void send(Command command);

signals:
    void stateChanged(atlas::RunState state);
    void sessionChanged(const QString& path);
    void setupChanged(const atlas::Setup& setup);
    void atlasChanged(const std::shared_ptr<const atlas::Atlas>& atlas);
    void liveChanged(const std::shared_ptr<const atlas::Live>& live);
    void arrayChanged(const std::shared_ptr<const atlas::ArrayTable>& table);
    void progressChanged(const atlas::Progress& progress);

    /// Answers FetchView, and comes unasked when a new screen has been photographed.
    void viewReady(const atlas::StoredView& view);
    void previewReady(const atlas::EditPreview& preview);

    /// What the user has done since taking over, as steps that can be saved as the login.
    void recorded(const std::vector<atlas::LoginStep>& steps);

    /// The run has paused for a one-time code or the like.
    void personNeeded(const QString& why);

    /// A line for the log.
    void noted(const QString& text);

    /// A command other than Start could not be carried out.
    void failed(const atlas::Failure& failure);

    /// Answers every Start, after the last atlas of its run.
    void ended(const atlas::RunEnd& end);

private:
    struct Engine;
    std::unique_ptr<Engine> m_engine;
};

} // namespace atlas

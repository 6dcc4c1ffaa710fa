#pragma once

#include "workspace/Publisher.h"

#include <QTimer>

namespace atlas {

/// The core thread's side of a workspace: it owns the session and the run, and carries out commands.
class Desk : public QObject {
public:
    Desk(std::shared_ptr<Devices> devices, Workspace& workspace);
    ~Desk() override;

    void handle(const Command& command);

private:
    void on(const command::Start& start);
    void on(const command::Pause&);
    void on(const command::Continue&);
    void on(const command::StepOnce&);
    void on(const command::Stop&);
    void on(const command::Open& open);
    void on(const command::Close&);
    void on(const command::SetDictionary& edit);
    void on(const command::SetProfile& edit);
    void on(const command::SetStrength& edit);

    void on(const command::SetVerdicts& edit);
    void on(const command::PreviewDictionary& preview);
    void on(const command::ShowArray& show);
    void on(const command::RunRow& row);
    void on(const command::SkipRow& row);
    void on(const command::GoTo& go);
    void on(const command::ExploreFrom& from);
    void on(const command::ClearRecording&);
    void on(const command::TryLogin&);
    void on(const command::Watch& watch);
    void on(const command::FetchView& fetch);
    void on(const Move& move);

    void beginRun(command::Start start);
    Run::Listener runListener(const command::Start& start);
    void adopt(std::unique_ptr<Journal> journal);
    void dropRun();
    void changeSetup(const std::function<void(Setup&)>& change);
    Run& activeRun();
    int screenOf(const QString& id) const;
    Work rowOf(const QString& screen, int action, const Row& classes) const;
    void changed();
    void publish();

    std::shared_ptr<Devices> m_devices;
    Publisher m_publisher;
    Secrets m_secrets;
    std::unique_ptr<Exploration> m_exploration;
    std::optional<Setup> m_plannedSetup; ///< Of a run whose devices are connecting.
    std::unique_ptr<Run> m_run;
    RunState m_state = RunState::Closed;
    QString m_arrayScreen;
    bool m_watching = false;
    QTimer m_publishing{this};
};

} // namespace atlas

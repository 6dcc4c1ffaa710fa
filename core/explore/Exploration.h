#pragma once

#include "explore/ArrayTable.h"
#include "explore/Planner.h"
#include "model/Cartographer.h"
#include "session/Journal.h"

namespace atlas {

/// One session's loop: it hands out tasks, journals what comes back, and keeps the model up to date. For one thread.
class Exploration {
public:
    explicit Exploration(std::unique_ptr<Journal> journal);

    /// Forgets where devices are and what earlier runs gave up on.
    void beginRun();

    /// Nothing when there is no work that this device can do now. The task's intent is journalled.
    std::optional<Task> next(const QString& device);

    bool owesPhotograph(const QString& device) const { return m_unphotographed.contains(device); }

    /// Journals the intent of a task that the planner did not choose.
    void intend(const QString& device, const Task& task);

    /// Returns the view that was photographed, if the task was that.
    ViewId record(const QString& device, const Task& task, Report report);

    /// The device's task did not finish.
    void lost(const QString& device);

    /// Journals what stood in the run's way.
    void endRun();

    void change(const Setup& setup);

    const Model& model() const { return *m_model; }
    Planner& planner() { return *m_planner; }
    Journal& journal() { return *m_journal; }
    std::shared_ptr<const Atlas> atlas();
    std::shared_ptr<const Screen> screen(int index) { return m_cartographer->screen(index); }

    /// How many rows the dictionary would add to each screen.
    std::vector<int> rowsAddedBy(const Dictionary& dictionary);

private:
    void derive();
    Tally tally() const;
    void add(Step step);

    std::unique_ptr<Journal> m_journal;
    std::unique_ptr<Model> m_model;
    std::unique_ptr<Planner> m_planner;
    std::unique_ptr<Cartographer> m_cartographer;
    std::vector<Tally> m_history;
    Obstacles m_obstacles;
    std::map<QString, Step> m_intents;
    std::map<QString, ViewId> m_unphotographed;
    bool m_running = false;
};

ArrayTable arrayTable(Exploration& exploration, int screen);

} // namespace atlas

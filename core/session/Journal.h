#pragma once

#include "model/Atlas.h"
#include "model/Setup.h"

#include <deque>
#include <functional>
#include <unordered_map>

class QLockFile;

namespace atlas {

class Database;
class Model;
class StepTable;

/// A session file: every setup, observation and step, in the order they happened. For one thread.
class Journal final : public ViewSource {
public:
    enum class Access { Read, Write };
    enum class Unfinished { Omit, Include };

    /// Refuses a file that is not a session, one from a newer release, and, for writing, one that is being written.
    Journal(const QString& path, Access access);

    /// Never overwrites. An empty path gives a session that lives in memory.
    Journal(const QString& path, const Setup& setup);

    ~Journal() override;

    const QString& path() const { return m_path; }
    bool writable() const { return m_writable; }

    /// All of `work` is stored, or none of it.
    void transaction(const std::function<void()>& work);

    const Setup& setup() const { return m_setup; }
    void addSetup(const Setup& setup);

    Obstacles obstacles();
    void setObstacles(const Obstacles& obstacles);

    /// An observation that is already there keeps its id.
    ViewId addView(const View& view);
    View view(ViewId id) override;
    std::uint64_t shape(ViewId id) override;
    void rememberShape(ViewId id, std::uint64_t shape) override;

    /// What a device is about to do. If no step of that device follows, the next writer adds it as a discarded one.
    void setIntent(const Step& intent, const Tally& before);

    /// The step's settings come back shared with those of earlier steps.
    void addStep(Step& step, const Tally& before);
    void forEachStep(const std::function<void(Step)>& read, Unfinished unfinished = Unfinished::Omit);

    /// The totals before each step.
    std::vector<Tally> history();

    void addScreenshot(ViewId id, const QByteArray& png);
    QByteArray screenshot(ViewId id);

private:
    void open(const QString& file);
    void lock();
    void beginWriting();
    void loadShapes();

    QString m_path;
    bool m_writable = false;
    std::unique_ptr<QLockFile> m_lock;
    std::unique_ptr<Database> m_database;
    std::unique_ptr<StepTable> m_steps;
    Setup m_setup;
    std::unordered_map<ViewId, std::uint64_t> m_shapes;
    std::vector<ViewId> m_unsavedShapes;
    std::deque<std::pair<ViewId, View>> m_recentViews;
};

/// Replays the journal's steps under its setup.
std::unique_ptr<Model> deriveModel(Journal& journal);

} // namespace atlas

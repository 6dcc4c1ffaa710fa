#pragma once

#include "model/Atlas.h"
#include "model/Setup.h"

namespace atlas {

class Journal;
class Model;

/// A session opened only to be read, on any thread, even while a run writes it. What is not a session is BadInput.
class Archive {
public:
    explicit Archive(const QString& path);
    ~Archive();

    const Setup& setup() const;
    const Atlas& atlas() const { return *m_atlas; }

    /// With each guard's accuracy, which takes longer to work out than opening does.
    Atlas crossValidatedAtlas() const;

    const std::vector<Step>& steps() const;
    View view(ViewId id) const;

    /// A PNG; empty when none was kept.
    QByteArray screenshot(ViewId id) const;

    Model& model() const { return *m_model; }

private:
    std::unique_ptr<Journal> m_journal;
    std::unique_ptr<Model> m_model;
    std::shared_ptr<const Atlas> m_atlas;
};

} // namespace atlas

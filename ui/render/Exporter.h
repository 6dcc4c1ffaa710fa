#pragma once

#include "base/Failure.h"
#include "base/Threads.h"
#include "render/Export.h"

namespace atlas {

/// Runs exportSession for a window: one export at a time, with the slow part off the UI thread.
class Exporter : public QObject {
    Q_OBJECT

public:
    explicit Exporter(QObject* parent = nullptr);

    /// Waits for the exports that were started, so that none is lost.
    ~Exporter() override;

    /// Never blocks. The session may be running. Answered by one of the signals, on the UI thread.
    void start(const QString& sessionPath, const QString& path, ExportFormat format, const ExportOptions& options = {});

signals:
    void finished(const QString& path);
    void failed(const atlas::Failure& failure);

private:
    Workers m_worker;
};

} // namespace atlas

#include "render/Exporter.h"

#include "base/Language.h"
#include "session/Archive.h"

#include <QCoreApplication>

namespace atlas {

Exporter::Exporter(QObject* parent) : QObject(parent)
{
    m_worker.setMaxThreadCount(1);
}

Exporter::~Exporter()
{
    blockSignals(true);
    m_worker.wait();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

void Exporter::start(const QString& sessionPath, const QString& path, ExportFormat format, const ExportOptions& options)
{
    m_worker.start([=, this] {
        std::function<void()> lastPart;
        try {
            lastPart = prepareExport(inEnglish([&] { return Archive(sessionPath); }), path, format, options);
        } catch (const Failure& failure) {
            lastPart = [failure] { throw failure; };
        }
        postTo(this, [=, this] {
            try {
                lastPart();
                emit finished(path);
            } catch (const Failure& failure) {
                emit failed(failure);
            }
        });
    });
}

} // namespace atlas

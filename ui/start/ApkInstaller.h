#pragma once

#include "apk/Instrument.h"
#include "common/Background.h"
#include "workspace/Devices.h"

class QWidget;

namespace atlas {

class Workbench;

/// Whether the file or folder is an app to install, going by its name or by those of its files.
bool looksLikeApk(const QString& path);

/// Puts an app on devices, instrumented if that is wanted. It erases an installed app only with the user's consent.
class ApkInstaller : public QObject {
    Q_OBJECT

public:
    struct Order {
        QStringList files; ///< One app: what `AppFiles` reads, or the APKs of its splits.
        QStringList serials;
        std::optional<InstrumentOptions> instrumenting;
        std::function<void(const QString& package)> done;
    };

    ApkInstaller(Workbench& bench, std::shared_ptr<Devices> devices, QWidget* window);

    void install(const Order& order);
    void cancel();

    /// What it is busy with; empty when it is not.
    QString activity() const { return m_worker.busy() ? m_activity : QString(); }

signals:
    void activityChanged();

private:
    struct Job;

    template <typename Work, typename Done>
    void work(const QString& activity, const Work& job, const Done& done);
    void installNext(const std::shared_ptr<Job>& job, OnClash onClash);
    void askToErase(const std::shared_ptr<Job>& job, const QString& package);

    Workbench& m_bench;
    std::shared_ptr<Devices> m_devices;
    QWidget* m_window;
    QString m_activity;
    Background m_worker;
};

} // namespace atlas

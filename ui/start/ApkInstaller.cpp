#include "start/ApkInstaller.h"

#include "apk/Tools.h"
#include "base/Text.h"
#include "common/Dialogs.h"
#include "workbench/Workbench.h"

#include <QDir>

namespace atlas {
namespace {

/// One path for the whole app. Several files are linked into a folder, which is how a split app is read.
QString gather(const QStringList& files, const Scratch& scratch)
{
    if (files.size() == 1) {
        return files.first();
    }
    const QDir folder(scratch.file("splits"));
    folder.mkpath(".");
    for (const QString& file : files) {
        const QFileInfo part(file);
        if (!part.isFile() || part.suffix().compare("apk", Qt::CaseInsensitive) != 0 ||
            !QFile::link(file, folder.filePath(part.fileName()))) {
            throw badInput(tr("%1 cannot be one part of a split app.").arg(file),
                           tr("Choose one file, or the APKs of one app, each with a name of its own."));
        }
    }
    return folder.path();
}

} // namespace

bool looksLikeApk(const QString& path)
{
    const QFileInfo file(path);
    // An app bundle cannot be installed, but its reader says what to do about that.
    return file.isDir()
               ? !QDir(path).entryList({"*.apk"}, QDir::Files).isEmpty()
               : QStringList{"apk", "apks", "xapk", "apkm", "aab"}.contains(file.suffix(), Qt::CaseInsensitive);
}

struct ApkInstaller::Job {
    Order order; ///< Its serials are those still to do.
    Scratch scratch;
    QString path;
};

ApkInstaller::ApkInstaller(Workbench& bench, std::shared_ptr<Devices> devices, QWidget* window)
    : m_bench(bench), m_devices(std::move(devices)), m_window(window)
{
}

template <typename Work, typename Done>
void ApkInstaller::work(const QString& activity, const Work& job, const Done& done)
{
    m_worker.run(
        job,
        [this, done](const auto& result) {
            emit activityChanged();
            done(result);
        },
        [this](const Failure& failure) {
            emit activityChanged();
            emit m_bench.failed(failure);
        });
    m_activity = activity;
    emit activityChanged();
}

void ApkInstaller::install(const Order& order)
{
    const auto job = std::make_shared<Job>();
    job->order = order;
    job->path = gather(order.files, job->scratch);
    if (!order.instrumenting) {
        installNext(job, OnClash::Leave);
        return;
    }
    work(
        tr("Instrumenting the app…"),
        [job](const std::stop_token&) {
            QString copy = job->scratch.file("instrumented.apks");
            instrument(job->path, copy, *job->order.instrumenting);
            return copy;
        },
        [this, job](const QString& copy) {
            job->path = copy;
            installNext(job, OnClash::Leave);
        });
}

void ApkInstaller::cancel()
{
    m_worker.cancel();
    emit activityChanged();
}

void ApkInstaller::installNext(const std::shared_ptr<Job>& job, OnClash onClash)
{
    work(
        tr("Installing the app…"),
        [devices = m_devices, job, onClash](const std::stop_token& stop) {
            return devices->install(job->order.serials.first(), job->path, onClash, stop);
        },
        [this, job](const Installation& result) {
            if (result.clashed) {
                askToErase(job, result.package);
                return;
            }
            job->order.serials.removeFirst();
            if (job->order.serials.isEmpty()) {
                job->order.done(result.package);
            } else {
                installNext(job, OnClash::Leave);
            }
        });
}

void ApkInstaller::askToErase(const std::shared_ptr<Job>& job, const QString& package)
{
    const QString cause =
        job->order.instrumenting
            ? tr("The instrumented copy has another signature than the installed app, so it cannot update it.")
            : tr("The installed app is newer or has another signature, so this one cannot update it.");
    auto* dialog = new FormDialog(
        m_window, "replaceDialog", tr("Erase %1 from %2?").arg(package, job->order.serials.first()),
        cause + "\n\n" +
            tr("The installed app must be uninstalled first. That erases all of its data on the device, "
               "such as its sign-in, settings and files, for every user and work profile. It cannot be undone."));
    dialog->askConsent(tr("Erase and install"), [this, job] { installNext(job, OnClash::Erase); });
}

} // namespace atlas

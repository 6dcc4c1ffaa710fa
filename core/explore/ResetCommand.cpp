#include "explore/ResetCommand.h"

#include "base/Failure.h"
#include "base/Text.h"

#include <QDeadlineTimer>
#include <QProcess>

namespace atlas {

void runResetCommand(const QStringList& command, Device& device, const Secrets& secrets)
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("ANDROID_SERIAL", device.info().serial);
    process.setProcessEnvironment(environment);
    process.setStandardOutputFile(QProcess::nullDevice());
    process.start(command.front(), command.mid(1), QIODevice::ReadOnly);
    const QDeadlineTimer deadline(std::chrono::minutes(2));
    while (!process.waitForFinished(50) && process.state() != QProcess::NotRunning && !deadline.hasExpired()) {
        device.clock().wait({});
    }
    const bool exited = process.state() == QProcess::NotRunning && process.error() != QProcess::FailedToStart &&
                        process.exitStatus() == QProcess::NormalExit;
    if (!exited || process.exitCode() != 0) {
        const QString said = secrets.redact(QString::fromUtf8(process.readAllStandardError())).simplified().left(300);
        const QString cause = exited ? tr("exit code %1").arg(process.exitCode()) : process.errorString();
        throw Failure(Failure::Kind::Blocked,
                      tr("The reset command %1 failed: %2. %3").arg(command.front(), cause, said).trimmed());
    }
}

} // namespace atlas

#include "apk/Tools.h"

#include "base/AndroidSdk.h"
#include "base/Failure.h"
#include "base/Names.h"
#include "base/Text.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace atlas {
namespace {

constexpr int toolTimeout = 10 * 60 * 1000;

QString findTool(Tool tool)
{
    QStringList folders = qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    if (const QString sdk = androidSdk(); !sdk.isEmpty()) {
        const QDir versions(sdk + "/build-tools");
        for (const QString& version : versions.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Reversed)) {
            folders << versions.filePath(version);
        }
    }
    return QStandardPaths::findExecutable(nameOf(tool), folders);
}

QString debianPackageOf(Tool tool)
{
    return tool == Tool::Aapt2 ? "aapt" : tool == Tool::Keytool ? "default-jre-headless" : nameOf(tool);
}

} // namespace

void requireTools(std::initializer_list<Tool> tools)
{
    QStringList programs;
    QStringList packages;
    for (const Tool tool : tools) {
        if (findTool(tool).isEmpty()) {
            programs << nameOf(tool);
            packages << debianPackageOf(tool);
        }
    }
    if (!programs.isEmpty()) {
        throw Failure(Failure::Kind::Blocked,
                      tr("This needs programs that are not installed: %1.").arg(programs.join(", ")),
                      tr("On Debian or Ubuntu, run 'sudo apt install %1'. Elsewhere, install Java and set "
                         "ANDROID_HOME to an Android SDK that has build tools.")
                          .arg(packages.join(' ')));
    }
}

QByteArray runTool(Tool tool, const QStringList& arguments, const QString& subject)
{
    requireTools({tool});
    QProcess process;
    // Qt passes paths as UTF-8, and in a locale without it Java would not find them.
    process.setEnvironment(QProcess::systemEnvironment() << "LC_ALL=C.UTF-8");
    process.start(findTool(tool), arguments, QIODevice::ReadOnly);
    if (!process.waitForFinished(toolTimeout)) {
        throw Failure(Failure::Kind::Blocked,
                      tr("%1 did not finish with %2: %3.").arg(nameOf(tool), subject, process.errorString()));
    }
    QByteArray output = process.readAllStandardOutput();
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        const QString said = QString::fromUtf8((process.readAllStandardError() + output).left(300)).simplified();
        throw badInput(tr("%1 refused %2: %3").arg(nameOf(tool), subject, said));
    }
    return output;
}

Scratch::Scratch()
{
    if (!m_folder.isValid()) {
        throw Failure(Failure::Kind::Blocked, tr("Cannot make a temporary folder: %1.").arg(m_folder.errorString()));
    }
}

} // namespace atlas

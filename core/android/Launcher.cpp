#include "android/Launcher.h"

#include "adb/Shell.h"
#include "base/Failure.h"
#include "base/Text.h"

#include <QRegularExpression>

#include <algorithm>

namespace atlas {

Launcher::Launcher(Transport& transport, const QString& package)
    : m_transport(transport), m_package{package, currentUser(transport)}
{
    static const QRegularExpression packageName(R"(\A[A-Za-z]\w*(\.\w+)*\z)");
    if (package.size() > 255 || !packageName.match(package).hasMatch()) {
        throw badInput(tr("'%1' is not a package name.").arg(package.left(255)), tr("One looks like com.example.app."));
    }
    const PackageInfo info = readPackage(transport, m_package);
    const QString resolve =
        QString("cmd package resolve-activity --brief %1 %2").arg(launcherIntent, m_package.arguments());
    m_entries = parseComponentLines(runShell(transport, resolve).text());
    std::erase_if(m_entries, [&](const Component& entry) { return entry.package != package; });
    std::ranges::copy_if(info.launchers, std::back_inserter(m_entries),
                         [&](const Component& entry) { return std::ranges::count(m_entries, entry) == 0; });
    // LeakCanary adds a launcher of its own to debug builds.
    std::erase_if(m_entries, [](const Component& entry) { return entry.activity.contains("leakcanary"); });
    if (!m_entries.empty()) {
        return;
    }
    if (!info.installed) {
        throw badInput(tr("Package %1 is not installed on device %2.").arg(package, transport.serial()),
                       tr("Check its name with 'adb shell pm list packages', or give its APK."));
    }
    throw Failure(Failure::Kind::Blocked, tr("%1 cannot be started: it has no launcher activity.").arg(package));
}

const Permissions& Launcher::rememberPermissions()
{
    return m_permissions = readPackage(m_transport, m_package).permissions;
}

void Launcher::stop()
{
    runShell(m_transport, "am force-stop " + m_package.arguments());
}

void Launcher::restart(Reset reset)
{
    if (reset == Reset::Clear) {
        clearData();
    } else {
        stop();
    }
    QString error;
    for (auto entry = m_entries.begin(); entry != m_entries.end(); ++entry) {
        const LaunchResult result = start(*entry);
        if (result.started) {
            std::rotate(m_entries.begin(), entry, entry + 1);
            return;
        }
        error = error.isEmpty() ? result.error : error;
    }
    throw Failure(Failure::Kind::Blocked, tr("%1 will not start: %2").arg(m_package.name, error),
                  tr("Check that it opens from the phone's launcher."));
}

/// Clearing also stops the app, and takes away the permissions that the user had given it.
void Launcher::clearData()
{
    const QString answer = runShell(m_transport, "pm clear " + m_package.arguments()).text();
    if (!answer.contains("Success")) {
        throw Failure(
            Failure::Kind::Blocked,
            tr("The data of %1 could not be cleared: %2").arg(m_package.name, answer.section('\n', 0, 1).simplified()),
            tr("Use --reset keep."));
    }
    for (const auto& [name, state] : std::as_const(m_permissions).asKeyValueRange()) {
        if (state.granted) {
            changePermission(m_transport, "grant", m_package, name);
        }
    }
}

LaunchResult Launcher::start(const Component& component)
{
    // The launcher's own intent comes first, because apps read its action.
    LaunchResult result = runStart(QString(launcherIntent) + ' ', component);
    if (!result.started) {
        return runStart({}, component);
    }
    // Another app's activity on top of the task, such as a picker, outlives a force-stop. These flags clear the task.
    if (result.keptOldState) {
        runStart(QString(launcherIntent) + " -f 0x10008000 ", component);
    }
    return result;
}

LaunchResult Launcher::runStart(const QString& options, const Component& component)
{
    const QString command = "am start -W " + options + "-n " + shellQuote(component.text());
    const auto output = ShellCommand(m_transport, command).finish(commandTimeout);
    // It waits for a first frame, which an app that crashes or hangs never draws. The next observation tells.
    return output ? parseLaunch(output->text()) : LaunchResult{.started = true};
}

} // namespace atlas

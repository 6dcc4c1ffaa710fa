#include "android/Packages.h"

#include "adb/Shell.h"
#include "android/Resident.h"

#include <QRegularExpression>

namespace atlas {
namespace {

QStringList listedPackages(Transport& transport, const QString& command)
{
    static const QRegularExpression entry(R"((?m)^package:(\S+))");
    QStringList packages;
    for (const auto& match : entry.globalMatch(runShell(transport, command).text())) {
        packages << match.captured(1);
    }
    return packages;
}

QString userOption(int user)
{
    return user == 0 ? QString() : QString("--user %1 ").arg(user);
}

} // namespace

QString UserPackage::arguments() const
{
    return userOption(user) + shellQuote(name);
}

int currentUser(Transport& transport)
{
    return runShell(transport, "am get-current-user").value().toInt();
}

PackageInfo readPackage(Transport& transport, const UserPackage& package)
{
    return parsePackage(runShell(transport, "dumpsys package " + shellQuote(package.name)).text(), package.name,
                        package.user);
}

void changePermission(Transport& transport, const QString& verb, const UserPackage& package, const QString& permission)
{
    runShell(transport, QString("pm %1 %2 %3").arg(verb, package.arguments(), shellQuote(permission)));
}

bool isResidentInstalled(Transport& transport)
{
    return readPackage(transport, {residentPackage}).installed &&
           readPackage(transport, {residentTestPackage}).installed;
}

QStringList installedApps(Transport& transport)
{
    QStringList packages;
    const QString query = "cmd package query-activities --brief " + userOption(currentUser(transport)) + launcherIntent;
    for (const Component& component : parseComponentLines(runShell(transport, query).text())) {
        packages << component.package;
    }
    for (const char* command : {"pm list packages -3", "pm list packages"}) {
        if (packages.isEmpty()) {
            packages = listedPackages(transport, command);
        }
    }
    packages.removeIf([](const QString& package) { return package.startsWith(residentPackage); });
    packages.removeDuplicates();
    packages.sort();
    return packages;
}

} // namespace atlas

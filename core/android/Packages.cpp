#include "android/Packages.h"

#include "android/AndroidDevice.h"
#include "android/Resident.h"
#include "base/Failure.h"
#include "base/Text.h"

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

void installApk(Transport& transport, const QString& path)
{
    const QString copy = "/data/local/tmp/droidatlas.apk";
    pushFile(transport, path, copy);
    // -t admits the test-only builds that Android Studio makes.
    const QString answer = runShell(transport, "pm install -r -t " + copy, std::chrono::minutes(5)).text();
    runShell(transport, "rm -f " + copy);
    if (answer.split('\n').contains("Success")) {
        return;
    }
    const bool fileIsBad = answer.contains("PARSE_FAILED") || answer.contains("INVALID_APK");
    throw Failure(fileIsBad ? Failure::Kind::BadInput : Failure::Kind::Blocked,
                  tr("Device %1 did not install %2: %3").arg(transport.serial(), path, answer.left(300).simplified()),
                  answer.contains("UPDATE_INCOMPATIBLE")
                      ? tr("The installed app has another signature. Uninstall it first, which erases its data.")
                      : QString());
}

void uninstallApp(Transport& transport, const QString& package)
{
    const QString answer = runShell(transport, "pm uninstall " + shellQuote(package)).text();
    if (!answer.contains("Success")) {
        throw Failure(Failure::Kind::Blocked,
                      tr("Device %1 did not uninstall %2: %3").arg(transport.serial(), package, answer));
    }
}

bool removeResidentDriver(Transport& transport)
{
    bool removed = false;
    for (const QString package : {residentTestPackage, residentPackage}) {
        if (!readPackage(transport, {package}).installed) {
            continue;
        }
        uninstallApp(transport, package);
        removed = true;
    }
    return removed;
}

} // namespace atlas

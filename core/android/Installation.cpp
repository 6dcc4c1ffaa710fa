#include "android/Installation.h"

#include "adb/Shell.h"
#include "android/Resident.h"
#include "apk/Zip.h"
#include "base/Failure.h"
#include "base/Text.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace atlas {
namespace {

constexpr auto copyOnPhone = "/data/local/tmp/droidatlas.apk";

/// Runs a step of installing `path`, and returns the answer.
QString askInstaller(Transport& transport, const QString& command, const QString& path)
{
    QString answer = runShell(transport, command, std::chrono::minutes(5)).text();
    if (!answer.contains("Success")) {
        const bool fileIsBad = answer.contains("PARSE_FAILED") || answer.contains("INVALID_APK");
        throw Failure(
            fileIsBad ? Failure::Kind::BadInput : Failure::Kind::Blocked,
            tr("Device %1 did not install %2: %3").arg(transport.serial(), path, answer.left(300).simplified()));
    }
    return answer;
}

void askAboutCopy(Transport& transport, const QString& command, const QString& path)
{
    pushFile(transport, path, copyOnPhone);
    askInstaller(transport, QString("%1 %2; rm -f %2").arg(command, copyOnPhone), path);
}

} // namespace

// -t admits the test-only builds that Android Studio makes.
void installApks(Transport& transport, const QStringList& paths)
{
    if (paths.size() == 1) {
        askAboutCopy(transport, "pm install -r -t", paths.first());
        return;
    }
    // The parts of a split app install only together, in one session of the package manager.
    static const QRegularExpression sessionNumber(R"(\[(\d+)\])");
    const QString session =
        sessionNumber.match(askInstaller(transport, "pm install-create -r -t", paths.first())).captured(1);
    try {
        for (int number = 0; const QString& path : paths) {
            askAboutCopy(
                transport,
                QString("pm install-write -S %1 %2 %3.apk").arg(QFileInfo(path).size()).arg(session).arg(number++),
                path);
        }
    } catch (const Failure&) {
        runShell(transport, "pm install-abandon " + session);
        throw;
    }
    askInstaller(transport, "pm install-commit " + session, paths.first());
}

Inventory pullInventory(Transport& transport, const UserPackage& package)
{
    static const QRegularExpression firstPath(R"((?m)^package:([^\r\n]+))");
    const QString base = firstPath.match(runShell(transport, "pm path " + package.arguments()).text()).captured(1);
    if (base.isEmpty()) {
        throw Failure(Failure::Kind::Blocked, tr("Device %1 does not say where its APK is.").arg(transport.serial()));
    }
    const Scratch scratch;
    const QString copy = scratch.file("base.apk");
    pullFile(transport, base, copy, apkSizeLimit);
    if (const Zip apk(copy, base); apk.has(inventoryEntry)) {
        return inventoryFromJson(QJsonDocument::fromJson(apk.read(inventoryEntry)).object());
    }
    return inventoryOf(AppFiles(copy).manifest());
}

bool isClash(const Failure& failure)
{
    return failure.message().contains("UPDATE_INCOMPATIBLE") || failure.message().contains("VERSION_DOWNGRADE");
}

void installApp(Transport& transport, const AppFiles& app)
{
    QStringList paths;
    for (const AppFiles::Part& part : app.parts()) {
        paths << part.path;
    }
    try {
        installApks(transport, paths);
    } catch (const Failure& failure) {
        if (isClash(failure)) {
            throw Failure(failure.kind(), failure.message(),
                          tr("The installed app is newer or has another signature, and was left as it is. To erase it "
                             "with all its data, run 'adb -s %1 uninstall %2', then start again.")
                              .arg(transport.serial(), app.manifest().package));
        }
        throw;
    }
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
        if (readPackage(transport, {package}).installed) {
            uninstallApp(transport, package);
            removed = true;
        }
    }
    return removed;
}

} // namespace atlas

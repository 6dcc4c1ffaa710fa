#include "android/Installation.h"

#include "adb/Shell.h"
#include "android/AndroidDevice.h"
#include "apk/Zip.h"
#include "base/Failure.h"
#include "base/Text.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace atlas {
namespace {

/// The parts of a split app install only together, in one session of the package manager.
void installTogether(Transport& transport, const AppFiles& app)
{
    const auto ask = [&](const QString& command) {
        QString answer = runShell(transport, command, std::chrono::minutes(5)).text();
        if (!answer.contains("Success")) {
            throw Failure(Failure::Kind::Blocked,
                          tr("Device %1 did not install %2: %3")
                              .arg(transport.serial(), app.manifest().package, answer.left(300).simplified()));
        }
        return answer;
    };
    static const QRegularExpression sessionNumber(R"(\[(\d+)\])");
    const QString session = sessionNumber.match(ask("pm install-create -r -t")).captured(1);
    const QString copy = "/data/local/tmp/droidatlas.apk";
    try {
        int number = 0;
        for (const AppFiles::Part& part : app.parts()) {
            pushFile(transport, part.path, copy);
            ask(QString("pm install-write -S %1 %2 %3.apk %4; rm -f %4")
                    .arg(QString::number(QFileInfo(part.path).size()), session, QString::number(number++), copy));
        }
    } catch (const Failure&) {
        runShell(transport, "pm install-abandon " + session);
        throw;
    }
    ask("pm install-commit " + session);
}

} // namespace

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
    try {
        if (app.parts().size() == 1) {
            installApk(transport, app.parts().front().path);
        } else {
            installTogether(transport, app);
        }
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

} // namespace atlas

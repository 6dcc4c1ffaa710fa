#include "virtual/phone/Commands.h"

#include "apk/Inventory.h"
#include <QtEndian>

#include <zlib.h>

namespace atlas::virt {
namespace {

QString apkPath(const QString& package)
{
    return "/data/app/" + package + "-1/base.apk";
}

/// The APK's binary manifest. In a ZIP file the name of an entry follows its 30-byte header.
QByteArray manifestOf(const QByteArray& apk)
{
    constexpr qsizetype headerSize = 30;
    const QByteArray name = "AndroidManifest.xml";
    qsizetype at = apk.indexOf(name, headerSize);
    while (at >= 0 && apk.mid(at - headerSize, 4) != "PK\x03\x04") {
        at = apk.indexOf(name, at + 1);
    }
    const qsizetype start =
        at < 0 ? apk.size() : at + name.size() + qFromLittleEndian<quint16>(apk.constData() + at - 2);
    constexpr qsizetype largest = 1 << 20;
    QByteArray packed = apk.mid(start, largest);
    QByteArray manifest(largest, 0);
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = reinterpret_cast<Bytef*>(manifest.data()),
                    .avail_out = largest};
    inflateInit2(&stream, -MAX_WBITS);
    inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    return manifest.left(static_cast<qsizetype>(stream.total_out));
}

/// Any ZIP file installs. Only the resident server's two have an effect, and they are known by the package that their
/// manifest names. A stand-in for them need only start with "PK" and hold that name.
int installApk(Machine& machine, const Streams& streams, const QByteArray& apk)
{
    machine.spend(machine.costs().launch);
    if (!apk.startsWith("PK")) {
        return streams.fail("Failure [INSTALL_PARSE_FAILED_NOT_APK: Failed to parse base.apk]");
    }
    const QByteArray manifest = manifestOf(apk);
    const QByteArray names = manifest.isEmpty() ? apk : QByteArray(manifest).replace('\0', "");
    for (const auto& app : machine.system.apps()) {
        // An instrumented copy is signed anew.
        const Manifest& installed = app->manifest();
        if (names.contains(installed.package.toUtf8()) && apk.contains(inventoryEntry) && !installed.instrumented) {
            return streams.fail("Failure [INSTALL_FAILED_UPDATE_INCOMPATIBLE: Existing package " + installed.package +
                                " signatures do not match newer version; ignoring!]");
        }
    }
    if (names.contains(residentPackage.toUtf8())) {
        machine.tools.insert(names.contains(residentTestPackage.toUtf8()) ? residentTestPackage : residentPackage);
    }
    streams.say("Success");
    return 0;
}

int install(Call& call)
{
    if (const auto size = call.takeOption("-S")) {
        call.job = [&machine = call.machine, streams = Streams(call),
                    wanted = size->toLongLong()]() -> std::optional<int> {
            if (streams.in->bytes.size() >= wanted) {
                return installApk(machine, streams, std::exchange(streams.in->bytes, {}));
            }
            return streams.in->closed ? std::optional(streams.fail("Error: failed to write; end of stream"))
                                      : std::nullopt;
        };
        return 0;
    }
    const QString path = call.arguments.value(call.arguments.size() - 1);
    const Buffer apk = call.machine.disk.find(path);
    return apk ? installApk(call.machine, call, *apk) : call.fail("Error: Unable to open file: " + path, 255);
}

/// install-create, install-write, install-commit and install-abandon, for one session at a time.
int installInParts(Call& call, const QString& verb)
{
    const QString number = "1720434912";
    std::optional<QByteArray>& session = call.machine.installSession;
    if (verb == u"install-create") {
        session.emplace();
        call.say("Success: created install session [" + number + ']');
        return 0;
    }
    if (!session || !call.arguments.contains(number)) {
        return call.fail("java.lang.SecurityException: Caller has no access to session", 255);
    }
    if (verb == u"install-commit") {
        return installApk(call.machine, call, *std::exchange(session, std::nullopt));
    }
    if (verb == u"install-abandon") {
        session.reset();
        call.say("Success");
        return 0;
    }
    const Buffer part = call.machine.disk.find(call.arguments.last());
    if (!part) {
        return call.fail("Error: Unable to open file: " + call.arguments.last(), 255);
    }
    *session += *part;
    call.say(QString("Success: streamed %1 bytes").arg(part->size()));
    return 0;
}

int listPackages(Call& call)
{
    const Machine& machine = call.machine;
    const bool thirdParty = call.takeFlag("-3");
    const bool system = call.takeFlag("-s");
    const bool paths = call.takeFlag("-f");
    const bool versions = call.takeFlag("--show-versioncode");
    call.arguments.removeIf([](const QString& argument) { return argument.startsWith('-'); });
    if (call.arguments.value(0) == u"instrumentation" && machine.tools.contains(residentTestPackage)) {
        call.say("instrumentation:" + residentTestPackage +
                 "/androidx.test.runner.AndroidJUnitRunner (target=" + residentPackage + ')');
    }
    for (const QString& package : call.arguments.value(0) == u"packages" ? machine.packages() : QStringList()) {
        const bool installed = machine.system.find(package) || machine.tools.contains(package);
        if (package.contains(call.arguments.value(1)) && !(installed ? system : thirdParty)) {
            call.say("package:" + (paths ? apkPath(package) + '=' : QString()) + package +
                     (versions ? " versionCode:1" : ""));
        }
    }
    return 0;
}

int findLaunchers(Call& call, bool many)
{
    const bool brief = call.takeFlag("--brief");
    const bool bare = call.takeFlag("--components");
    call.takeOption("-a");
    call.takeOption("-c");
    const QString package = call.takeOption("-p").value_or(call.arguments.value(0));
    const QString match = "priority=0 preferredOrder=0 match=0x108000 specificIndex=-1 isDefault=false\n";
    QStringList found;
    for (const auto& app : call.machine.system.apps()) {
        const Manifest& manifest = app->manifest();
        const QString component = shortComponent(manifest.package, manifest.launchActivity);
        const QString full = "ActivityInfo:\n  name=" + manifest.launchActivity + "\n  packageName=" + manifest.package;
        if (package == manifest.package || (many && package.isEmpty())) {
            found << (bare ? component : match + (brief ? component : full));
        }
    }
    if (found.isEmpty()) {
        call.say(many ? "No activities found" : "No activity found");
    } else if (!many || bare) {
        call.say(found.join('\n'));
    } else {
        call.say(QString("%1 activities found:").arg(found.size()));
        for (qsizetype index = 0; index < found.size(); ++index) {
            call.say(QString("  Activity #%1:\n    ").arg(index) + found[index].replace("\n", "\n    "));
        }
    }
    return 0;
}

int changePermission(Call& call, const QString& verb)
{
    const QString package = call.shift();
    const QString permission = call.shift();
    App* app = call.machine.system.find(package);
    const QString heading = "\nException occurred while executing '" + verb + "':\njava.lang.";
    if (!app) {
        return call.fail(heading + "IllegalArgumentException: Unknown package: " + package, 255);
    }
    if (!permission.contains(".permission.")) {
        return call.fail(heading + "IllegalArgumentException: Unknown permission: " + permission, 255);
    }
    if (permission == u"android.permission.INTERNET") {
        return call.fail(heading + "SecurityException: Permission " + permission + " requested by " + package +
                             " is not a changeable permission type",
                         255);
    }
    if (!app->manifest().permissions.contains(permission)) {
        return call.fail(
            heading + "SecurityException: Package " + package + " has not requested permission " + permission, 255);
    }
    if (verb == u"revoke" && app->hasPermission(permission)) {
        call.machine.system.forceStop(*app);
    }
    app->setPermission(permission, verb == u"grant");
    return 0;
}

} // namespace

int packageManager(Call& call)
{
    Machine& machine = call.machine;
    const int user = call.takeOption("--user").value_or("0").toInt();
    const QString verb = call.shift();
    machine.spend(verb == u"clear" ? machine.costs().clear : machine.costs().query);
    const QString package = call.arguments.value(call.arguments.size() - 1);
    if (verb == u"list") {
        return listPackages(call);
    }
    if (verb == u"install") {
        return install(call);
    }
    if (verb.startsWith("install-")) {
        return installInParts(call, verb);
    }
    if (verb == u"resolve-activity" || verb == u"query-activities") {
        return findLaunchers(call, verb == u"query-activities");
    }
    // These act on the owner's copy of an app unless they are told otherwise.
    if (user != machine.user() && QStringList{"grant", "revoke", "clear"}.contains(verb)) {
        *call.out += verb == u"clear" ? "Success\n" : "";
        return 0;
    }
    if (verb == u"grant" || verb == u"revoke") {
        return changePermission(call, verb);
    }
    if (verb == u"path") {
        if (const App* app = machine.system.find(package)) {
            machine.disk.install(apkPath(package), machine.codeOf(*app).apk());
        }
        const bool known = machine.packages().contains(package);
        *call.out += known ? "package:" + apkPath(package).toUtf8() + '\n' : QByteArray();
        return known ? 0 : 1;
    }
    if (verb == u"uninstall") {
        const bool removed = machine.tools.erase(package) > 0;
        machine.resident = removed ? nullptr : machine.resident;
        call.say(removed ? "Success" : "Failure [DELETE_FAILED_INTERNAL_ERROR]");
        return removed ? 0 : 1;
    }
    if (verb != u"clear") {
        return call.fail("Unknown command: " + verb, 255);
    }
    App* app = machine.system.find(package);
    if (!app) {
        return call.fail("Failed");
    }
    machine.system.forceStop(*app);
    app->clearData();
    call.say("Success");
    return 0;
}

} // namespace atlas::virt

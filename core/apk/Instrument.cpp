#include "apk/Instrument.h"

#include "apk/AppFiles.h"
#include "apk/Prober.h"
#include "apk/Zip.h"
#include "base/Failure.h"
#include "base/Files.h"
#include "base/Text.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStandardPaths>

namespace atlas {
namespace {

/// As with Android's debug key, the password is no secret: the file's permissions protect it.
constexpr auto keyPassword = "droidatlas";

QString dexEntry(int number)
{
    return number == 1 ? QString("classes.dex") : QString("classes%1.dex").arg(number);
}

/// Android loads dex files up to the first number that is missing.
int dexCount(const Zip& apk)
{
    int count = 0;
    while (apk.has(dexEntry(count + 1))) {
        ++count;
    }
    return count;
}

void copyForWriting(const QString& from, const QString& to)
{
    QFile file(from);
    if (!file.copy(to) || !QFile::setPermissions(to, QFile::ReadOwner | QFile::WriteOwner)) {
        throw Failure(Failure::Kind::Blocked, tr("Cannot write %1: %2.").arg(to, file.errorString()));
    }
}

/// One key serves for good, so that a newly instrumented version updates the last without erasing its data.
QString signingKey()
{
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/droidatlas";
    QString path = folder + "/signing-key.p12";
    if (!QFile::exists(path)) {
        const Scratch scratch;
        const QString made = scratch.file("key.p12");
        runTool(Tool::Keytool,
                {"-genkeypair", "-keystore", made, "-storetype", "PKCS12", "-storepass", keyPassword, "-alias",
                 "droidatlas", "-dname", "CN=droidatlas", "-keyalg", "RSA", "-keysize", "2048", "-validity", "18000"},
                path);
        QFile::setPermissions(made, QFile::ReadOwner | QFile::WriteOwner);
        QDir().mkpath(folder);
        copyForWriting(made, path);
    }
    return path;
}

void alignAndSign(const QString& path, const QString& shownAs)
{
    const QString aligned = path + ".aligned";
    runTool(Tool::Zipalign, {"-p", "4", path, aligned}, shownAs);
    runTool(Tool::Apksigner,
            {"sign", "--ks", signingKey(), "--ks-pass", QString("pass:") + keyPassword, "--out", path, aligned},
            shownAs);
}

void probePart(Zip& apk, const QString& shownAs, Prober& prober)
{
    static const QRegularExpression signature(R"(^(META-INF/[^/]*\.(SF|RSA|DSA|EC)|stamp-cert-sha256)$)");
    if (apk.has(inventoryEntry)) {
        throw badInput(tr("%1 is already instrumented.").arg(shownAs), tr("Start from the original APK."));
    }
    for (int number = 1, count = dexCount(apk); number <= count; ++number) {
        const QString name = dexEntry(number);
        const QByteArray original = apk.read(name);
        try {
            const QByteArrayList probed = prober.probe(original);
            for (qsizetype index = 0; index < probed.size(); ++index) {
                apk.put(index == 0 ? name : dexEntry(dexCount(apk) + 1), probed[index]);
            }
        } catch (const Failure& failure) {
            throw Failure(failure.kind(), tr("Cannot instrument %1 in %2. %3").arg(name, shownAs, failure.message()));
        }
    }
    for (const QString& name : apk.names().filter(signature)) {
        apk.remove(name);
    }
}

void addRuntime(Zip& base, const Prober& prober, const Inventory& inventory)
{
    base.put(dexEntry(dexCount(base) + 1), prober.runtime());
    base.put(inventoryEntry, QJsonDocument(toJson(inventory)).toJson(QJsonDocument::Compact));
}

void checkOutput(const AppFiles& app, const QString& path, const QString& output)
{
    checkOutputPath(output, {path});
    if (app.parts().size() > 1 && !output.endsWith(".apks")) {
        throw badInput(tr("%1 is a split app, so the output holds several APKs.").arg(path),
                       tr("Give an output file that ends in .apks."));
    }
}

void checkProbed(const Instrumented& result, const QString& path)
{
    if (!result.inventory.methods.empty()) {
        return;
    }
    if (result.inventory.unwatchedMethods > 0) {
        throw badInput(tr("The dex files of %1 are full, and have no room for probes.").arg(path),
                       tr("Use a debug build, which keeps the app's code apart from its libraries."));
    }
    throw badInput(tr("%1 has no code in %2.").arg(path, result.probedPackages.join(", ")),
                   tr("Name the packages of its code with --include, or take them all with --include '*'."));
}

/// Returns the path of the result.
QString signAll(const AppFiles& app, const QStringList& copies, const Scratch& scratch)
{
    for (qsizetype index = 0; index < copies.size(); ++index) {
        alignAndSign(copies[index], app.parts()[index].shownAs);
    }
    if (copies.size() == 1) {
        return copies.first();
    }
    QString path = scratch.file("all.apks");
    Zip bundle(path, path, Zip::Access::Write);
    for (const QString& copy : copies) {
        bundle.putFile(QFileInfo(copy).fileName(), copy);
    }
    bundle.save();
    return path;
}

} // namespace

Instrumented instrument(const QString& path, const QString& output, const InstrumentOptions& options)
{
    const WallClock clock;
    const Duration start = clock.now();
    const AppFiles app(path);
    checkOutput(app, path, output);
    requireTools({Tool::Zipalign, Tool::Apksigner, Tool::Keytool});

    Instrumented result{app.manifest().package, ownPackages(app.manifest()) + options.includes};
    Prober prober(result.probedPackages, options.keywords);
    const Scratch scratch;
    QStringList copies;
    std::vector<Zip> apks;
    for (const AppFiles::Part& part : app.parts()) {
        copies << scratch.file(copies.isEmpty() ? "base.apk" : QString("split%1.apk").arg(copies.size()));
        copyForWriting(part.path, copies.last());
        probePart(apks.emplace_back(copies.last(), part.shownAs, Zip::Access::Write), part.shownAs, prober);
    }
    result.inventory = inventoryOf(app.manifest());
    result.inventory.methods = prober.inventory().methods;
    result.inventory.unwatchedMethods = prober.inventory().unwatchedMethods;
    checkProbed(result, path);
    addRuntime(apks.front(), prober, result.inventory);
    std::ranges::for_each(apks, &Zip::save);
    result.rewriting = clock.now() - start;

    writeFile(output, readFile(signAll(app, copies, scratch), 2 * apkSizeLimit));
    return result;
}

} // namespace atlas

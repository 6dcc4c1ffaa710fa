#include "apk/AppFiles.h"

#include "apk/Zip.h"
#include "base/Failure.h"
#include "base/Text.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace atlas {
namespace {

constexpr auto manifestEntry = "AndroidManifest.xml";
constexpr qsizetype splitCountLimit = 500;

/// aapt2 refuses a whole APK whose resource table is newer than itself, so it is shown the manifest alone.
AppManifest manifestIn(const Zip& apk, const QString& shownAs)
{
    const Scratch scratch;
    const QString path = scratch.file("manifest.apk");
    Zip alone(path, path, Zip::Access::Write);
    alone.put(manifestEntry, apk.read(manifestEntry));
    alone.save();
    const QString subject = tr("the manifest of %1").arg(shownAs);
    return parseManifest(runTool(Tool::Aapt2, {"dump", "xmltree", "--file", manifestEntry, path}, subject));
}

void appendStrings(const QString& dump, std::vector<AppString>& strings)
{
    static const QRegularExpression entry(
        R"re((?m)^ +(?:resource 0x\w+ (?<type>[^/\s]+)/(?<name>\S+))re"
        R"re(|\((?:en|en-rUS)?\) (?:\(styled string\) )?"(?<text>(?s:.*?))"(?: \S+:\d+,\d+)*)re"
        R"re((?=\n +(?:\(|resource |type )|\nPackage |\s*\z)))re");
    QString name;
    for (const auto& match : entry.globalMatch(dump)) {
        if (match.hasCaptured(u"type")) {
            name = match.capturedView(u"type") == u"string" ? match.captured(u"name") : QString();
        } else if (!name.isEmpty()) {
            if (strings.empty() || strings.back().name != name) {
                strings.push_back({name});
            }
            strings.back().text = match.captured(u"text").simplified();
        }
    }
}

} // namespace

AppFiles::AppFiles(const QString& path)
{
    if (QFileInfo(path).isDir()) {
        for (const QFileInfo& file : QDir(path).entryInfoList({"*.apk"}, QDir::Files)) {
            addPart(file.filePath(), file.filePath());
        }
    } else if (Zip(path, path).has(manifestEntry)) {
        addPart(path, path);
    } else {
        unpack(path);
    }
    if (m_parts.empty()) {
        throw badInput(tr("%1 holds neither an AndroidManifest.xml nor any APKs.").arg(path),
                       path.endsWith(".aab") ? tr("Make APKs from an app bundle with bundletool first.") : QString());
    }
    std::ranges::sort(m_parts, {}, [](const Part& part) { return part.manifest.split; });
    if (!manifest().split.isEmpty()) {
        throw badInput(
            tr("%1 has the split '%2' of %3, but not its base.").arg(path, manifest().split, manifest().package),
            tr("Give the folder or the .apks file that holds all of the app's APKs."));
    }
    const auto twin = std::ranges::adjacent_find(m_parts, [](const Part& one, const Part& next) {
        return one.manifest.split == next.manifest.split || one.manifest.package != next.manifest.package;
    });
    if (twin != m_parts.end()) {
        throw badInput(tr("%1 and %2 are not parts of one app.").arg(twin->shownAs, std::next(twin)->shownAs));
    }
}

void AppFiles::unpack(const QString& path)
{
    // Beside the splits, bundletool puts whole APKs for old devices, and numbered variants for new ones.
    static const QRegularExpression alternative(R"(^(standalones|instant)/|^splits/.*_\d\.apk$)");
    const Zip bundle(path, path);
    QStringList names = bundle.names();
    names.removeIf([](const QString& name) {
        return !name.endsWith(".apk") || name.contains(alternative) || name.startsWith("__MACOSX/");
    });
    qint64 total = 0;
    for (const QString& name : std::as_const(names)) {
        total += bundle.size(name);
    }
    if (names.size() > splitCountLimit || total > apkSizeLimit) {
        throw badInput(tr("%1 holds more than the limit of %2 APKs or %3 MB.")
                           .arg(path, QString::number(splitCountLimit), QString::number(apkSizeLimit >> 20)));
    }
    for (const QString& name : std::as_const(names)) {
        const QString copy = m_scratch.file(QString::number(m_parts.size()) + ".apk");
        bundle.extract(name, copy);
        addPart(copy, tr("%1 in %2").arg(name, path));
    }
}

void AppFiles::addPart(const QString& path, const QString& shownAs)
{
    static const QRegularExpression packageName(R"(\A[A-Za-z][\w.]*\z)");
    Part part{QFileInfo(path).absoluteFilePath(), shownAs, manifestIn(Zip(path, shownAs), shownAs)};
    if (!part.manifest.package.contains(packageName)) {
        throw badInput(tr("The manifest of %1 names no valid package.").arg(shownAs));
    }
    m_parts.push_back(std::move(part));
}

std::vector<AppString> AppFiles::strings() const
{
    std::vector<AppString> strings;
    for (const Part& part : m_parts) {
        const bool isConfiguration = part.manifest.split.contains("config.");
        if (!isConfiguration && Zip(part.path, part.shownAs).has("resources.arsc")) {
            appendStrings(runTool(Tool::Aapt2, {"dump", "resources", part.path}, part.shownAs), strings);
        }
    }
    return strings;
}

} // namespace atlas

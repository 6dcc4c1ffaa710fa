#include "apk/Manifest.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace atlas {
namespace {

// Android knows its attributes by number, and shrinkers drop their names.
constexpr auto nameAttribute = "0x01010003";
constexpr auto enabledAttribute = "0x0101000e";
constexpr auto launchModeAttribute = "0x0101001d";
constexpr auto targetActivityAttribute = "0x01010202";

struct ManifestElement {
    qsizetype indent = -1;
    QString tag;
    QHash<QString, QString> attributes;
    std::vector<ManifestElement> children;

    bool hasChild(QStringView childTag, QStringView name) const
    {
        return std::ranges::any_of(children, [&](const ManifestElement& child) {
            return child.tag == childTag && child.attributes[nameAttribute] == name;
        });
    }
};

ManifestElement readManifestTree(const QString& xmlTree)
{
    static const QRegularExpression element(R"(^( *)E: (\S+) \(line=)");
    static const QRegularExpression attribute(R"re(^ *A: ([^=(]*)(?:\((0x\w{8})\))?=(?|"([^"]*)"|(\S*)))re");
    constexpr std::size_t deepestOfInterest = 5; // manifest, application, activity, intent-filter, action
    ManifestElement root;
    std::vector<ManifestElement*> open{&root};
    for (const QString& line : xmlTree.split('\n')) {
        if (const auto start = element.match(line); start.hasMatch()) {
            while (open.back()->indent >= start.capturedLength(1) || open.size() > deepestOfInterest + 1) {
                open.pop_back();
            }
            open.push_back(
                &open.back()->children.emplace_back(ManifestElement{start.capturedLength(1), start.captured(2)}));
        } else if (const auto value = attribute.match(line); value.hasMatch()) {
            open.back()->attributes.insert(value.captured(value.hasCaptured(2) ? 2 : 1), value.captured(3));
        }
    }
    return root.children.empty() ? root : root.children.front();
}

QString qualifiedName(const QString& name, const QString& package)
{
    return name.startsWith('.') ? package + name : name.contains('.') ? name : package + '.' + name;
}

bool isOnHomeScreen(const ManifestElement& activity)
{
    return activity.attributes[enabledAttribute] != u"false" &&
           std::ranges::any_of(activity.children, [](const ManifestElement& filter) {
               return filter.hasChild(u"action", u"android.intent.action.MAIN") &&
                      (filter.hasChild(u"category", u"android.intent.category.LAUNCHER") ||
                       filter.hasChild(u"category", u"android.intent.category.LEANBACK_LAUNCHER"));
           });
}

void addActivity(const ManifestElement& element, AppManifest& manifest)
{
    const bool isAlias = element.tag == u"activity-alias";
    const QString name = qualifiedName(element.attributes[nameAttribute], manifest.package);
    const QString target =
        isAlias ? qualifiedName(element.attributes[targetActivityAttribute], manifest.package) : name;
    const auto known = std::ranges::find(manifest.activities, target, &DeclaredActivity::name);
    if (known == manifest.activities.end()) {
        const uint mode = element.attributes[launchModeAttribute].toUInt(nullptr, 0);
        manifest.activities.push_back({target, LaunchMode(mode < namesOf(LaunchMode{}).size() ? mode : 0)});
    } else if (isAlias) {
        known->aliases << name;
    }
    if (manifest.launcher.isEmpty() && isOnHomeScreen(element)) {
        manifest.launcher = target;
    }
}

} // namespace

AppManifest parseManifest(const QString& xmlTree)
{
    const ManifestElement root = readManifestTree(xmlTree);
    AppManifest manifest{.package = root.attributes["package"], .split = root.attributes["split"]};
    for (const ManifestElement& element : root.children) {
        if (element.tag.startsWith("uses-permission")) {
            manifest.permissions << element.attributes[nameAttribute];
        }
        for (const ManifestElement& component : element.children) {
            if (element.tag == u"application" && component.tag.startsWith("activity")) {
                addActivity(component, manifest);
            }
        }
    }
    manifest.permissions.removeDuplicates();
    return manifest;
}

} // namespace atlas

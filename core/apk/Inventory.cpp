#include "apk/Inventory.h"

#include "base/Hash.h"
#include "base/Names.h"

#include <QJsonArray>
#include <QJsonObject>

namespace atlas {

int Inventory::build() const
{
    Hash hash;
    for (const AppMethod& method : methods) {
        hash.add(method.className).add(method.name).add(method.descriptor);
    }
    return static_cast<int>(hash.value() % 1'000'000'000U);
}

Inventory inventoryOf(const AppManifest& manifest)
{
    return {.activities = manifest.activities,
            .package = manifest.package,
            .launcher = manifest.launcher,
            .permissions = manifest.permissions};
}

QJsonObject declarationsJson(const Inventory& inventory)
{
    QJsonArray activities;
    for (const DeclaredActivity& activity : inventory.activities) {
        activities << QJsonObject{{"name", activity.name},
                                  {"launchMode", nameOf(activity.launchMode)},
                                  {"aliases", QJsonArray::fromStringList(activity.aliases)}};
    }
    return {{"package", inventory.package},
            {"launcher", inventory.launcher},
            {"activities", activities},
            {"permissions", QJsonArray::fromStringList(inventory.permissions)}};
}

QJsonObject toJson(const Inventory& inventory)
{
    QJsonArray methods;
    for (const AppMethod& method : inventory.methods) {
        methods << QJsonArray{method.className,  method.name, method.descriptor,
                              method.sourceFile, method.line, QJsonArray::fromStringList(method.keywords)};
    }
    QJsonObject json = declarationsJson(inventory);
    json["methods"] = methods;
    json["unwatchedMethods"] = inventory.unwatchedMethods;
    return json;
}

Inventory inventoryFromJson(const QJsonObject& json)
{
    Inventory inventory{.unwatchedMethods = json["unwatchedMethods"].toInt(),
                        .package = json["package"].toString(),
                        .launcher = json["launcher"].toString(),
                        .permissions = json["permissions"].toVariant().toStringList()};
    for (const QJsonValue activity : json["activities"].toArray()) {
        inventory.activities.push_back(
            {activity["name"].toString(),
             fromName<LaunchMode>(activity["launchMode"].toString()).value_or(LaunchMode::Standard),
             activity["aliases"].toVariant().toStringList()});
    }
    for (const QJsonValue method : json["methods"].toArray()) {
        inventory.methods.push_back({method[0].toString(), method[1].toString(), method[2].toString(),
                                     method[3].toString(), method[4].toInt(), method[5].toVariant().toStringList()});
    }
    return inventory;
}

} // namespace atlas

#include "session/StoredJson.h"

#include "apk/Inventory.h"
#include "base/Failure.h"
#include "base/Text.h"
#include "domains/DictionaryFile.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace atlas {
namespace {

QByteArray compact(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

} // namespace

void refuseStoredName(const QString& name, const QString& source)
{
    throw badInput(tr("%1 is damaged: '%2' means nothing here.").arg(source, name));
}

QByteArray storedForm(const Setup& setup)
{
    QJsonArray verdicts;
    for (const Verdict& verdict : setup.verdicts) {
        verdicts.append(QJsonObject{{"kind", nameOf(verdict.kind)},
                                    {"view", static_cast<qint64>(verdict.view)},
                                    {"other", static_cast<qint64>(verdict.other)},
                                    {"name", verdict.name}});
    }
    return compact({{"package", setup.package},
                    {"demo", setup.demo},
                    {"physical", setup.physical},
                    {"simulated", setup.simulated},
                    {"typesUnicode", setup.typesUnicode},
                    {"strategy", nameOf(setup.strategy)},
                    {"identity", nameOf(setup.identity)},
                    {"similarity", setup.similarity},
                    {"order", nameOf(setup.order)},
                    {"strength", setup.strength},
                    {"seed", QString::number(setup.seed)},
                    {"mode", nameOf(setup.limits.mode)},
                    {"allowRisky", setup.limits.allowRisky},
                    {"reset", nameOf(setup.reset)},
                    {"dictionary", toJson(setup.dictionary)},
                    {"profile", toJson(setup.profile)},
                    {"verdicts", verdicts}});
}

Setup setupFromStored(const QByteArray& json, const QString& source)
{
    const QJsonObject object = QJsonDocument::fromJson(json).object();
    Setup setup{.package = object["package"].toString(),
                .demo = object["demo"].toString(),
                .physical = object["physical"].toBool(),
                .simulated = object["simulated"].toBool(),
                .typesUnicode = object["typesUnicode"].toBool(),
                .strategy = storedName<Strategy>(object["strategy"].toString(), source),
                .identity = storedName<IdentityRule>(object["identity"].toString(), source),
                .similarity = object["similarity"].toDouble(),
                .order = storedName<Order>(object["order"].toString(), source),
                .strength = object["strength"].toInt(),
                .seed = object["seed"].toString().toULongLong(),
                .limits = {storedName<Mode>(object["mode"].toString(), source), object["allowRisky"].toBool()},
                .reset = storedName<Reset>(object["reset"].toString(), source),
                .dictionary = dictionaryFromJson(object["dictionary"].toObject(), source),
                .profile = profileFromJson(object["profile"].toObject(), source)};
    for (const QJsonValue verdict : object["verdicts"].toArray()) {
        setup.verdicts.push_back({.kind = storedName<Verdict::Kind>(verdict["kind"].toString(), source),
                                  .view = ViewId(verdict["view"].toInteger()),
                                  .other = ViewId(verdict["other"].toInteger()),
                                  .name = verdict["name"].toString()});
    }
    return setup;
}

QByteArray storedForm(const Obstacles& obstacles)
{
    QJsonArray unreachable;
    for (const ViewId view : obstacles.unreachable) {
        unreachable.append(static_cast<qint64>(view));
    }
    return compact({{"unreachable", unreachable}, {"login", obstacles.login}});
}

Obstacles obstaclesFromStored(const QByteArray& json)
{
    const QJsonObject object = QJsonDocument::fromJson(json).object();
    Obstacles obstacles{.login = object["login"].toString()};
    for (const QJsonValue view : object["unreachable"].toArray()) {
        obstacles.unreachable.push_back(ViewId(view.toInteger()));
    }
    return obstacles;
}

QByteArray storedForm(const Inventory& inventory)
{
    return qCompress(compact(toJson(inventory)));
}

std::shared_ptr<const Inventory> inventoryFromStored(const QByteArray& bytes)
{
    if (bytes.isEmpty()) {
        return nullptr;
    }
    return std::make_shared<const Inventory>(inventoryFromJson(QJsonDocument::fromJson(qUncompress(bytes)).object()));
}

QByteArray storedForm(const Crash& crash)
{
    return compact({{"kind", nameOf(crash.kind)},
                    {"process", crash.process},
                    {"exception", crash.exception},
                    {"rootCause", crash.rootCause},
                    {"message", crash.message},
                    {"appFrame", crash.appFrame},
                    {"stack", crash.stack}});
}

Crash crashFromStored(const QByteArray& json, const QString& source)
{
    const QJsonObject object = QJsonDocument::fromJson(json).object();
    return {.kind = storedName<CrashKind>(object["kind"].toString(), source),
            .process = object["process"].toString(),
            .exception = object["exception"].toString(),
            .rootCause = object["rootCause"].toString(),
            .message = object["message"].toString(),
            .appFrame = object["appFrame"].toString(),
            .stack = object["stack"].toString()};
}

} // namespace atlas

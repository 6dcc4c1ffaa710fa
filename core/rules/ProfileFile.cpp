#include "rules/Profile.h"

#include "base/Files.h"
#include "base/StrictJson.h"
#include "base/Text.h"
#include "rules/Forms.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace atlas {
namespace {

constexpr auto profileFormat = "droidatlas-profile";
constexpr int highestStrength = 6;

constexpr std::array<std::pair<const char*, QString Selector::*>, 5> selectorFields{{
    {"resourceId", &Selector::resourceId},
    {"label", &Selector::label},
    {"key", &Selector::key},
    {"activity", &Selector::activity},
    {"screen", &Selector::screen},
}};

Selector readSelector(const StrictJson& json)
{
    QStringList names;
    for (const auto& [name, field] : selectorFields) {
        names << name;
    }
    json.allowOnly(names);
    Selector selector;
    for (const auto& [name, field] : selectorFields) {
        if (json[name].exists()) {
            selector.*field = json[name].requiredText();
        }
    }
    if (selector == Selector()) {
        throw json.fault(tr("It names nothing."), tr("Use one of: %1.").arg(names.join(", ")));
    }
    return selector;
}

Selector readWidgetSelector(const StrictJson& json)
{
    Selector selector = readSelector(json);
    if (selector.resourceId.isEmpty() && selector.label.isEmpty() && selector.key.isEmpty()) {
        throw json.fault(tr("It names a place but no widget."), tr("Add a resourceId, a label or a key."));
    }
    return selector;
}

/// Which one of `names` the object has.
QString soleMember(const StrictJson& json, const QStringList& names)
{
    QStringList present = names;
    present.removeIf([&](const QString& name) { return !json[name].exists(); });
    if (present.size() != 1) {
        throw json.fault(tr("It must have exactly one of: %1.").arg(names.join(", ")));
    }
    return present.first();
}

Entry readEntry(const StrictJson& json)
{
    if (soleMember(json, {"value", "secret"}) == "value") {
        return {.value = json["value"].text()};
    }
    static const QRegularExpression variableName(R"(\A[A-Za-z_]\w*\z)");
    if (!variableName.match(json["secret"].text()).hasMatch()) {
        throw json["secret"].fault(tr("It must be the name of an environment variable, such as SHOP_PASSWORD."));
    }
    return {.secret = json["secret"].text()};
}

bool namesSecretField(const Selector& selector)
{
    Input field;
    field.locator.resourceId = selector.resourceId.isEmpty() ? selector.key : selector.resourceId;
    field.clues.label = selector.label;
    return isCredential(builtInDomain(field));
}

LoginStep readLoginStep(const StrictJson& json)
{
    const QStringList kinds = allNames<LoginStep::Kind>();
    json.allowOnly(kinds + QStringList{"value", "secret"});
    const QString kind = soleMember(json, kinds);
    LoginStep step{*fromName<LoginStep::Kind>(kind)};
    step.target = step.kind == LoginStep::Kind::Ask ? readSelector(json[kind]) : readWidgetSelector(json[kind]);
    if (step.kind != LoginStep::Kind::Set) {
        json.allowOnly({kind});
        return step;
    }
    step.entry = readEntry(json);
    if (!step.entry.value.isEmpty() && namesSecretField(step.target)) {
        throw json["value"].fault(tr("A password, PIN or code written here would be copied into sessions and scripts."),
                                  tr("Write \"secret\": \"NAME\" instead, and set the environment variable NAME."));
    }
    return step;
}

Pin readPin(const StrictJson& json)
{
    json.allowOnly({"field", "value", "secret"});
    return {readWidgetSelector(json["field"]), readEntry(json)};
}

DomainChoice readDomainChoice(const StrictJson& json)
{
    json.allowOnly({"field", "domain"});
    return {readWidgetSelector(json["field"]), json["domain"].requiredText()};
}

Rule readRule(const StrictJson& json)
{
    json.allowOnly({"allow", "deny"});
    const QString verdict = soleMember(json, {"allow", "deny"});
    return {verdict == "allow", readSelector(json[verdict])};
}

ScreenSampling readScreenSampling(const StrictJson& json)
{
    json.allowOnly({"screen", "strength", "constraints"});
    return {json["screen"].requiredText(), json["strength"].integer(1, highestStrength, 0), json["constraints"].text()};
}

template <typename Item>
std::vector<Item> readItems(const StrictJson& json, Item (*read)(const StrictJson&))
{
    std::vector<Item> items;
    for (const StrictJson& each : json.items()) {
        items.push_back(read(each));
    }
    return items;
}

QJsonObject written(const Selector& selector)
{
    QJsonObject json;
    for (const auto& [name, field] : selectorFields) {
        if (!(selector.*field).isEmpty()) {
            json[name] = selector.*field;
        }
    }
    return json;
}

QJsonObject written(const Entry& entry)
{
    return entry.secret.isEmpty() ? QJsonObject{{"value", entry.value}} : QJsonObject{{"secret", entry.secret}};
}

QJsonObject written(const LoginStep& step)
{
    QJsonObject json = step.kind == LoginStep::Kind::Set ? written(step.entry) : QJsonObject();
    json[nameOf(step.kind)] = written(step.target);
    return json;
}

QJsonObject written(const Pin& pin)
{
    QJsonObject json = written(pin.entry);
    json["field"] = written(pin.target);
    return json;
}

QJsonObject written(const DomainChoice& choice)
{
    return {{"field", written(choice.target)}, {"domain", choice.domain}};
}

QJsonObject written(const Rule& rule)
{
    return {{rule.allow ? "allow" : "deny", written(rule.target)}};
}

QJsonObject written(const ScreenSampling& sampling)
{
    QJsonObject json{{"screen", sampling.screen}, {"constraints", sampling.constraints}};
    if (sampling.strength != 0) {
        json["strength"] = sampling.strength;
    }
    return json;
}

template <typename Item>
QJsonArray writtenItems(const std::vector<Item>& items)
{
    QJsonArray json;
    for (const Item& item : items) {
        json << written(item);
    }
    return json;
}

} // namespace

Profile profileFromJson(const QJsonObject& json, const QString& source)
{
    const StrictJson file(json, source, profileFormat,
                          {"login", "pins", "domains", "rules", "screens", "resetCommand"});
    Profile profile;
    profile.login = readItems(file["login"], readLoginStep);
    profile.pins = readItems(file["pins"], readPin);
    profile.domains = readItems(file["domains"], readDomainChoice);
    profile.rules = readItems(file["rules"], readRule);
    profile.screens = readItems(file["screens"], readScreenSampling);
    profile.resetCommand = file["resetCommand"].texts();
    return profile;
}

QJsonObject toJson(const Profile& profile)
{
    QJsonObject json = StrictJson::header(profileFormat);
    json["login"] = writtenItems(profile.login);
    json["pins"] = writtenItems(profile.pins);
    json["domains"] = writtenItems(profile.domains);
    json["rules"] = writtenItems(profile.rules);
    json["screens"] = writtenItems(profile.screens);
    json["resetCommand"] = QJsonArray::fromStringList(profile.resetCommand);
    return json;
}

Profile readProfile(const QString& path)
{
    return profileFromJson(readJsonObject(path), path);
}

void writeProfile(const Profile& profile, const QString& path)
{
    // Reading it back first keeps a faulty rule or a literal password off the disk.
    const QJsonObject json = toJson(profile);
    profileFromJson(json, path);
    writeFile(path, QJsonDocument(json).toJson());
}

} // namespace atlas

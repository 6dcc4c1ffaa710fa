#include "workbench/DictionaryEdits.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace atlas {
namespace {

QJsonArray missingFrom(const QStringList& others, QStringList words)
{
    words.removeIf([&](const QString& word) { return others.contains(word); });
    return QJsonArray::fromStringList(words);
}

QStringList wordsIn(const QJsonValue& array)
{
    return array.toVariant().toStringList();
}

template <typename Named>
QStringList namesIn(const std::vector<Named>& items)
{
    QStringList names;
    for (const Named& item : items) {
        names << item.name;
    }
    return names;
}

QJsonObject domainEdits(const Domain& before, const Domain& after)
{
    QJsonArray classes;
    for (int position = 0; const ValueClass& each : after.classes) {
        if (std::ranges::find(before.classes, each) == before.classes.end()) {
            classes << QJsonObject{{"name", each.name},
                                   {"position", position},
                                   {"valid", each.valid},
                                   {"values", QJsonArray::fromStringList(each.values)}};
        }
        ++position;
    }
    return {{"name", after.name},
            {"keywords", missingFrom(before.keywords, after.keywords)},
            {"deletedKeywords", missingFrom(after.keywords, before.keywords)},
            {"classes", classes},
            {"deletedClasses", missingFrom(namesIn(after.classes), namesIn(before.classes))}};
}

void editDomain(Domain& domain, const QJsonObject& edits)
{
    const QStringList deletedKeywords = wordsIn(edits["deletedKeywords"]);
    domain.keywords.removeIf([&](const QString& keyword) { return deletedKeywords.contains(keyword); });
    domain.keywords << wordsIn(edits["keywords"]);
    domain.keywords.removeDuplicates();

    const QStringList deletedClasses = wordsIn(edits["deletedClasses"]);
    std::erase_if(domain.classes, [&](const ValueClass& each) { return deletedClasses.contains(each.name); });
    for (const auto& item : edits["classes"].toArray()) {
        const QJsonObject entry = item.toObject();
        const ValueClass edited{entry["name"].toString(), entry["valid"].toBool(), wordsIn(entry["values"])};
        std::erase_if(domain.classes, [&](const ValueClass& each) { return each.name == edited.name; });
        const int position = std::clamp(entry["position"].toInt(), 0, static_cast<int>(domain.classes.size()));
        domain.classes.insert(domain.classes.begin() + position, edited);
    }
}

} // namespace

QJsonObject editsBetween(const Dictionary& before, const Dictionary& after)
{
    QJsonArray domains;
    for (int position = 0; const Domain& domain : after.domains) {
        const Domain* old = before.find(domain.name);
        if (old == nullptr || *old != domain) {
            QJsonObject edits = domainEdits(old == nullptr ? Domain{} : *old, domain);
            edits["position"] = position;
            domains << edits;
        }
        ++position;
    }
    return {{"domains", domains}, {"deletedDomains", missingFrom(namesIn(after.domains), namesIn(before.domains))}};
}

Dictionary withEdits(Dictionary dictionary, const QJsonObject& edits)
{
    auto& domains = dictionary.domains;
    const QStringList deleted = wordsIn(edits["deletedDomains"]);
    std::erase_if(domains, [&](const Domain& domain) { return deleted.contains(domain.name); });
    for (const auto& item : edits["domains"].toArray()) {
        const QJsonObject entry = item.toObject();
        const QString name = entry["name"].toString();
        auto domain = std::ranges::find(domains, name, &Domain::name);
        if (domain == domains.end()) {
            const int position = std::clamp(entry["position"].toInt(), 0, static_cast<int>(domains.size()));
            domain = domains.insert(domains.begin() + position, {.name = name});
        }
        editDomain(*domain, entry);
    }
    std::erase_if(domains, [](const Domain& domain) { return domain.classes.empty(); });
    return dictionary;
}

} // namespace atlas

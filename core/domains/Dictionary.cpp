#include "domains/Dictionary.h"

#include "base/Text.h"
#include "domains/Values.h"

#include <algorithm>

namespace atlas {
namespace {

template <typename List>
auto findNamed(List& list, QStringView name)
{
    return std::ranges::find_if(list,
                                [&](const auto& each) { return name.compare(each.name, Qt::CaseInsensitive) == 0; });
}

void addToDomain(Domain& domain, const Domain& additions)
{
    domain.keywords << additions.keywords;
    domain.keywords.removeDuplicates();
    for (const ValueClass& valueClass : additions.classes) {
        if (const auto same = findNamed(domain.classes, valueClass.name); same != domain.classes.end()) {
            *same = valueClass;
        } else {
            domain.classes.push_back(valueClass);
        }
    }
}

/// What names and keywords have in common. Control characters come from a terminal's colours or a padded export.
QString wordingFault(const QString& text)
{
    constexpr int longest = 200;
    if (text.size() > longest) {
        return tr("A name or keyword is longer than the limit of %1 characters.").arg(longest);
    }
    if (std::ranges::any_of(text, [](QChar each) { return each.category() == QChar::Other_Control; })) {
        return tr("'%1' holds a control character.").arg(text);
    }
    return {};
}

template <typename List, typename Check>
QString firstFault(const List& list, Check check)
{
    for (const auto& each : list) {
        if (QString fault = check(each); !fault.isEmpty()) {
            return fault;
        }
    }
    return {};
}

} // namespace

const Domain* Dictionary::find(QStringView name) const
{
    const auto found = findNamed(domains, name);
    return found == domains.end() ? nullptr : &*found;
}

Dictionary overlay(Dictionary base, const Dictionary& top)
{
    for (const Domain& domain : top.domains) {
        if (const auto same = findNamed(base.domains, domain.name); same != base.domains.end()) {
            addToDomain(*same, domain);
        } else {
            base.domains.push_back(domain);
        }
    }
    return base;
}

Dictionary sorted(Dictionary dictionary)
{
    std::ranges::sort(dictionary.domains, std::less(), &Domain::name);
    for (Domain& domain : dictionary.domains) {
        domain.keywords.sort();
        std::ranges::sort(domain.classes, std::less(), &ValueClass::name);
        for (ValueClass& valueClass : domain.classes) {
            valueClass.values.sort();
        }
    }
    return dictionary;
}

QString nameFault(const QString& name, const QStringList& taken)
{
    if (name.trimmed().isEmpty()) {
        return tr("The name is empty.");
    }
    if (taken.contains(name.trimmed(), Qt::CaseInsensitive)) {
        return tr("The name '%1' is used twice.").arg(name.trimmed());
    }
    return wordingFault(name.trimmed());
}

QString keywordFault(const QString& keyword)
{
    if (std::ranges::none_of(keyword, [](QChar each) { return each.isLetterOrNumber(); })) {
        return tr("The keyword '%1' has no letter or digit, so it would match nothing.").arg(keyword);
    }
    if (keyword.contains(u'|')) {
        return tr("The keyword '%1' holds a '|', which parts keywords.").arg(keyword);
    }
    return wordingFault(keyword);
}

QString classFault(const ValueClass& valueClass)
{
    if (valueClass.values.isEmpty()) {
        return tr("The class '%1' has no value.").arg(valueClass.name);
    }
    return firstFault(valueClass.values, valueFault);
}

QString domainFault(const Domain& domain)
{
    QStringList names;
    const auto namedClassFault = [&](const ValueClass& valueClass) {
        const QString fault = nameFault(valueClass.name, names);
        names << valueClass.name;
        return fault.isEmpty() ? classFault(valueClass) : fault;
    };
    for (const QString& fault :
         {firstFault(domain.keywords, keywordFault), firstFault(domain.classes, namedClassFault)}) {
        if (!fault.isEmpty()) {
            return fault;
        }
    }
    if (std::ranges::none_of(domain.classes, &ValueClass::valid) && builtInDictionary().find(domain.name) == nullptr) {
        return tr("The domain '%1' has no valid class.").arg(domain.name);
    }
    return {};
}

} // namespace atlas

#pragma once

#include <QStringList>

#include <vector>

namespace atlas {

/// Values that an app is expected to treat alike.
struct ValueClass {
    QString name;
    bool valid = true;
    /// Each a literal, a range "LOW..HIGH", or text with "{unique}" in it, which is new every time.
    QStringList values;

    bool operator==(const ValueClass&) const = default;
};

struct Domain {
    QString name;
    QStringList keywords;
    std::vector<ValueClass> classes; ///< The first valid one is the likeliest to be accepted.

    bool operator==(const Domain&) const = default;
};

struct Dictionary {
    std::vector<Domain> domains;

    /// Null when there is none of that name. Letter case does not count in the names of domains and classes.
    const Domain* find(QStringView name) const;

    bool operator==(const Dictionary&) const = default;
};

inline constexpr QStringView fallbackDomain = u"free-text";

const Dictionary& builtInDictionary();

/// Adds `top`'s domains, keywords and classes to `base`. A class of the same name is replaced.
Dictionary overlay(Dictionary base, const Dictionary& top);

/// With domains, keywords, classes and values in alphabetical order, so that two dictionaries can be compared.
Dictionary sorted(Dictionary dictionary);

// Each of these gives the reason why something cannot be in a dictionary, as a sentence, or nothing when it can.

/// For a new or renamed domain or class. `taken` holds the names of the others.
QString nameFault(const QString& name, const QStringList& taken);
QString keywordFault(const QString& keyword);
QString classFault(const ValueClass& valueClass);

/// Covers its keywords and classes. A domain needs a valid class, unless it adds to a built-in one.
QString domainFault(const Domain& domain);

} // namespace atlas

#pragma once

#include <QStringList>

#include <vector>

namespace atlas {

/// Values that an app is expected to treat alike.
struct ValueClass {
    QString name;
    bool valid = true;
    QStringList
        values; ///< Each a literal, a range "LOW..HIGH", or text with "{unique}" in it, which is new every time.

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

    /// Null when there is none of that name.
    const Domain* find(QStringView name) const;

    bool operator==(const Dictionary&) const = default;
};

inline constexpr QStringView fallbackDomain = u"free-text";

const Dictionary& builtInDictionary();

/// Adds `top`'s domains, keywords and classes to `base`. A class of the same name is replaced.
Dictionary overlay(Dictionary base, const Dictionary& top);

} // namespace atlas

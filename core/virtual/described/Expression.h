#pragma once

#include <QStringList>

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>

namespace atlas::virt {

/// Inputs and variables are numbered, and each holds text. Numbers and "true" and "false" are read from that.
using Slot = int;

/// A condition or a value in a described app. The default one is empty: it holds, and its value is "".
class Expression {
public:
    /// Gives a name's slot, or throws.
    using Resolver = std::function<Slot(const QString&)>;
    using Lookup = std::function<QString(Slot)>;
    struct Term;

    Expression() = default;

    /// Both throw BadInput, which says what is wrong but not in which file.
    static Expression parse(const QString& source, const Resolver& resolve);
    static Expression parseTemplate(const QString& source, const Resolver& resolve); ///< "Total: {qty * 3}"

    bool empty() const { return !m_root; }
    const QString& source() const { return m_source; }
    QString value(const Lookup& lookup) const;
    bool holds(const Lookup& lookup) const;
    std::set<Slot> reads() const;

    /// The values that it accepts for each slot, if it is nothing but `a == 'x' and b in ['y', 'z']` and so on.
    std::optional<std::map<Slot, QStringList>> asOptionTests() const;

private:
    QString m_source;
    std::shared_ptr<const Term> m_root;
};

QString truthText(bool value);
bool isTrue(const QString& value);

} // namespace atlas::virt

#include "sampling/Constraints.h"

#include "base/Numbers.h"
#include "base/Text.h"
#include "sampling/Contradiction.h"
#include "sampling/Formula.h"
#include "sampling/Scanner.h"

#include <algorithm>
#include <functional>
#include <set>
#include <variant>

namespace atlas {
namespace {

/// `*` stands for any text, and `?` for one character.
bool isLike(QStringView text, QStringView pattern)
{
    qsizetype inPattern = 0;
    qsizetype afterStar = -1;
    qsizetype starEnd = 0;
    for (qsizetype inText = 0; inText < text.size();) {
        const QChar wanted = inPattern < pattern.size() ? pattern[inPattern] : QChar();
        if (wanted == u'*') {
            afterStar = ++inPattern;
            starEnd = inText;
        } else if (!wanted.isNull() && (wanted == u'?' || wanted.toCaseFolded() == text[inText].toCaseFolded())) {
            ++inPattern;
            ++inText;
        } else if (afterStar >= 0) {
            inPattern = afterStar;
            inText = ++starEnd;
        } else {
            return false;
        }
    }
    return pattern.sliced(inPattern).count(u'*') == pattern.size() - inPattern;
}

class ConstraintParser {
public:
    ConstraintParser(Scanner& scanner, std::span<const NamedFactor> factors) : m_scanner(scanner), m_factors(factors)
    {
        for (const NamedFactor& factor : factors) {
            m_sizes.push_back(static_cast<int>(factor.values.size()));
            const bool isNumeric =
                std::ranges::all_of(factor.values, [](const QString& value) { return toNumber(value).has_value(); });
            std::vector<Value>& values = m_values.emplace_back();
            for (const QString& value : factor.values) {
                values.push_back(isNumeric ? Value(*toNumber(value)) : Value(value.toCaseFolded()));
            }
        }
    }

    /// Reads one constraint.
    std::vector<Term> forbiddenByNext()
    {
        const Proposition constraint = m_scanner.take(u"IF") ? conditional() : predicate();
        m_scanner.expect(u";");
        if (auto terms = constraint.fails.terms(m_sizes, m_stepsLeft)) {
            return std::move(*terms);
        }
        throw tooManyCases();
    }

private:
    using Value = std::variant<double, QString>; ///< Text is case-folded.
    using Relation = std::function<bool(const Value&, const Value&)>;

    static constexpr int nestingLimit = 200;

    Failure tooManyCases() const
    {
        return m_scanner.fault(tr("The constraints up to here have too many cases."),
                               tr("Split the longest into simpler ones."));
    }

    /// A test is tried on every value of its factor, so a short text can stand for much work.
    void spend(qint64 comparisons)
    {
        constexpr int overhead = 40;
        m_comparisonsLeft -= comparisons + overhead;
        if (m_comparisonsLeft < 0) {
            throw tooManyCases();
        }
    }

    Proposition conditional()
    {
        Proposition premise = predicate();
        m_scanner.expect(u"THEN");
        Proposition then = predicate();
        Proposition otherwise = m_scanner.take(u"ELSE") ? predicate() : Proposition::all({});
        return Proposition::byCases(
            {{std::move(premise.holds), std::move(then)}, {std::move(premise.fails), std::move(otherwise)}});
    }

    Proposition predicate()
    {
        std::vector<Proposition> alternatives;
        do {
            std::vector<Proposition> clauses;
            do {
                clauses.push_back(clause());
            } while (m_scanner.take(u"AND"));
            alternatives.push_back(Proposition::all(std::move(clauses)));
        } while (m_scanner.take(u"OR"));
        return Proposition::any(std::move(alternatives));
    }

    Proposition clause()
    {
        if (++m_depth > nestingLimit) {
            throw m_scanner.fault(tr("The constraint is nested more than %1 deep.").arg(nestingLimit));
        }
        Proposition condition;
        if (m_scanner.take(u"NOT")) {
            condition = clause().negated();
        } else if (m_scanner.take(u"(")) {
            condition = predicate();
            m_scanner.expect(u")");
        } else if (m_scanner.take(u"IsNegative")) {
            condition = isNegative();
        } else if (m_scanner.take(u"IsPositive")) {
            condition = isNegative().negated();
        } else if (const auto name = m_scanner.takeBetween(u'[', u']')) {
            condition = test(factorNamed(*name));
        } else {
            throw m_scanner.expected(tr("a name in [brackets]"));
        }
        --m_depth;
        return condition;
    }

    /// With no name in its parentheses, it asks about any factor.
    Proposition isNegative()
    {
        const auto name = m_scanner.takeBetween(u'(', u')');
        if (!name) {
            throw m_scanner.expected("'('");
        }
        const int only = name->trimmed().isEmpty() ? -1 : factorNamed(*name);
        std::vector<Proposition> alternatives;
        for (int factor = 0; factor < std::ssize(m_factors); ++factor) {
            if (only < 0 || factor == only) {
                spend(m_sizes[factor]);
                Literal literal{factor, m_factors[factor].invalid};
                std::ranges::sort(literal.values);
                alternatives.push_back(Proposition::of(literal, m_sizes));
            }
        }
        return Proposition::any(std::move(alternatives));
    }

    Proposition test(int factor)
    {
        const bool isNegated = m_scanner.take(u"NOT");
        Proposition condition;
        if (m_scanner.take(u"IN")) {
            condition = membership(factor);
        } else if (m_scanner.take(u"LIKE")) {
            if (isNumeric(factor)) {
                throw m_scanner.fault(tr("LIKE is for text, and '%1' holds numbers.").arg(m_factors[factor].name));
            }
            condition = comparison(factor, [this](const Value& text, const Value& pattern) {
                spend(std::get<QString>(text).size() * std::get<QString>(pattern).size() / 16);
                return isLike(std::get<QString>(text), std::get<QString>(pattern));
            });
        } else if (isNegated) {
            throw m_scanner.expected(tr("IN or LIKE"));
        } else {
            condition = comparison(factor, relation());
        }
        return isNegated ? std::move(condition).negated() : std::move(condition);
    }

    Relation relation()
    {
        const std::pair<QStringView, Relation> relations[] = {{u"<>", std::not_equal_to{}},  {u"<=", std::less_equal{}},
                                                              {u">=", std::greater_equal{}}, {u"=", std::equal_to{}},
                                                              {u"<", std::less{}},           {u">", std::greater{}}};
        for (const auto& [symbol, holds] : relations) {
            if (m_scanner.take(symbol)) {
                return holds;
            }
        }
        throw m_scanner.expected(tr("=, <>, <, <=, >, >=, IN or LIKE"));
    }

    Proposition membership(int factor)
    {
        m_scanner.expect(u"{");
        std::set<Value> members;
        do {
            members.insert(constantFor(factor));
        } while (m_scanner.take(u","));
        m_scanner.expect(u"}");
        return valuesWhere(factor, [&](const Value& value) { return members.contains(value); });
    }

    Proposition comparison(int factor, const Relation& holds)
    {
        const auto against = [&](const Value& right) {
            return valuesWhere(factor, [&](const Value& left) { return holds(left, right); });
        };
        const auto name = m_scanner.takeBetween(u'[', u']');
        if (!name) {
            return against(constantFor(factor));
        }
        const int other = factorNamed(*name);
        if (isNumeric(factor) != isNumeric(other)) {
            throw m_scanner.fault(tr("'%1' and '%2' cannot be compared: only one of them holds numbers.")
                                      .arg(m_factors[factor].name, *name));
        }
        std::vector<std::pair<Formula, Proposition>> cases;
        cases.reserve(m_sizes[other]);
        for (int value = 0; value < m_sizes[other]; ++value) {
            cases.emplace_back(Formula{Formula::Kind::Literal, {other, {value}}}, against(m_values[other][value]));
        }
        return Proposition::byCases(cases);
    }

    Value constantFor(int factor)
    {
        const QString& name = m_factors[factor].name;
        if (const auto text = m_scanner.takeBetween(u'"', u'"')) {
            if (isNumeric(factor)) {
                throw m_scanner.fault(tr("'%1' holds numbers, and is compared with text.").arg(name),
                                      tr("Remove the quotes."));
            }
            return text->toCaseFolded();
        }
        const auto number = m_scanner.takeNumber();
        if (!number) {
            throw m_scanner.expected(tr("a number, or text in \"quotes\""));
        }
        if (!isNumeric(factor)) {
            throw m_scanner.fault(tr("'%1' holds text, and is compared with a number.").arg(name),
                                  tr("Put the number in quotes."));
        }
        return *number;
    }

    Proposition valuesWhere(int factor, const std::function<bool(const Value&)>& holds)
    {
        spend(m_sizes[factor]);
        Literal literal{factor, {}};
        for (int value = 0; value < m_sizes[factor]; ++value) {
            if (holds(m_values[factor][value])) {
                literal.values.push_back(value);
            }
        }
        return Proposition::of(literal, m_sizes);
    }

    int factorNamed(const QString& name)
    {
        spend(std::ssize(m_factors) / 16);
        const int factor = findFactor(m_factors, name);
        if (factor < 0) {
            throw m_scanner.fault(tr("Nothing is named '%1'.").arg(name));
        }
        return factor;
    }

    bool isNumeric(int factor) const
    {
        return m_sizes[factor] > 0 && std::holds_alternative<double>(m_values[factor].front());
    }

    Scanner& m_scanner;
    std::span<const NamedFactor> m_factors;
    std::vector<int> m_sizes;
    std::vector<std::vector<Value>> m_values;
    int m_depth = 0;
    qint64 m_comparisonsLeft = 20'000'000;
    int m_stepsLeft = 20'000'000; ///< For all the constraints together: a second or two.
};

} // namespace

std::vector<Term> parseConstraints(const QString& text, std::span<const NamedFactor> factors, const QString& source)
{
    Scanner scanner(text, source);
    ConstraintParser parser(scanner, factors);
    std::vector<std::vector<Term>> constraints;
    std::vector<int> lines;
    while (!scanner.atEnd()) {
        lines.push_back(scanner.line());
        constraints.push_back(parser.forbiddenByNext());
    }

    std::vector<Factor> plain;
    for (const NamedFactor& factor : factors) {
        plain.push_back({static_cast<int>(factor.values.size()), factor.invalid});
    }
    QStringList culprits;
    for (const int index : findContradiction(plain, constraints)) {
        culprits << QString::number(lines[index]);
    }
    if (culprits.size() == 1) {
        throw badLine(source, culprits.front().toInt(), tr("No row satisfies this constraint."));
    }
    if (!culprits.isEmpty()) {
        throw badInput(tr("%1: The constraints on lines %2 contradict each other.").arg(source, culprits.join(", ")),
                       tr("Remove or loosen one of them."));
    }

    std::vector<Term> forbidden;
    for (std::vector<Term>& terms : constraints) {
        std::ranges::move(terms, std::back_inserter(forbidden));
    }
    return forbidden;
}

int findFactor(std::span<const NamedFactor> factors, QStringView name)
{
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        const auto found = std::ranges::find_if(
            factors, [&](const NamedFactor& factor) { return name.trimmed().compare(factor.name, sensitivity) == 0; });
        if (found != factors.end()) {
            return static_cast<int>(found - factors.begin());
        }
    }
    return -1;
}

} // namespace atlas

#include "virtual/described/Expression.h"

#include "base/Failure.h"
#include "base/Numbers.h"
#include "base/Text.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace atlas::virt {

struct Expression::Term {
    enum class Kind { Literal, Variable, Join, Or, And, Not, In, Compare, Arithmetic, Length, Matches };

    Kind kind = Kind::Literal;
    QString text; ///< A literal, or an operator's symbol.
    std::vector<Term> operands;
    Slot slot = -1;
    std::optional<QRegularExpression> pattern;
};

namespace {

using Term = Expression::Term;

constexpr qsizetype longestValue = 100'000;

class ExpressionParser {
public:
    ExpressionParser(const QString& source, const Expression::Resolver& resolve) : m_resolve(resolve)
    {
        constexpr int longest = 2000;
        if (source.size() > longest) {
            throw badInput(tr("An expression may have at most %n character(s).", nullptr, longest));
        }
        static const QRegularExpression token(R"('[^']*'|[\p{L}\d_.]+|[=!<>]=|\S)");
        for (auto matches = token.globalMatch(source); matches.hasNext();) {
            m_tokens << matches.next().captured();
        }
    }

    Term whole()
    {
        Term term = disjunction();
        if (m_next < m_tokens.size()) {
            throw unexpected();
        }
        return term;
    }

private:
    Failure unexpected() const
    {
        return badInput(m_next < m_tokens.size() ? tr("'%1' is not expected there.").arg(m_tokens[m_next])
                                                 : tr("The expression ends too soon."));
    }

    bool accept(QStringView token)
    {
        const bool found = m_next < m_tokens.size() && m_tokens[m_next] == token;
        m_next += found ? 1 : 0;
        return found;
    }

    void expect(QStringView token)
    {
        if (!accept(token)) {
            throw unexpected();
        }
    }

    Term chain(Term::Kind kind, std::initializer_list<QStringView> symbols, Term (ExpressionParser::*operand)())
    {
        Term left = (this->*operand)();
        while (std::ranges::any_of(symbols, [&](QStringView symbol) { return accept(symbol); })) {
            Term both{kind, m_tokens[m_next - 1]};
            both.operands.push_back(std::move(left));
            both.operands.push_back((this->*operand)());
            left = std::move(both);
        }
        return left;
    }

    Term disjunction() { return chain(Term::Kind::Or, {u"or"}, &ExpressionParser::conjunction); }
    Term conjunction() { return chain(Term::Kind::And, {u"and"}, &ExpressionParser::negation); }
    Term negation() { return accept(u"not") ? Term{Term::Kind::Not, {}, {negation()}} : membership(); }
    Term sum() { return chain(Term::Kind::Arithmetic, {u"+", u"-"}, &ExpressionParser::product); }
    Term product() { return chain(Term::Kind::Arithmetic, {u"*", u"/", u"%"}, &ExpressionParser::atom); }

    Term membership()
    {
        Term left = chain(Term::Kind::Compare, {u"==", u"!=", u"<", u"<=", u">", u">="}, &ExpressionParser::sum);
        if (!accept(u"in")) {
            return left;
        }
        Term test{Term::Kind::In, {}, {std::move(left)}};
        expect(u"[");
        do {
            test.operands.push_back(nested());
        } while (accept(u","));
        expect(u"]");
        return test;
    }

    Term nested()
    {
        constexpr int deepest = 32;
        if (++m_depth > deepest) {
            throw badInput(tr("Brackets may be nested at most %n deep.", nullptr, deepest));
        }
        Term term = disjunction();
        --m_depth;
        return term;
    }

    Term atom()
    {
        if (accept(u"(")) {
            Term inner = nested();
            expect(u")");
            return inner;
        }
        if (accept(u"-")) {
            return {Term::Kind::Arithmetic, "-", {{Term::Kind::Literal, "0"}, atom()}};
        }
        const QString token = m_tokens.value(m_next);
        if (token.size() > 1 && token.startsWith('\'')) {
            ++m_next;
            return {Term::Kind::Literal, token.mid(1, token.size() - 2)};
        }
        if (token.isEmpty() || !token.front().isLetterOrNumber()) {
            throw unexpected();
        }
        ++m_next;
        if (toNumber(token) || token == u"true" || token == u"false") {
            return {Term::Kind::Literal, token};
        }
        return accept(u"(") ? call(token) : Term{.kind = Term::Kind::Variable, .slot = m_resolve(token)};
    }

    Term call(const QString& name)
    {
        static const std::map<QString, QString> formats{{"email", R"([^@\s]+@[^@\s.]+(\.[^@\s.]+)+)"},
                                                        {"phone", R"(\+?[\d ()-]{7,20})"},
                                                        {"integer", R"(-?\d+)"},
                                                        {"number", R"(-?\d+(\.\d+)?)"},
                                                        {"blank", R"(\s*)"}};
        Term term{name == u"len" ? Term::Kind::Length : Term::Kind::Matches, {}, {nested()}};
        if (name == u"matches") {
            expect(u",");
            const Term pattern = atom();
            term.pattern.emplace(pattern.text);
            if (pattern.kind != Term::Kind::Literal || !term.pattern->isValid()) {
                throw badInput(tr("matches() needs a regular expression in single quotes."));
            }
        } else if (formats.contains(name)) {
            term.pattern.emplace(QRegularExpression::anchoredPattern(formats.at(name)));
        } else if (name != u"len") {
            throw badInput(tr("There is no function '%1'.").arg(name));
        }
        expect(u")");
        return term;
    }

    const Expression::Resolver& m_resolve;
    QStringList m_tokens;
    qsizetype m_next = 0;
    int m_depth = 0;
};

bool compareValues(const QString& left, const QString& symbol, const QString& right)
{
    if (symbol == u"==" || symbol == u"!=") {
        return (left == right) == (symbol == u"==");
    }
    const auto first = toNumber(left);
    const auto second = toNumber(right);
    if (!first || !second) {
        return false;
    }
    return *first == *second ? symbol.endsWith('=') : (*first < *second) == symbol.startsWith('<');
}

QString calculate(double left, QChar symbol, double right)
{
    const std::map<QChar, double> results{{'+', left + right},
                                          {'-', left - right},
                                          {'*', left * right},
                                          {'/', right == 0 ? 0 : left / right},
                                          {'%', right == 0 ? 0 : std::fmod(left, right)}};
    const double result = results.at(symbol);
    return QString::number(result, 'f', result == std::floor(result) ? 0 : 2);
}

QString evaluate(const Term& term, const Expression::Lookup& lookup)
{
    const auto operand = [&](std::size_t index) { return evaluate(term.operands[index], lookup); };
    switch (term.kind) {
    case Term::Kind::Literal:
        return term.text;
    case Term::Kind::Variable:
        return lookup(term.slot);
    case Term::Kind::Or:
        return truthText(isTrue(operand(0)) || isTrue(operand(1)));
    case Term::Kind::And:
        return truthText(isTrue(operand(0)) && isTrue(operand(1)));
    case Term::Kind::Not:
        return truthText(!isTrue(operand(0)));
    case Term::Kind::In:
        return truthText(
            std::any_of(term.operands.begin() + 1, term.operands.end(),
                        [&, value = operand(0)](const Term& option) { return evaluate(option, lookup) == value; }));
    case Term::Kind::Compare:
        return truthText(compareValues(operand(0), term.text, operand(1)));
    case Term::Kind::Arithmetic:
        return calculate(toNumber(operand(0)).value_or(0), term.text.front(), toNumber(operand(1)).value_or(0));
    case Term::Kind::Length:
        return QString::number(operand(0).size());
    case Term::Kind::Matches:
        return truthText(term.pattern->match(operand(0)).hasMatch());
    case Term::Kind::Join:
        break;
    }
    QString joined;
    for (const Term& part : term.operands) {
        joined += evaluate(part, lookup).left(longestValue - joined.size());
    }
    return joined;
}

void collectSlots(const Term& term, std::set<Slot>& found)
{
    if (term.kind == Term::Kind::Variable) {
        found.insert(term.slot);
    }
    for (const Term& operand : term.operands) {
        collectSlots(operand, found);
    }
}

bool collectOptionTests(const Term& term, std::map<Slot, QStringList>& tests)
{
    if (term.kind == Term::Kind::And) {
        return collectOptionTests(term.operands[0], tests) && collectOptionTests(term.operands[1], tests);
    }
    const bool membership = term.kind == Term::Kind::In || (term.kind == Term::Kind::Compare && term.text == u"==");
    if (!membership || term.operands[0].kind != Term::Kind::Variable || tests.contains(term.operands[0].slot)) {
        return false;
    }
    return std::all_of(term.operands.begin() + 1, term.operands.end(), [&](const Term& option) {
        tests[term.operands[0].slot] << option.text;
        return option.kind == Term::Kind::Literal;
    });
}

} // namespace

Expression Expression::parse(const QString& source, const Resolver& resolve)
{
    Expression expression;
    expression.m_source = source;
    expression.m_root = std::make_shared<Term>(ExpressionParser(source, resolve).whole());
    return expression;
}

Expression Expression::parseTemplate(const QString& source, const Resolver& resolve)
{
    if (source.size() > longestValue) {
        throw badInput(tr("A value is longer than the limit of %1 characters.").arg(longestValue));
    }
    Term joined{Term::Kind::Join};
    for (qsizetype at = 0; at < source.size();) {
        const qsizetype open = source.indexOf('{', at);
        joined.operands.push_back({Term::Kind::Literal, source.mid(at, open < 0 ? -1 : open - at)});
        if (open < 0) {
            break;
        }
        at = source.indexOf('}', open) + 1;
        if (at == 0) {
            throw badInput(tr("A '{' is never closed."));
        }
        joined.operands.push_back(ExpressionParser(source.mid(open + 1, at - open - 2), resolve).whole());
    }
    Expression expression;
    expression.m_source = source;
    expression.m_root = source.isEmpty() ? nullptr : std::make_shared<Term>(std::move(joined));
    return expression;
}

QString Expression::value(const Lookup& lookup) const
{
    return m_root ? evaluate(*m_root, lookup) : QString();
}

bool Expression::holds(const Lookup& lookup) const
{
    return !m_root || isTrue(evaluate(*m_root, lookup));
}

std::set<Slot> Expression::reads() const
{
    std::set<Slot> found;
    if (m_root) {
        collectSlots(*m_root, found);
    }
    return found;
}

std::optional<std::map<Slot, QStringList>> Expression::asOptionTests() const
{
    std::map<Slot, QStringList> tests;
    return !m_root || collectOptionTests(*m_root, tests) ? std::optional(tests) : std::nullopt;
}

QString truthText(bool value)
{
    return value ? QStringLiteral("true") : QStringLiteral("false");
}

bool isTrue(const QString& value)
{
    return !value.isEmpty() && value != u"false" && value != u"0";
}

} // namespace atlas::virt

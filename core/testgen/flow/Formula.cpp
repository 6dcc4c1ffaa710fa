#include "testgen/flow/Formula.h"

#include <QRegularExpression>

#include <cmath>

namespace atlas {
namespace {

using Operator = std::function<double(double, double)>;

class FormulaParser {
public:
    FormulaParser(const QString& text, const QStringList& variables) : m_variables(variables)
    {
        static const QRegularExpression token(R"re("[^"]*"|\d+(?:\.\d+)?|\w+|[<>=!]=|&&|\|\||\S)re",
                                              QRegularExpression::UseUnicodePropertiesOption);
        for (auto match = token.globalMatch(text); match.hasNext();) {
            m_tokens << match.next().captured();
        }
    }

    DiagramFormula parse()
    {
        constexpr qsizetype mostTokens = 300;
        const DiagramFormula formula = m_tokens.size() > mostTokens ? nullptr : binary(0);
        return m_tokens.isEmpty() && !m_failed ? formula : nullptr;
    }

private:
    static constexpr std::size_t comparisons = 2;

    static const std::vector<std::map<QString, Operator>>& levels()
    {
        static const std::vector<std::map<QString, Operator>> all{
            {{"or", std::logical_or()}, {"||", std::logical_or()}},
            {{"and", std::logical_and()}, {"&&", std::logical_and()}},
            {{"==", std::equal_to()},
             {"=", std::equal_to()},
             {"!=", std::not_equal_to()},
             {"<", std::less()},
             {"<=", std::less_equal()},
             {">", std::greater()},
             {">=", std::greater_equal()}},
            {{"+", std::plus()}, {"-", std::minus()}},
            {{"*", std::multiplies()},
             {"/", std::divides()},
             {"%", [](double a, double b) { return std::fmod(a, b); }}},
            {{"^", [](double a, double b) { return std::pow(a, b); }}}};
        return all;
    }

    static DiagramFormula applied(const DiagramFormula& operand, double (*function)(double))
    {
        return [=](const DiagramValues& values) { return function(numberOf(operand(values))); };
    }

    bool take(const QString& token)
    {
        const bool found = m_tokens.value(0) == token;
        m_tokens.remove(0, found ? 1 : 0);
        return found;
    }

    DiagramFormula binary(std::size_t level)
    {
        if (level == levels().size()) {
            return operand();
        }
        if (level == comparisons && (take("not") || take("!"))) {
            return applied(binary(level), [](double truth) { return truth == 0 ? 1.0 : 0.0; });
        }
        DiagramFormula left = binary(level + 1);
        for (int count = 0; levels()[level].contains(m_tokens.value(0)); ++count) {
            m_failed |= level == comparisons && count > 0; // "1 < x < 5" would not mean what it says.
            const Operator apply = levels()[level].at(m_tokens.takeFirst());
            left = [left, apply, right = binary(level + 1)](const DiagramValues& values) {
                const DiagramValue first = left(values);
                const DiagramValue second = right(values);
                const bool areTexts = std::holds_alternative<QString>(first) && std::holds_alternative<QString>(second);
                return areTexts ? apply(std::get<QString>(first).compare(std::get<QString>(second)), 0)
                                : apply(numberOf(first), numberOf(second));
            };
        }
        return left;
    }

    DiagramFormula operand()
    {
        if (take("-")) {
            return applied(binary(levels().size() - 1), [](double number) { return -number; });
        }
        if (take("sqrt")) {
            return applied(operand(), [](double number) { return std::sqrt(number); });
        }
        if (take("abs")) {
            return applied(operand(), [](double number) { return std::abs(number); });
        }
        if (take("(")) {
            DiagramFormula inner = binary(0);
            m_failed |= !take(")");
            return inner;
        }
        const QString token = m_tokens.isEmpty() ? QString() : m_tokens.takeFirst();
        if (m_variables.contains(token)) {
            return [token](const DiagramValues& values) {
                return values.contains(token) ? values.at(token) : std::nan("");
            };
        }
        const bool isText = token.size() > 1 && token.startsWith('"');
        m_failed |= !isText && (token.isEmpty() || !token.front().isDigit());
        return [value = isText ? DiagramValue(token.mid(1).chopped(1)) : token.toDouble()](const DiagramValues&) {
            return value;
        };
    }

    const QStringList& m_variables;
    QStringList m_tokens;
    bool m_failed = false;
};

} // namespace

DiagramFormula parseDiagramFormula(const QString& text, const QStringList& variables)
{
    return FormulaParser(text, variables).parse();
}

double numberOf(const DiagramValue& value)
{
    return std::holds_alternative<double>(value) ? std::get<double>(value) : std::nan("");
}

} // namespace atlas

#include "virtual/phone/Disk.h"
#include "virtual/phone/ShellSyntax.h"

#include <QRegularExpression>

namespace atlas::virt {
namespace {

// Characters that have a meaning only when unquoted stand as these private-use ones until their step has run.
constexpr char16_t firstMarker = 0xF8F0;
constexpr QStringView markedCharacters = u" {,}*?";
constexpr QChar fieldBreak(firstMarker);
constexpr QChar openBrace(firstMarker + 1);
constexpr QChar braceComma(firstMarker + 2);
constexpr QChar closeBrace(firstMarker + 3);
constexpr QChar anyRun(firstMarker + 4);
constexpr QChar anyOne(firstMarker + 5);
constexpr QChar quotation(firstMarker + 6); ///< Keeps an empty field alive.

QString marked(QString text)
{
    for (qsizetype index = 1; index < markedCharacters.size(); ++index) {
        text.replace(markedCharacters[index], QChar(static_cast<char16_t>(firstMarker + index)));
    }
    return text;
}

QString unmarked(QString text)
{
    for (qsizetype index = 0; index < markedCharacters.size(); ++index) {
        text.replace(QChar(static_cast<char16_t>(firstMarker + index)), markedCharacters[index]);
    }
    return text.remove(quotation);
}

/// Sums and differences, which is what a counting loop needs.
QString shellArithmetic(const Expander& expander, const QString& formula)
{
    static const QRegularExpression term(R"(([+-]?)\s*\$?(\w+))");
    qint64 total = 0;
    for (auto terms = term.globalMatch(formula); terms.hasNext();) {
        const auto match = terms.next();
        const QString name = match.captured(2);
        const int value = (name.front().isDigit() ? name : expander.variable(name)).toInt();
        total += match.captured(1) == u"-" ? -qint64{value} : value;
    }
    return QString::number(total);
}

/// The value of the substitution at `at`, which is moved past it. Nothing, when there is none there.
std::optional<QString> substitution(const Expander& expander, const QString& word, qsizetype& at)
{
    static const QRegularExpression plain(R"(\G\$([A-Za-z_]\w*|[\d?$#!@*-]))");
    const QString unit = word.mid(at, skipShellUnit(word, at) - at);
    if (unit == u"$") {
        const auto match = plain.match(word, at);
        at += match.capturedLength();
        return match.hasMatch() ? std::optional(expander.variable(match.captured(1))) : std::nullopt;
    }
    at += unit.size();
    const QString inner = unit.mid(unit.startsWith('`') ? 1 : 2).chopped(1);
    if (unit.startsWith("${")) {
        const QString value = expander.variable(inner.section(":-", 0, 0));
        return value.isEmpty() ? expander.text(inner.section(":-", 1)) : value;
    }
    return unit.startsWith("$((") ? shellArithmetic(expander, inner) : expander.output(inner);
}

QString substituted(const Expander& expander, const QString& word, bool quoted, bool splits)
{
    static const QRegularExpression blanks("[ \t\n]+");
    QString result;
    for (qsizetype at = 0; at < word.size();) {
        const QChar first = word[at];
        if (auto value = first == u'$' || first == u'`' ? substitution(expander, word, at) : std::nullopt) {
            result += quoted || !splits ? *value : value->replace(blanks, fieldBreak);
            continue;
        }
        const qsizetype end = quoted && first != u'\\' ? at + 1 : skipShellUnit(word, at);
        const QString unit = word.mid(at, end - at);
        at = end;
        if (unit.size() == 1) {
            result += quoted ? unit : marked(unit);
        } else if (first != u'\\') {
            const QString inner = unit.mid(1).chopped(1);
            result += quotation + (first == u'"' ? substituted(expander, inner, true, false) : inner);
        } else if (unit[1] != u'\n') {
            result += quoted && !QStringView(u"$`\"\\").contains(unit[1]) ? unit : unit.mid(1);
        }
    }
    return result;
}

QStringList expandBraces(const QString& field, int depth = 0)
{
    const qsizetype close = field.indexOf(closeBrace);
    const qsizetype open = close < 0 ? -1 : field.lastIndexOf(openBrace, close);
    const QStringList choices = field.mid(open + 1, close - open - 1).split(braceComma);
    constexpr int mostGroups = 4;
    if (open < 0 || choices.size() < 2 || depth == mostGroups) {
        return {field};
    }
    QStringList all;
    for (const QString& choice : choices) {
        all << expandBraces(field.left(open) + choice + field.mid(close + 1), depth + 1);
    }
    return all;
}

QStringList expandFileNames(const Disk& disk, const QString& field)
{
    const QString folder = unmarked(field.left(field.lastIndexOf('/') + 1));
    QString name = field.section('/', -1).remove(quotation);
    QStringList found;
    if (name.contains(anyRun) || name.contains(anyOne)) {
        const QString pattern =
            QRegularExpression::escape(name).replace(QString('\\') + anyRun, ".*").replace(QString('\\') + anyOne, ".");
        for (const QString& entry :
             disk.list(folder).filter(QRegularExpression(QRegularExpression::anchoredPattern(pattern)))) {
            found << folder + entry;
        }
    }
    return found.isEmpty() ? QStringList{unmarked(field)} : found;
}

} // namespace

QStringList Expander::fields(const QString& word) const
{
    const bool home = word == u"~" || word.startsWith("~/");
    QStringList all;
    for (const QString& field :
         substituted(*this, home ? "$HOME" + word.mid(1) : word, false, true).split(fieldBreak, Qt::SkipEmptyParts)) {
        for (const QString& choice : expandBraces(field)) {
            all << expandFileNames(disk, choice);
        }
    }
    return all;
}

QString Expander::text(const QString& word) const
{
    return unmarked(substituted(*this, word, false, false));
}

} // namespace atlas::virt

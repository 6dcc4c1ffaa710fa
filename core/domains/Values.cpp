#include "domains/Values.h"

#include "base/Text.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace atlas {
namespace {

constexpr QStringView freshMark = u"{unique}";
constexpr int valueLengthLimit = 10'000;

/// Whether a person would take it for a range, sound or not.
bool looksLikeRange(const QString& value)
{
    static const QRegularExpression form(R"(\A\s*[-+−]?\d[\d.,]*\s*\.\.\s*[-+−]?\d[\d.,]*\s*\z)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    return value.contains(u"..") && form.match(value).hasMatch();
}

bool isEscapedRange(const QString& value)
{
    const auto* rest = std::ranges::find_if(value, [](QChar each) { return each != u'\\'; });
    return rest != value.begin() && looksLikeRange(value.mid(rest - value.begin()));
}

QString literalText(const QString& value)
{
    return isEscapedRange(value) ? value.mid(1) : value;
}

/// "1,500" is one and a half in Berlin and fifteen hundred in Boston.
bool hasAmbiguousComma(const QString& range)
{
    static const QRegularExpression thousands(R"((?<![\d,])[1-9]\d{0,2},\d{3}(?!\d))");
    return thousands.match(range).hasMatch();
}

bool standsFor(const QString& entry, const QString& value)
{
    if (const auto range = parseRange(entry)) {
        const auto number = parseNumber(value);
        return number && *number >= range->low && *number <= range->high &&
               (range->decimals > 0 || !value.contains(u'.'));
    }
    if (isFresh(entry) && entry != value) {
        QString pattern = QRegularExpression::escape(entry);
        pattern.replace(QRegularExpression::escape(freshMark), R"(\d+)");
        return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(value).hasMatch();
    }
    return literalText(entry) == value;
}

} // namespace

std::optional<NumberRange> parseRange(QStringView value)
{
    const auto dots = value.indexOf(u"..");
    if (dots < 0) {
        return std::nullopt;
    }
    NumberRange range;
    for (auto [text, bound] : {std::pair(value.first(dots), &range.low), {value.sliced(dots + 2), &range.high}}) {
        const auto number = parseNumber(text);
        // A double holds fifteen digits exactly.
        if (!number || std::ranges::count_if(text, [](QChar each) { return each.isDigit(); }) > 15) {
            return std::nullopt;
        }
        *bound = *number;
        if (const auto point = text.indexOf(u'.'); point >= 0) {
            range.decimals = std::max<int>(range.decimals, text.size() - point - 1);
        }
    }
    return range.low <= range.high ? std::optional(range) : std::nullopt;
}

std::optional<double> parseNumber(QStringView value)
{
    static const QRegularExpression plain(R"(\A[-+]?\d+(\.\d+)?\z)");
    bool fits = false;
    const double number = value.toDouble(&fits);
    return fits && plain.match(value.toString()).hasMatch() ? std::optional(number) : std::nullopt;
}

QString formatNumber(double number, int decimals)
{
    const QString text = QString::number(number, 'f', decimals);
    return text.startsWith(u'-') && text.toDouble() == 0 ? text.mid(1) : text;
}

QStringList representatives(const ValueClass& valueClass)
{
    QStringList values;
    for (const QString& value : valueClass.values) {
        if (const auto range = parseRange(value)) {
            for (const double number : {(range->low + range->high) / 2, range->low, range->high}) {
                values << formatNumber(number, range->decimals);
            }
        } else {
            values << literalText(value);
        }
    }
    values.removeDuplicates();
    return values;
}

bool isFresh(QStringView value)
{
    return value.contains(freshMark);
}

QString makeFresh(const QString& value, std::uint64_t serial)
{
    // A fixed width keeps the value on one side of any rule about length.
    const QString digits = QString::number(serial % 1'000'000).rightJustified(6, u'0');
    return QString(value).replace(freshMark.toString(), digits);
}

bool contains(const ValueClass& valueClass, const QString& value)
{
    return std::ranges::any_of(valueClass.values, [&](const QString& entry) { return standsFor(entry, value); });
}

QString tidyValue(const QString& value)
{
    if (!looksLikeRange(value) || hasAmbiguousComma(value)) {
        return value;
    }
    QString range = value.simplified().remove(u' ').replace(u',', u'.').replace(u'−', u'-');
    return parseRange(range) ? range : value;
}

QString valueFault(const QString& value)
{
    if (value.size() > valueLengthLimit) {
        return tr("A value is longer than the limit of %1 characters.").arg(valueLengthLimit);
    }
    if (!looksLikeRange(value) || parseRange(value)) {
        return {};
    }
    if (hasAmbiguousComma(value)) {
        return tr("In the range '%1' a comma may mark decimals or thousands. Write a point for decimals, and nothing "
                  "for thousands.")
            .arg(value);
    }
    return tr("'%1' is not a range from a lower number to a higher one, each of at most 15 digits. To type it as it "
              "stands, put a backslash in front.")
        .arg(value);
}

} // namespace atlas

#include "testgen/Dates.h"

#include <QLocale>
#include <QRegularExpression>
#include <QSet>

namespace atlas {
namespace {

struct CalendarWords {
    QSet<QString> sure;
    QSet<QString> besideANumber; ///< Short ones are also everyday words of other languages: "pay", "set", "out".
};

const CalendarWords& calendarWords()
{
    static const CalendarWords all = [] {
        CalendarWords words;
        for (int language = QLocale::C; language <= QLocale::LastLanguage; ++language) {
            const QLocale locale{QLocale::Language(language)};
            for (int number = 1; number <= 12; ++number) {
                for (const auto format : {QLocale::LongFormat, QLocale::ShortFormat}) {
                    for (QString name : {locale.monthName(number, format), locale.dayName(number, format)}) {
                        name = name.toLower().remove('.');
                        const bool isSure = language == QLocale::English || name.size() > 4;
                        (isSure ? words.sure : words.besideANumber) << name;
                    }
                }
            }
        }
        words.besideANumber.removeIf([](const QString& word) { return word.size() < 3; });
        return words;
    }();
    return all;
}

} // namespace

QString withoutCalendarWords(const QString& text)
{
    static const QRegularExpression word(R"([\p{L}\p{M}]+)");
    static const QRegularExpression endsInADay(R"((?<![\d.,])\d\d?[.,]?\s*(de )?$)");
    static const QRegularExpression beginsWithADay(R"(^[.,]?\s*(\d\d?|\d{4})(?![.,]?\d))");
    QString rest;
    qsizetype copied = 0;
    for (const auto& match : word.globalMatch(text)) {
        const QString name = match.captured().toLower();
        if (calendarWords().sure.contains(name) || (calendarWords().besideANumber.contains(name) &&
                                                    (text.first(match.capturedStart()).contains(endsInADay) ||
                                                     text.sliced(match.capturedEnd()).contains(beginsWithADay)))) {
            rest += text.sliced(copied, match.capturedStart() - copied) + u'…';
            copied = match.capturedEnd();
        }
    }
    return rest + text.sliced(copied);
}

bool tellsTheTime(const QString& text)
{
    static const QRegularExpression stamp(R"(\d[:/h]\d|\d+[-.]\d+[-.]\d|\d\s*[年月日時时]|^20[23]\d$)");
    return text.contains(stamp) || withoutCalendarWords(text) != text;
}

} // namespace atlas

#include "testgen/flow/Dates.h"

#include <QLocale>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace atlas {

bool tellsTheTime(const QString& text)
{
    static const QSet<QString> calendarWords = [] {
        QSet<QString> words;
        for (int language = QLocale::C; language <= QLocale::LastLanguage; ++language) {
            const QLocale locale{QLocale::Language(language)};
            for (int number = 1; number <= 12; ++number) {
                for (const auto format : {QLocale::LongFormat, QLocale::ShortFormat}) {
                    words << locale.monthName(number, format).toLower().remove('.')
                          << locale.dayName(number, format).toLower().remove('.');
                }
            }
        }
        // The shortest are also everyday words of other languages.
        words.removeIf([](const QString& word) { return word.size() < 3; });
        return words;
    }();
    static const QRegularExpression stamp(R"(\d[:/h]\d|\d+[-.]\d+[-.]\d|\d\s*[年月日時时])");
    static const QRegularExpression gaps(R"([^\p{L}\p{M}]+)");
    return text.contains(stamp) || std::ranges::any_of(text.toLower().split(gaps), [](const QString& word) {
               return calendarWords.contains(word);
           });
}

} // namespace atlas

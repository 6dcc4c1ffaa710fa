#include "screen/Vocabulary.h"

#include "base/Files.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <unordered_map>
#include <vector>

namespace atlas {
namespace {

constexpr qsizetype longestTextRead = 240;

struct Phrase {
    QString words;
    std::uint32_t meaningBit = 0;
    bool atStart = false;
    bool atEnd = false;
    bool stem = false;

    bool matches(QStringView text, qsizetype at) const
    {
        const qsizetype end = at + words.size();
        if ((atStart && at > 0) || !text.sliced(at).startsWith(words)) {
            return false;
        }
        return end == text.size() || (!atEnd && (stem || text[end] == u' ' || isIdeograph(words.back())));
    }
};

std::uint32_t openingOf(QStringView words)
{
    const bool single = words.size() < 2 || isIdeograph(words[0]);
    return (std::uint32_t{words[0].unicode()} << 16U) | (single ? 0U : words[1].unicode());
}

using PhrasesByOpening = std::unordered_map<std::uint32_t, std::vector<Phrase>>;

PhrasesByOpening loadPhrases()
{
    const QString path = ":/screen/vocabulary.json";
    const QJsonObject vocabulary = readJsonObject(path);
    PhrasesByOpening phrases;
    std::uint32_t bit = 1;
    for (const QString& meaning : allNames<Meaning>()) {
        for (const auto& language : vocabulary[meaning].toObject()) {
            for (const auto& entry : language.toArray()) {
                const QString written = entry.toString();
                const bool whole = written.startsWith(u'=');
                Phrase phrase{foldedWords(written), bit, whole || written.startsWith(u'^'), whole,
                              written.endsWith(u'*')};
                phrases[openingOf(phrase.words)].push_back(std::move(phrase));
            }
        }
        bit <<= 1U;
    }
    return phrases;
}

QString withoutQuotations(QStringView text)
{
    constexpr QStringView opening = u"\"“„«「《";
    constexpr QStringView closing = u"\"”“»」》";
    QString rest;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const qsizetype kind = opening.indexOf(text[at]);
        const qsizetype end = kind < 0 ? -1 : text.indexOf(closing[kind], at + 1);
        rest += end < 0 ? text[at] : u' ';
        at = std::max(at, end);
    }
    return rest;
}

/// Whether the digits from `start` to `end` number a thing, as in "Line 2" and "Step 2 of 3", and do not count one.
bool isOrdinal(QStringView text, qsizetype start, qsizetype end)
{
    const qsizetype before = start - (start > 0 && text[start - 1] == u' ' ? 2 : 1);
    if (end - start > 2 || before < 0 || !text[before].isLetter()) {
        return false;
    }
    const QStringView rest = text.sliced(end);
    return rest.isEmpty() || std::ranges::any_of(std::array{u" of ", u" de ", u" von ", u": ", u" *", u"步"},
                                                 [&](const char16_t* next) { return rest.startsWith(next); });
}

} // namespace

Meanings::Meanings(QStringView text)
{
    static const PhrasesByOpening phrases = loadPhrases();
    const QString words = foldedWords(text);
    for (qsizetype at = 0; at < words.size(); ++at) {
        if (at > 0 && words[at - 1] != u' ' && !isIdeograph(words[at])) {
            continue;
        }
        const auto found = phrases.find(openingOf(QStringView(words).sliced(at)));
        if (found == phrases.end()) {
            continue;
        }
        for (const Phrase& phrase : found->second) {
            m_bits |= phrase.matches(words, at) ? phrase.meaningBit : 0;
        }
    }
}

QString foldedWords(QStringView text)
{
    text = text.left(longestTextRead);
    QString decomposed;
    if (std::ranges::any_of(text, [](QChar character) { return character.unicode() > 0x7f; })) {
        decomposed = text.toString().normalized(QString::NormalizationForm_KD).replace(u'ı', u'i');
        text = decomposed;
    }
    QString words(text.size(), Qt::Uninitialized);
    QChar* const first = words.data();
    QChar* last = first;
    for (const QChar character : text) {
        if (character.isLetterOrNumber()) {
            *last++ = character.unicode() >= u'a' && character.unicode() <= u'z' ? character : character.toLower();
        } else if (last != first && last[-1] != u' ' && character != u'\'' && character != u'’' &&
                   !character.isMark()) {
            *last++ = u' ';
        }
    }
    words.truncate(last - first - (last != first && last[-1] == u' ' ? 1 : 0));
    return words;
}

QString wordsOfId(QStringView id)
{
    QString words;
    words.reserve(id.size() + 4);
    QChar previous = u' ';
    for (const QChar character : id) {
        const bool newWord =
            (character.isUpper() && previous.isLower()) || (character.isDigit() && previous.isLetter());
        if (newWord) {
            words += u' ';
        }
        previous = character.isLetterOrNumber() ? character : u' ';
        words += previous;
    }
    return std::move(words).simplified();
}

QString gistOf(QStringView text)
{
    QString steady = withoutQuotations(text.left(longestTextRead));
    for (qsizetype start = 0; start < steady.size(); ++start) {
        qsizetype end = start;
        while (end < steady.size() && steady[end].isDigit()) {
            ++end;
        }
        if (end > start && !isOrdinal(steady, start, end)) {
            std::fill(steady.begin() + start, steady.begin() + end, u'#');
        }
        start = end;
    }
    return foldedWords(steady);
}

bool hasDigit(QStringView text)
{
    return std::ranges::any_of(text, [](QChar character) { return character.isDigit(); });
}

bool hasLetter(QStringView text)
{
    return std::ranges::any_of(text, [](QChar character) { return character.isLetter(); });
}

} // namespace atlas

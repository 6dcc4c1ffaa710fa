#include "domains/Phrases.h"

#include "base/Files.h"

#include <QJsonObject>

#include <algorithm>

namespace atlas {
namespace {

/// Beyond this a text is prose, whose end says nothing about a widget.
constexpr int foldedLengthLimit = 400;
constexpr int shortestLoosePhrase = 6;

bool isUnspaced(QChar letter)
{
    const char16_t code = letter.unicode();
    const bool thai = code >= 0x0e00 && code < 0x0e80;
    const bool hangulJamo = code >= 0x1100 && code < 0x1200;
    return thai || hangulJamo || code >= 0x2e80;
}

/// A text's letters and digits without case or accents, and where its words part.
struct FoldedText {
    explicit FoldedText(const QString& text)
    {
        QString plain = text.left(foldedLengthLimit).normalized(QString::NormalizationForm_KD);
        plain.removeIf([](QChar each) { return each.unicode() >= 0x0300 && each.unicode() < 0x0370; });
        plain.replace(u'ß', "ss").replace(u'ı', u'i');
        QChar before = u' ';
        for (qsizetype index = 0; index < plain.size(); ++index) {
            const QChar letter = plain[index];
            if (isPart(letter)) {
                letters += letter.toCaseFolded();
                edges.push_back(startsWord(before, letter, index + 1 < plain.size() ? plain[index + 1] : u' '));
            }
            before = letter;
        }
        edges.push_back(true);
    }

    static bool isPart(QChar character) { return character.isLetterOrNumber() || character.isMark(); }

    static bool startsWord(QChar before, QChar letter, QChar after)
    {
        const bool camelHump = letter.isUpper() && (before.isLower() || after.isLower());
        return !isPart(before) || camelHump || before.isDigit() != letter.isDigit() || isUnspaced(before) ||
               isUnspaced(letter);
    }

    QString letters;
    std::vector<bool> edges; ///< Whether a word starts at each letter, and true for the end.
};

quint64 trieEdge(int state, QChar letter)
{
    return (quint64(state) << 16U) | letter.unicode();
}

void dropHiddenHits(std::vector<PhraseBook::Hit>& hits)
{
    const std::vector<PhraseBook::Hit> all = hits;
    std::erase_if(hits, [&](const PhraseBook::Hit& hit) {
        return std::ranges::any_of(all, [&](const PhraseBook::Hit& other) {
            return other.start <= hit.start && other.end >= hit.end && other.end - other.start > hit.end - hit.start;
        });
    });
}

} // namespace

void PhraseBook::add(const QStringList& phrases, int tag)
{
    for (const QString& text : phrases) {
        const bool weak = text.startsWith(u'~');
        const QStringView body = QStringView(text).mid(weak ? 1 : 0);
        int state = 0;
        for (const QChar letter : FoldedText(text).letters) {
            int& next = m_edges[trieEdge(state, letter)];
            if (next == 0) {
                next = static_cast<int>(m_edges.size());
            }
            state = next;
        }
        m_phrases[state].push_back(
            {tag, weak, body.startsWith(u'^'), body.endsWith(u'$'), body.startsWith(u'*'), body.endsWith(u'*')});
    }
}

std::vector<PhraseBook::Hit> PhraseBook::find(const QString& text, Fit fit) const
{
    const FoldedText folded(text);
    const int length = static_cast<int>(folded.letters.size());
    QString content = folded.letters; // Filler is overwritten with a digit.
    std::vector<std::pair<Hit, const Phrase*>> found;
    for (int start = 0; start < length; ++start) {
        int state = 0;
        for (int end = start + 1; end <= length; ++end) {
            state = m_edges.value(trieEdge(state, folded.letters[end - 1]));
            if (state == 0) {
                break;
            }
            const auto ending = m_phrases.constFind(state);
            if (ending == m_phrases.cend()) {
                continue;
            }
            const bool loose = fit == Fit::Loose && end - start >= shortestLoosePhrase;
            for (const Phrase& phrase : *ending) {
                if (!loose && !((folded.edges[start] || phrase.openStart) && (folded.edges[end] || phrase.openEnd))) {
                    continue;
                }
                if (phrase.tag == filler) {
                    std::fill(content.begin() + start, content.begin() + end, u'0');
                } else {
                    found.emplace_back(Hit{phrase.tag, start, end, phrase.weak}, &phrase);
                }
            }
        }
    }

    std::vector<Hit> hits;
    for (auto [hit, phrase] : found) {
        const auto isDigit = [](QChar each) { return each.isDigit(); };
        hit.opens = std::all_of(content.cbegin(), content.cbegin() + hit.start, isDigit);
        hit.closes = std::all_of(content.cbegin() + hit.end, content.cend(), isDigit);
        hit.anchored = phrase->atStart || phrase->atEnd;
        if ((hit.opens || !phrase->atStart) && (hit.closes || !phrase->atEnd)) {
            hits.push_back(hit);
        }
    }
    dropHiddenHits(hits);
    return hits;
}

QStringList splitPhrases(const QStringList& entries)
{
    QStringList phrases;
    for (const QString& part : entries.join(u'|').split(u'|')) {
        phrases << part.simplified();
    }
    phrases.removeAll(QString());
    return phrases;
}

QHash<QString, QStringList> readWordLists(const QString& path)
{
    const QJsonObject json = readJsonObject(path);
    QHash<QString, QStringList> lists;
    for (auto list = json.begin(); list != json.end(); ++list) {
        lists[list.key()] = splitPhrases(list->toVariant().toStringList());
    }
    return lists;
}

int wordCount(const QString& text)
{
    int halves = 0;
    QChar before = u' ';
    for (const QChar letter : text) {
        if (letter.isLetter()) {
            halves += isUnspaced(letter) ? 1 : (before.isLetter() ? 0 : 2);
        }
        before = letter;
    }
    return (halves + 1) / 2;
}

} // namespace atlas

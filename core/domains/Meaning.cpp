#include "domains/Meaning.h"

#include <QHash>
#include <QRegularExpression>
#include <QResource>

#include <algorithm>
#include <cmath>
#include <libstemmer.h>
#include <memory>
#include <numeric>

// The macro works only outside namespaces.
static void loadWordVectors()
{
    Q_INIT_RESOURCE(vectors);
}

namespace atlas {
namespace {

constexpr qsizetype mostWordsInCaption = 7;
constexpr qsizetype mostStemsInCaption = 3;
constexpr float closeSimilarity = 0.7F;

QByteArray stemOf(QByteArrayView word)
{
    thread_local const std::unique_ptr<sb_stemmer, void (*)(sb_stemmer*)> stemmer(sb_stemmer_new("english", nullptr),
                                                                                  sb_stemmer_delete);
    const auto* letters = reinterpret_cast<const sb_symbol*>(word.data());
    return reinterpret_cast<const char*>(sb_stemmer_stem(stemmer.get(), letters, static_cast<int>(word.size())));
}

class WordTable {
public:
    WordTable()
    {
        loadWordVectors();
        const QResource resource(":/vectors/english.bin");
        const auto bytes = QByteArray::fromRawData(reinterpret_cast<const char*>(resource.data()), resource.size());
        const qsizetype wordsEnd = bytes.indexOf('\n');
        const qsizetype stopWordsEnd = bytes.indexOf('\n', wordsEnd + 1);
        const auto* row = reinterpret_cast<const std::int8_t*>(resource.data()) + stopWordsEnd + 1;
        for (const QByteArray& word : bytes.first(wordsEnd).split(' ')) {
            m_rows.insert(word, row);
            row += std::tuple_size_v<WordVector>;
        }
        m_stopWords = bytes.first(stopWordsEnd).sliced(wordsEnd + 1).split(' ');
    }

    bool isStopWord(const QString& word) const
    {
        return word.size() == 1 ? word[0].unicode() < 0x80 : std::ranges::binary_search(m_stopWords, word.toUtf8());
    }

    /// A rare form, such as "surnames", takes its stem's vector.
    std::optional<WordVector> vectorOf(const QByteArray& word) const
    {
        const std::int8_t* row = m_rows.value(word, m_rows.value(stemOf(word)));
        if (row == nullptr) {
            return std::nullopt;
        }
        WordVector vector;
        std::copy_n(row, vector.size(), vector.begin());
        return vector;
    }

private:
    QHash<QByteArray, const std::int8_t*> m_rows;
    QByteArrayList m_stopWords;
};

WordVector ofLengthOne(WordVector vector)
{
    const float length = std::sqrt(dot(vector, vector));
    std::ranges::transform(vector, vector.begin(), [length](float part) { return part / length; });
    return vector;
}

} // namespace

float dot(const WordVector& left, const WordVector& right)
{
    return std::transform_reduce(left.begin(), left.end(), right.begin(), 0.0F);
}

void addTo(WordVector& sum, const WordVector& vector)
{
    std::ranges::transform(sum, vector, sum.begin(), std::plus());
}

std::optional<Gist> meaningOf(const QString& text)
{
    static const QRegularExpression betweenWords(R"((?:%[\d$.]*[a-z]|\P{L})+)");
    QStringList words = text.toLower().split(betweenWords, Qt::SkipEmptyParts);
    if (words.isEmpty() || words.size() > mostWordsInCaption) {
        return std::nullopt;
    }
    static const WordTable table;
    Gist meaning{};
    qsizetype first = words.size();
    qsizetype last = 0;
    for (qsizetype index = 0; index < words.size(); ++index) {
        if (table.isStopWord(words[index])) {
            continue;
        }
        const auto vector = table.vectorOf(words[index].toUtf8());
        if (!vector) {
            return std::nullopt;
        }
        addTo(meaning.vector, ofLengthOne(*vector));
        meaning.stems << QString::fromUtf8(stemOf(words[index].toUtf8()));
        first = std::min(first, index);
        last = index;
    }
    if (meaning.stems.isEmpty() || meaning.stems.size() > mostStemsInCaption) {
        return std::nullopt;
    }
    words = words.sliced(first, last - first + 1);
    if (words.size() > meaning.stems.size() + words.count("of") + words.count("or") + words.count("your")) {
        return std::nullopt;
    }
    meaning.phrase = words.join(' ');
    meaning.stems.sort();
    meaning.vector = ofLengthOne(meaning.vector);
    return meaning;
}

KeywordMeanings::KeywordMeanings(const Dictionary& dictionary)
{
    static const QRegularExpression plainWord("^[A-Za-z]{4,}$");
    for (const Domain& domain : dictionary.domains) {
        for (const QString& keyword : domain.keywords.filter(plainWord)) {
            if (const auto meaning = meaningOf(keyword)) {
                m_keywords.emplace_back(NearKeyword{domain.name, keyword}, meaning->vector);
            }
        }
    }
}

std::optional<NearKeyword> KeywordMeanings::nearest(const Gist& meaning) const
{
    std::optional<NearKeyword> nearest;
    float best = closeSimilarity;
    for (const auto& [keyword, vector] : m_keywords) {
        if (const float similarity = dot(meaning.vector, vector); similarity > best) {
            best = similarity;
            nearest = keyword;
        }
    }
    return nearest;
}

} // namespace atlas

#pragma once

#include "domains/Dictionary.h"

#include <array>
#include <optional>

namespace atlas {

using WordVector = std::array<float, 300>;

float dot(const WordVector& left, const WordVector& right);
void addTo(WordVector& sum, const WordVector& vector);

/// What a short English text means.
struct Gist {
    QString phrase;    ///< In lower case, without the stop words at its ends.
    QStringList stems; ///< Sorted, and without stop words.
    WordVector vector; ///< Of length 1, so that `dot` gives the cosine similarity.
};

/// Nothing for a text that is more of a sentence than a caption, or that has a word which is not common English.
/// The word vectors are indexed on first use.
std::optional<Gist> meaningOf(const QString& text);

struct NearKeyword {
    QString domain;
    QString keyword;
};

/// What a dictionary's keywords mean. Only plain single words take part: a phrase is close to each of its words, and a
/// word with marks is one that misleads when alone.
class KeywordMeanings {
public:
    explicit KeywordMeanings(const Dictionary& dictionary);

    /// The keyword that is closest to `meaning`, if any is close.
    std::optional<NearKeyword> nearest(const Gist& meaning) const;

private:
    std::vector<std::pair<NearKeyword, WordVector>> m_keywords;
};

} // namespace atlas

#pragma once

#include <QHash>
#include <QStringList>

#include <vector>

namespace atlas {

/// Finds many phrases in a text at once. Letter case, accents, spaces and punctuation do not count, so "user name"
/// finds "Username" and "et_userName". A phrase must start and end at the edge of a word; in Chinese, Japanese, Korean
/// and Thai every character is a word. In a phrase:
///
///     word*  *word     the word may go on, or may have begun
///     ^word  word$     only filler and digits may come before, or after
///     ~word            the hit is marked as weak
class PhraseBook {
public:
    struct Hit {
        int tag = 0;
        int start = 0; ///< In letters of the folded text.
        int end = 0;
        bool weak = false;
        bool anchored = false; ///< The phrase has ^ or $.
        bool opens = false;    ///< Only filler comes before it.
        bool closes = false;   ///< Only filler comes after it.
    };

    enum class Fit {
        Words,
        Loose, ///< Long phrases are found inside words too, as ids need: "amountdue".
    };

    /// The tag of words that carry no meaning: "please", "your", "btn".
    static constexpr int filler = -1;

    void add(const QStringList& phrases, int tag);

    /// In order of position. A hit inside a longer one is left out, so "e-mail address" hides "address".
    std::vector<Hit> find(const QString& text, Fit fit = Fit::Words) const;

private:
    struct Phrase {
        int tag = 0;
        bool weak = false;
        bool atStart = false;
        bool atEnd = false;
        bool openStart = false;
        bool openEnd = false;
    };

    QHash<quint64, int> m_edges; ///< A trie: from a state and a letter to the next state.
    QHash<int, std::vector<Phrase>> m_phrases;
};

/// Splits each entry at "|", trims the parts and drops empty ones.
QStringList splitPhrases(const QStringList& entries);

/// A resource that maps names to lists of phrases.
QHash<QString, QStringList> readWordLists(const QString& path);

/// How long a text is to read, in words; two Chinese characters count as one.
int wordCount(const QString& text);

} // namespace atlas

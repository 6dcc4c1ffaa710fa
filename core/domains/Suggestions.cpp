#include "domains/Suggestions.h"

#include "domains/Clustering.h"
#include "domains/Matcher.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace atlas {
namespace {

constexpr float sameDomainSimilarity = 0.7F;
constexpr std::size_t mostClusteredPhrases = 4000;

struct SharedPhrase {
    Gist meaning;
    std::set<int> apps;
    bool isPrompt = false;
};

bool isFromLibrary(const AppString& string)
{
    static const QRegularExpression prefix(
        "^(abc|androidx|call_notification|com_facebook|common_google|common_signin|exo|fcm|m3c?|material|mr|mtrl)_");
    return string.name.contains(prefix);
}

bool looksLikePrompt(const AppString& string)
{
    static const QRegularExpression name("(?i)hint|placeholder|prompt|(^|_)(field|input|enter)(_|$)");
    static const QRegularExpression text("(?i)^(please )?(enter|type|your) ");
    return string.name.contains(name) || string.text.contains(text);
}

/// Strings with the same stems are one phrase. Prompts come first, and then what most apps share.
std::vector<SharedPhrase> phrasesOf(const std::vector<std::vector<AppString>>& apps)
{
    QMap<QString, SharedPhrase> byStems;
    for (int app = 0; app < std::ssize(apps); ++app) {
        for (const AppString& string : apps[app]) {
            if (const auto meaning = isFromLibrary(string) ? std::nullopt : meaningOf(string.text)) {
                SharedPhrase& phrase = byStems[meaning->stems.join(' ')];
                if (phrase.apps.empty() || meaning->phrase.size() < phrase.meaning.phrase.size()) {
                    phrase.meaning = *meaning;
                }
                phrase.apps.insert(app);
                phrase.isPrompt |= looksLikePrompt(string);
            }
        }
    }
    std::vector<SharedPhrase> phrases(byStems.begin(), byStems.end());
    std::ranges::stable_sort(phrases, std::greater(),
                             [](const SharedPhrase& phrase) { return std::pair(phrase.isPrompt, phrase.apps.size()); });
    return phrases;
}

Suggestion suggestionFor(const VectorCluster& cluster, const std::vector<SharedPhrase>& phrases,
                         const DomainMatcher& matcher)
{
    Suggestion suggestion{.similarity = cluster.similarity, .silhouette = cluster.silhouette};
    std::set<int> apps;
    for (const int member : cluster.members) {
        const SharedPhrase& phrase = phrases[member];
        Input field;
        field.clues.placeholder = phrase.meaning.phrase;
        (matcher.matchFirstKeyword(field).fellBack ? suggestion.keywords : suggestion.known) << phrase.meaning.phrase;
        suggestion.prompts += phrase.isPrompt ? 1 : 0;
        apps.insert(phrase.apps.begin(), phrase.apps.end());
    }
    suggestion.apps = static_cast<int>(apps.size());
    return suggestion;
}

/// The most central keyword finds a known domain by its meaning, or else names a new one.
void chooseDomain(Suggestion& suggestion, const Dictionary& dictionary, const KeywordMeanings& meanings)
{
    QString central = suggestion.keywords.first();
    const auto near = meanings.nearest(meaningOf(central).value());
    suggestion.domain = near ? near->domain : central.replace(' ', '-');
    suggestion.isNew = dictionary.find(suggestion.domain) == nullptr;
}

} // namespace

Suggestions suggestDomains(const std::vector<std::vector<AppString>>& apps, const Dictionary& dictionary)
{
    Suggestions result;
    for (const auto& strings : apps) {
        result.strings += static_cast<int>(strings.size());
    }
    const std::vector<SharedPhrase> phrases = phrasesOf(apps);
    std::vector<WordVector> vectors(std::min(phrases.size(), mostClusteredPhrases));
    for (std::size_t index = 0; index < vectors.size(); ++index) {
        vectors[index] = phrases[index].meaning.vector;
    }
    result.phrases = static_cast<int>(vectors.size());
    result.leftOut = static_cast<int>(phrases.size() - vectors.size());

    const DomainMatcher matcher(dictionary);
    const KeywordMeanings meanings(dictionary);
    const std::vector<VectorCluster> clusters = clusterVectors(vectors, sameDomainSimilarity);
    const auto isGroup = [](const VectorCluster& cluster) { return cluster.members.size() > 1; };
    result.clusters = static_cast<int>(std::ranges::count_if(clusters, isGroup));
    for (const VectorCluster& cluster : clusters) {
        Suggestion suggestion = suggestionFor(cluster, phrases, matcher);
        if (isGroup(cluster)) {
            result.similarity += cluster.similarity / result.clusters;
            result.silhouette += cluster.silhouette / result.clusters;
            result.appsPerCluster += static_cast<double>(suggestion.apps) / result.clusters;
        }
        if (!suggestion.keywords.isEmpty() && (isGroup(cluster) || suggestion.prompts > 0)) {
            chooseDomain(suggestion, dictionary, meanings);
            result.offered.push_back(std::move(suggestion));
        }
    }
    std::ranges::stable_sort(result.offered, std::greater(), [](const Suggestion& each) {
        return std::tuple(each.prompts > 0, each.apps, each.keywords.size());
    });
    return result;
}

Suggestions suggestDomains(const QStringList& apks, const Dictionary& dictionary)
{
    std::vector<std::vector<AppString>> apps;
    for (const QString& path : apks) {
        apps.push_back(AppFiles(path).strings());
    }
    return suggestDomains(apps, dictionary);
}

Dictionary dictionaryOf(const std::vector<Suggestion>& accepted)
{
    Dictionary dictionary;
    for (const Suggestion& suggestion : accepted) {
        Domain domain{suggestion.domain, suggestion.keywords};
        if (suggestion.isNew) {
            domain.classes = builtInDictionary().find(fallbackDomain)->classes;
        }
        dictionary = overlay(std::move(dictionary), {{domain}});
    }
    return dictionary;
}

} // namespace atlas

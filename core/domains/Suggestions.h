#pragma once

#include "apk/AppFiles.h"
#include "domains/Dictionary.h"

namespace atlas {

/// A cluster of strings that mean much the same, offered as a new domain or as more keywords for a known one.
struct Suggestion {
    QString domain;
    bool isNew = true;
    QStringList keywords; ///< Its phrases that the dictionary does not know, the most central first.
    QStringList known;    ///< Its other phrases.
    int prompts = 0;      ///< Phrases that an app seems to show in or beside a field.
    int apps = 0;
    double similarity = 1;
    double silhouette = 0;
};

struct Suggestions {
    std::vector<Suggestion> offered; ///< Those likeliest to be about fields come first.
    int strings = 0;
    int phrases = 0; ///< The distinct meanings that were clustered.
    int leftOut = 0; ///< Phrases past the limit.
    int clusters = 0;

    // Means over the clusters of several phrases.
    double similarity = 0;
    double silhouette = 0;
    double appsPerCluster = 0;
};

/// Clusters the short English strings of the apps, other than those of common libraries.
Suggestions suggestDomains(const std::vector<std::vector<AppString>>& apps, const Dictionary& dictionary);
Suggestions suggestDomains(const QStringList& apks, const Dictionary& dictionary);

/// To be laid over the dictionary. A new domain starts with the classes of free text.
Dictionary dictionaryOf(const std::vector<Suggestion>& accepted);

} // namespace atlas

#include "Subcommand.h"

#include "domains/DictionaryFile.h"
#include "domains/Suggestions.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>
#include <limits>

namespace atlas::cli {
namespace {

QJsonObject suggestionsAsJson(const Suggestions& suggestions)
{
    const auto rounded = [](double value) { return std::round(value * 1000) / 1000; };
    QJsonArray offered;
    for (const Suggestion& each : suggestions.offered) {
        offered << QJsonObject{{"domain", each.domain},
                               {"new", each.isNew},
                               {"keywords", QJsonArray::fromStringList(each.keywords)},
                               {"known", QJsonArray::fromStringList(each.known)},
                               {"prompts", each.prompts},
                               {"apps", each.apps},
                               {"similarity", rounded(each.similarity)},
                               {"silhouette", rounded(each.silhouette)}};
    }
    return {{"strings", suggestions.strings},
            {"phrases", suggestions.phrases},
            {"leftOut", suggestions.leftOut},
            {"clusters", suggestions.clusters},
            {"similarity", rounded(suggestions.similarity)},
            {"silhouette", rounded(suggestions.silhouette)},
            {"appsPerCluster", rounded(suggestions.appsPerCluster)},
            {"suggestions", offered}};
}

void suggest(const Arguments& arguments, const QStringList& apks)
{
    const QString output = arguments.value("output");
    if (QFileInfo::exists(output)) {
        throw badInput(tr("%1 already exists.").arg(output), tr("Give a new file, and copy what you accept from it."));
    }
    const Dictionary own = arguments.isSet("dictionary") ? readDictionary(arguments.value("dictionary")) : Dictionary();
    const Suggestions suggestions = suggestDomains(apks, overlay(builtInDictionary(), own));
    if (!output.isEmpty()) {
        writeDictionary(overlay(own, dictionaryOf(suggestions.offered)), output);
    }
    print(QJsonDocument(suggestionsAsJson(suggestions)).toJson());
}

ExitCode runDictionary(Arguments& arguments)
{
    arguments.operand(
        "show",
        tr("Prints the domains of a .csv or .json file as JSON, sorted, so two files can be compared. Default: "
           "the built-in ones."),
        "show [FILE] |");
    arguments.operand("suggest", tr("Clusters the apps' strings into candidate domains and keywords."),
                      "suggest APK...");
    arguments.option("dictionary", "FILE", tr("For suggest: your dictionary, whose keywords are not offered again."));
    arguments.option("output", "FILE",
                     tr("For suggest: a new .csv or .json dictionary with the suggestions, to edit."));
    QStringList operands = arguments.parse(1, std::numeric_limits<int>::max());
    const QString verb = operands.takeFirst();
    if (verb == "suggest" && !operands.isEmpty()) {
        suggest(arguments, operands);
    } else if (verb == "show" && operands.size() <= 1 && arguments.optionNames().isEmpty()) {
        const Dictionary dictionary = operands.isEmpty() ? builtInDictionary() : readDictionary(operands.first());
        print(QJsonDocument(toJson(sorted(dictionary))).toJson());
    } else {
        throw badInput(tr("'dictionary' takes 'show [FILE]' or 'suggest APK...'."),
                       tr("See '%1 --help'.").arg("droidatlas dictionary"));
    }
    return ExitCode::Clean;
}

const Subcommand dictionaryCommand("dictionary", QT_TR_NOOP("Shows a dictionary of domains, or suggests new ones."),
                                   runDictionary);

} // namespace
} // namespace atlas::cli

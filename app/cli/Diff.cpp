#include "report/Diff.h"

#include "Subcommand.h"
#include "base/Language.h"
#include "session/Archive.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace atlas::cli {
namespace {

ExitCode diffSessions(Arguments& arguments)
{
    arguments.operand("OLD.atlas", tr("The earlier session."));
    arguments.operand("NEW.atlas", tr("The later one."));
    arguments.flag("json", tr("Prints the changes as JSON."));
    const QStringList paths = arguments.parse(2, 2);
    const auto open = [&](const QString& path) {
        return arguments.isSet("json") ? inEnglish([&] { return Archive(path); }) : Archive(path);
    };
    const Archive older = open(paths[0]);
    const Archive newer = open(paths[1]);
    const EnglishScope english(arguments.isSet("json"));
    const std::vector<ModelChange> changes = diffModels(knowledgeOf(older), knowledgeOf(newer));
    const auto differences = static_cast<int>(std::ranges::count_if(changes, &ModelChange::isDifference));

    const auto idIn = [](const Archive& archive, int screen) {
        return screen < 0 ? QJsonValue() : archive.atlas().screens[screen]->id;
    };
    QJsonArray json;
    QString text;
    for (const ModelChange& change : changes) {
        json << QJsonObject{{"subject", nameOf(change.subject)},
                            {"change", nameOf(change.kind)},
                            {"oldScreen", idIn(older, change.oldScreen)},
                            {"newScreen", idIn(newer, change.newScreen)},
                            {"text", change.text}};
        text += describe(change) + '\n';
    }
    text += (differences == 0 ? tr("No difference.") : tr("%n difference(s).", nullptr, differences)) + '\n';
    print(arguments.isSet("json") ? QJsonDocument(json).toJson() : text.toUtf8());
    return differences == 0 ? ExitCode::Clean : ExitCode::Findings;
}

const Subcommand diffCommand("diff", QT_TR_NOOP("Lists what changed between two sessions' models."), diffSessions);

} // namespace
} // namespace atlas::cli

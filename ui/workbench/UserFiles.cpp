#include "workbench/UserFiles.h"

#include "base/Failure.h"
#include "base/Files.h"
#include "base/Hash.h"
#include "base/Text.h"
#include "session/Database.h"
#include "workbench/DictionaryEdits.h"

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>
#include <QStandardPaths>

namespace atlas::user {
namespace {

constexpr int recentLimit = 12;

QString inFolder(const QString& path)
{
    const QString folder = QFileInfo(path).absolutePath();
    if (!QDir().mkpath(folder)) {
        throw Failure(Failure::Kind::Blocked, tr("Cannot make the folder %1.").arg(folder),
                      tr("Check that the disk has room and that you may write there."));
    }
    return path;
}

QString editsPath()
{
    return dataFolder() + "/dictionary-edits.json";
}

QString profilePath(const QString& app)
{
    // Two virtual apps in different folders may have one name.
    const QString suffix = app == shortName(app) ? QString() : '-' + QString::number(Hash().add(app).value(), 36);
    return dataFolder() + "/profiles/" + shortName(app) + suffix + ".json";
}

} // namespace

QString dataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/droidatlas";
}

Dictionary dictionary()
{
    if (!QFileInfo::exists(editsPath())) {
        return builtInDictionary();
    }
    return withEdits(builtInDictionary(), readJsonObject(editsPath()));
}

void keepDictionaryEdit(const Dictionary& before, const Dictionary& after)
{
    Dictionary own = dictionary();
    // A domain that came with somebody else's session is kept whole once it is edited.
    for (const Domain& domain : before.domains) {
        const Domain* edited = after.find(domain.name);
        if (edited != nullptr && *edited != domain && own.find(domain.name) == nullptr) {
            own.domains.push_back(domain);
        }
    }
    own = withEdits(std::move(own), editsBetween(before, after));
    writeFile(inFolder(editsPath()), QJsonDocument(editsBetween(builtInDictionary(), own)).toJson());
}

Profile profile(const QString& app)
{
    return !app.isEmpty() && QFileInfo::exists(profilePath(app)) ? readProfile(profilePath(app)) : Profile{};
}

void keepProfile(const QString& app, const Profile& profile)
{
    writeProfile(profile, inFolder(profilePath(app)));
}

QString newSessionPath(const QString& app)
{
    const QString stem =
        dataFolder() + "/sessions/" + shortName(app) + QDateTime::currentDateTime().toString("-yyyyMMdd-HHmm");
    QString path = stem + ".atlas";
    for (int copy = 2; QFileInfo::exists(path); ++copy) {
        path = stem + '-' + QString::number(copy) + ".atlas";
    }
    return inFolder(path);
}

void copySession(const QString& from, const QString& to)
{
    if (QFileInfo::exists(to)) {
        throw badInput(tr("%1 already exists.").arg(to), tr("Choose another name."));
    }
    try {
        Database(from, false).run("VACUUM INTO ?", {to});
    } catch (const Failure& failure) {
        QFile::remove(to);
        throw badInput(tr("Cannot save a copy as %1.").arg(to), failure.message());
    }
}

QStringList recentSessions()
{
    QStringList paths = QSettings().value("recentSessions").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void addRecentSession(const QString& path)
{
    QStringList paths = QStringList{QFileInfo(path).absoluteFilePath()} + recentSessions();
    paths.removeDuplicates();
    QSettings().setValue("recentSessions", QStringList(paths.mid(0, recentLimit)));
}

QString shortName(const QString& app)
{
    const QString name = QDir::cleanPath(app).section('/', -1);
    return app.contains('/') && name.endsWith(".json") ? name.section('.', 0, -2) : name;
}

} // namespace atlas::user

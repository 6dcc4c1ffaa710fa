#include "virtual/Apps.h"

#include "base/Failure.h"
#include "base/Files.h"
#include "base/Text.h"
#include "virtual/RecordedApp.h"
#include "virtual/described/DescribedApp.h"

#include <QDir>
#include <QJsonObject>

namespace atlas::virt {

QStringList demoNames()
{
    QStringList names;
    for (const QFileInfo& file : QDir(":/virtual").entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        names << file.baseName();
    }
    return names;
}

std::unique_ptr<App> loadApp(const QString& nameOrPath)
{
    const QString generated = "generated:";
    if (nameOrPath.startsWith(generated)) {
        return generateApp(parseGeneratedSpec(nameOrPath.mid(generated.size())));
    }
    QString path = demoNames().contains(nameOrPath) ? ":/virtual/" + nameOrPath + ".json" : nameOrPath;
    if (!QFileInfo::exists(path)) {
        throw badInput(tr("There is no demo, file or folder called “%1”.").arg(nameOrPath),
                       tr("The demos are: %1.").arg(demoNames().join(", ")));
    }
    if (QFileInfo(path).isDir()) {
        path = QDir(path).filePath("graph.json");
    }
    const QJsonObject json = readJsonObject(path);
    if (json.contains(u"edges")) {
        return readRecordedApp(json, path);
    }
    return std::make_unique<DescribedApp>(readDescription(json, path));
}

} // namespace atlas::virt

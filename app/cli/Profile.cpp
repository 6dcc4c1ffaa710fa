#include "Subcommand.h"

#include "apk/AppFiles.h"
#include "rules/ManifestProfile.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace atlas::cli {
namespace {

ExitCode runProfile(Arguments& arguments)
{
    arguments.operand("APK", tr("An APK, or a split app as a folder or an .apks file."));
    arguments.option("output", "FILE.json",
                     tr("Also writes a profile to fill in. One that is already there gains the missing rules."));
    const QString path = arguments.parse(1, 1).first();
    const QString output = arguments.isSet("output") ? arguments.outputPath("output") : QString();

    const Inventory app = inventoryOf(AppFiles(path).manifest());
    Profile profile = QFileInfo(output).isFile() ? readProfile(output) : Profile();
    std::ranges::move(rulesFromManifest(app, profile), std::back_inserter(profile.rules));
    if (!output.isEmpty()) {
        writeProfile(profile, output);
    }
    QJsonObject summary = declarationsJson(app);
    summary["profile"] = toJson(profile);
    print(QJsonDocument(summary).toJson());
    if (const QString warning = permissionWarning(app); !warning.isEmpty()) {
        tell(warning);
    }
    return ExitCode::Clean;
}

const Subcommand profileCommand("profile", QT_TR_NOOP("Reads an APK's manifest, and builds a profile from it."),
                                runProfile);

} // namespace
} // namespace atlas::cli

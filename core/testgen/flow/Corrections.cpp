#include "testgen/flow/Corrections.h"

#include "base/Files.h"
#include "base/Text.h"
#include "domains/StrictJson.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace atlas {

QString correctionsPathOf(const QString& session)
{
    return session + ".dataflow.json";
}

std::vector<FlowCorrection> readCorrections(const QString& path)
{
    if (!QFileInfo::exists(path)) {
        return {};
    }
    std::vector<FlowCorrection> corrections;
    for (const StrictJson& each :
         StrictJson(StrictJson::readObject(path), path, "droidatlas-dataflow", {"corrections"})["corrections"]
             .items()) {
        each.allowOnly({"input", "screen", "use"});
        const QString use = each["use"].requiredText();
        if (use != u"u" && use != u"cu" && use != u"none") {
            throw each["use"].fault(tr("It must be one of: %1.").arg("u, cu, none"));
        }
        corrections.push_back({each["input"].requiredText(), each["screen"].requiredText(), fromName<Access>(use)});
    }
    return corrections;
}

void writeCorrections(const std::vector<FlowCorrection>& corrections, const QString& path)
{
    QJsonArray list;
    for (const auto& [input, screen, use] : corrections) {
        list << QJsonObject{{"input", input}, {"screen", screen}, {"use", use ? nameOf(*use) : "none"}};
    }
    QJsonObject json = StrictJson::header("droidatlas-dataflow");
    json["corrections"] = list;
    writeFile(path, QJsonDocument(json).toJson());
}

} // namespace atlas

#include "testgen/flow/Corrections.h"

#include "base/Files.h"
#include "base/StrictJson.h"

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
         StrictJson(readJsonObject(path), path, "droidatlas-dataflow", {"corrections"})["corrections"].items()) {
        each.allowOnly({"input", "screen", "use"});
        const QStringList uses{"u", "cu", "none"};
        const QString& use = uses[each["use"].required().choice(uses)];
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

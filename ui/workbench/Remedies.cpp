#include "workbench/Remedies.h"

#include "base/Text.h"

#include <array>

namespace atlas {

QString inWindowTerms(QString remedy)
{
    if (!remedy.contains("--") && !remedy.contains("droidatlas ")) {
        return remedy;
    }
    const auto option = [](const QString& label, const QString& choice) { return tr("“%1: %2”").arg(label, choice); };
    const QString testMode = option(tr("Mode"), tr("Test"));
    const QString risky = option(tr("Risky controls"), tr("Use them too"));
    // A term that begins with another comes before it.
    const std::initializer_list<std::pair<const char*, QString>> terms{
        {"--mode test --allow-risky", tr("%1 and %2").arg(testMode, risky)},
        {"--mode test", testMode},
        {"--allow-risky", risky},
        {"--reset clear", option(tr("App's data"), tr("Erase at each restart"))},
        {"--reset keep", option(tr("App's data"), tr("Keep"))},
        {"--reset", tr("“%1”").arg(tr("App's data"))},
        {"--driver resident", option(tr("Driver"), tr("Resident"))},
        {"--include '*'", option(tr("More packages"), "*")},
        {"--include", tr("“%1”").arg(tr("More packages"))},
        {"'droidatlas doctor --remove-resident'", tr("“%1”").arg(tr("Remove the resident driver"))},
        {"'droidatlas instrument'", tr("“%1”").arg(tr("Measure code coverage"))},
        {"droidatlas instrument", tr("“%1”").arg(tr("Measure code coverage"))},
    };
    for (const auto& [commandLine, window] : terms) {
        remedy.replace(commandLine, window);
    }
    return remedy;
}

std::optional<Leave> leaveAskedBy(const QString& remedy)
{
    if (remedy.contains("--driver resident")) {
        return Leave::ResidentDriver;
    }
    if (remedy.contains("--reset clear")) {
        return Leave::Erasing;
    }
    if (remedy.contains("--mode test") && !remedy.contains("--allow-risky")) {
        return Leave::TestMode;
    }
    return std::nullopt;
}

QString captionOf(Leave leave)
{
    const std::array captions{tr("Test the app…"), tr("Erase its data and resume…"), tr("Use the resident driver…")};
    return captions.at(static_cast<std::size_t>(leave));
}

} // namespace atlas

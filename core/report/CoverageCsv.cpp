#include "base/Csv.h"
#include "report/Curves.h"
#include "report/TextFormats.h"
#include "report/Wording.h"

namespace atlas {

QByteArray historyCsvOf(const Atlas& atlas)
{
    QString csv =
        csvLine({"actions", atlas.simulated ? "simulated_device_seconds" : "device_seconds", "screens", "transitions",
                 "confirmed_guards", "combinations_covered", "combinations_required", "crashes"});
    for (const Tally& tally : atlas.history) {
        csv += csvLine({QString::number(tally.actions), QString::number(secondsOf(tally.deviceTime), 'f', 3),
                        QString::number(tally.screens), QString::number(tally.transitions),
                        QString::number(tally.confirmedGuards), QString::number(tally.covered),
                        QString::number(tally.required), QString::number(tally.crashes)});
    }
    return csv.toUtf8();
}

QByteArray screensCsvOf(const Atlas& atlas)
{
    // Without a byte-order mark, Excel reads names in the local code page.
    QString csv = QChar(QChar::ByteOrderMark) + csvLine({"id", "name", "activity", "inputs", "transitions",
                                                         "combinations_covered", "combinations_required"});
    for (const auto& screen : atlas.screens) {
        if (screen->kind == ScreenKind::App) {
            csv += csvLine({screen->id, printable(screen->name), screen->activity,
                            QString::number(screen->inputs.size()), QString::number(screen->transitions.size()),
                            QString::number(screen->covered), QString::number(screen->required)});
        }
    }
    return csv.toUtf8();
}

} // namespace atlas

#include "Subcommand.h"
#include "base/Files.h"
#include "sampling/CoveringArray.h"
#include "sampling/PictModel.h"

namespace atlas::cli {
namespace {

void tellArrayWarnings(const QStringList& warnings)
{
    constexpr int shown = 10;
    for (const QString& warning : warnings.mid(0, shown)) {
        tell(warning);
    }
    if (warnings.size() > shown) {
        tell(tr("There are %n more warning(s).", nullptr, static_cast<int>(warnings.size()) - shown));
    }
}

ExitCode printArray(Arguments& arguments)
{
    arguments.operand("MODEL", tr("Parameters and constraints in PICT's model language."));
    arguments.option("strength", "T", tr("Covers every combination of this many values, from 1 to 6."), "2");
    arguments.option("time", "TIME", tr("How long to look for a smaller array. With 0, prints the first one found."),
                     "1s");
    arguments.option("seed", "N", tr("Seeds the search."), "0");
    arguments.option("rows", "FILE", tr("Rows already run, in the output's format. Prints only the rows to add."));
    const QString path = arguments.parse(1, 1).first();
    const int strength = static_cast<int>(arguments.integer("strength", 1, 6));
    const Effort effort{.seed = arguments.seed(), .time = arguments.duration("time")};

    const PictModel model = PictModel::parse(readTextFile(path), path, strength);
    QStringList warnings;
    std::vector<Row> rows;
    if (arguments.isSet("rows")) {
        rows = model.parseRows(readTextFile(arguments.required("rows")), arguments.value("rows"), warnings);
    }
    const std::vector<Row> added = coveringArray(model.space, effort, rows);
    rows.insert(rows.end(), added.begin(), added.end());
    tellArrayWarnings(warnings + model.impossibleValues(rows));
    print(model.formatRows(added).toUtf8());
    return ExitCode::Clean;
}

const Subcommand arrayCommand("array", QT_TR_NOOP("Prints a covering array for a PICT model."), printArray);

} // namespace
} // namespace atlas::cli

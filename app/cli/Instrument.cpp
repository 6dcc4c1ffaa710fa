#include "Subcommand.h"

#include "apk/Instrument.h"

#include <algorithm>

namespace atlas::cli {
namespace {

QString describeInstrumented(const Instrumented& result, const QStringList& keywords)
{
    const std::vector<AppMethod>& methods = result.inventory.methods;
    QStringList lines{tr("Probed %n method(s) of %1 in %2 ms.", nullptr, static_cast<int>(methods.size()))
                          .arg(result.probedPackages.join(", "), QString::number(result.rewriting.count()))};
    if (result.inventory.unwatchedMethods > 0) {
        lines << tr("%n more method(s) will count as uncovered, because a dex file is full.", nullptr,
                    result.inventory.unwatchedMethods);
    }
    for (const QString& keyword : keywords) {
        const auto count =
            std::ranges::count_if(methods, [&](const AppMethod& method) { return method.keywords.contains(keyword); });
        lines << tr("The label %1 is on %n method(s).", nullptr, static_cast<int>(count)).arg(keyword);
    }
    lines << tr("The copy has another signature. It installs only where %1 is not installed, and uninstalling that "
                "erases its data.")
                 .arg(result.package);
    return lines.join('\n') + '\n';
}

ExitCode runInstrument(Arguments& arguments)
{
    arguments.operand("APK", tr("An APK, or a split app as a folder or an .apks file."));
    arguments.option("output", "OUT.apk", tr("The copy that reports the methods it runs."));
    arguments.option("include", "PACKAGE",
                     tr("Also probes this package and those under it; '*' is all. Default: only the app's own code."));
    arguments.option("label", "KEYWORD", tr("Labels the methods whose instructions mention this, such as Camera."));
    const QString path = arguments.parse(1, 1).first();
    InstrumentOptions options{arguments.values("include"), arguments.values("label")};
    options.keywords.removeDuplicates();
    if ((options.includes + options.keywords).contains(QString())) {
        throw badInput(tr("--include and --label cannot be empty."));
    }
    const Instrumented result = instrument(path, arguments.required("output"), options);
    print(printable(describeInstrumented(result, options.keywords)).toUtf8());
    return ExitCode::Clean;
}

const Subcommand instrumentCommand("instrument", QT_TR_NOOP("Makes a copy of an app that reports its code coverage."),
                                   runInstrument);

} // namespace
} // namespace atlas::cli

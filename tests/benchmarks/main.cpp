#include "Cases.h"
#include "base/Failure.h"

#include <QCommandLineParser>
#include <QGuiApplication>

#include <clocale>
#include <cstdio>

namespace atlas::benchmark {
namespace {

constexpr auto usage = R"(Usage: droidatlas-benchmark CASE...

  features  every feature, on usual inputs and on ones ten times as large. It takes --seed N for other inputs,
            --only NAME (repeatable) for the features that begin so, and --keep DIR to keep and reuse the inputs
  drivers   the resident driver's device time beside the stock one's
  phones    four phones beside one, on an app of 100 screens
  steps     our own cost for a step, at 200 screens and 10,000 steps
  scale     that, beside 2,000 screens and 100,000 steps; scale=N is N times as large instead of 10

Peak memory is that of the process, so run steps and scale alone.)";

study::Table runCase(const QString& name, const QCommandLineParser& options)
{
    if (name == u"features") {
        return timeFeatures({options.value("seed").toULongLong(), options.values("only"), options.value("keep")});
    }
    if (name == u"drivers") {
        return compareDrivers();
    }
    if (name == u"phones") {
        return comparePhones();
    }
    if (name == u"steps" || name == u"scale") {
        return measureStepCost(name == u"steps" ? 1 : 10);
    }
    if (const int growth = name.section('=', 1).toInt(); name.startsWith("scale=") && growth > 1 && growth <= 25) {
        return measureStepCost(growth);
    }
    throw badInput(usage);
}

} // namespace
} // namespace atlas::benchmark

int main(int argc, char** argv)
{
    using namespace atlas;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    try {
        QCommandLineParser parser;
        parser.addOptions({{"seed", "", "N", "1"}, {"only", "", "NAME"}, {"keep", "", "DIR"}});
        if (!parser.parse(QCoreApplication::arguments()) || parser.positionalArguments().isEmpty()) {
            throw badInput(benchmark::usage);
        }
        for (const QString& name : parser.positionalArguments()) {
            std::puts(qUtf8Printable(study::alignedText(benchmark::runCase(name, parser))));
            std::fflush(stdout);
        }
    } catch (const Failure& failure) {
        std::fprintf(stderr, "%s\n", failure.what());
        return 2;
    }
    return 0;
}

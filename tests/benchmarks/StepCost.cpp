#include "Cases.h"
#include "explore/Simulation.h"
#include "screen/Hierarchy.h"
#include "session/Archive.h"
#include "study/Crawl.h"
#include "study/Relay.h"
#include "virtual/Apps.h"

#include <QTemporaryDir>

#include <algorithm>
#include <ctime>
#include <numeric>
#include <sys/resource.h>

namespace atlas::benchmark {
namespace {

double cpuMilliseconds()
{
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

double cpuMillisecondsOf(const std::function<void()>& work)
{
    const double start = cpuMilliseconds();
    work();
    return cpuMilliseconds() - start;
}

double peakMegabytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

/// Keeps the virtual device's CPU time apart from ours. Trees pass through XML, so that parsing is charged to us.
class SeparatelyTimed final : public study::Relay {
public:
    using Relay::Relay;

    double ourMilliseconds() const { return cpuMilliseconds() - m_itsMilliseconds; }

    void restart(Reset reset) override
    {
        m_itsMilliseconds += cpuMillisecondsOf([&] { Relay::restart(reset); });
    }

    void perform(std::span<const Gesture> gestures) override
    {
        m_itsMilliseconds += cpuMillisecondsOf([&] { Relay::perform(gestures); });
    }

    Observation observe() override
    {
        Observation seen;
        QByteArray dump;
        m_itsMilliseconds += cpuMillisecondsOf([&] {
            seen = Relay::observe();
            dump = writeHierarchy(std::exchange(seen.tree, {}));
        });
        seen.tree = parseHierarchy(dump, "dump");
        return seen;
    }

private:
    double m_itsMilliseconds = 0;
};

struct SessionCost {
    double screens = 0;
    double steps = 0;
    double median = 0;
    double percentile99 = 0;
    double mean = 0;
    double appMemory = 0;
    double memory = 0;
    double opening = 0;
    double openingToExport = 0;
};

SessionCost costOfCrawl(const QString& path, int screens, int steps)
{
    virt::DirectDevice phone(virt::generateApp({.seed = 5000, .screens = screens}));
    const double appMemory = peakMegabytes();
    SeparatelyTimed device(phone);
    Setup setup = study::virtualSetup();
    setup.package = phone.app().manifest().package;
    Exploration exploration(std::make_unique<Journal>(path, setup));

    std::vector<double> costs;
    double last = device.ourMilliseconds();
    simulate(exploration, std::array<Device*, 1>{&device}, {}, [&] {
        if (exploration.model().steps().size() > costs.size()) {
            const double before = std::exchange(last, device.ourMilliseconds());
            costs.push_back(last - before);
        }
        return std::ssize(costs) < steps;
    });
    std::ranges::sort(costs);
    return {.screens = static_cast<double>(exploration.model().tally().screens),
            .steps = static_cast<double>(costs.size()),
            .median = costs[costs.size() / 2],
            .percentile99 = costs[costs.size() * 99 / 100],
            .mean = std::reduce(costs.begin(), costs.end()) / static_cast<double>(costs.size()),
            .appMemory = appMemory,
            .memory = peakMegabytes()};
}

SessionCost costOfSession(int growth)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("benchmark.atlas");
    SessionCost cost = costOfCrawl(path, 200 * growth, 10'000 * growth);
    cost.opening =
        cpuMillisecondsOf([&] { Exploration(std::make_unique<Journal>(path, Journal::Access::Write)).atlas(); });
    cost.openingToExport = cpuMillisecondsOf([&] { Archive(path).crossValidatedAtlas(); });
    return cost;
}

} // namespace

study::Table measureStepCost(int growth)
{
    const SessionCost small = costOfSession(1);
    const SessionCost large = growth > 1 ? costOfSession(growth) : small;
    study::Table table;
    const auto addRow = [&](const QString& name, const QStringList& figures, const QString& target) {
        table.push_back(QStringList{name} + figures.first(growth > 1 ? 3 : 1) + QStringList{target});
    };
    const auto addFigure = [&](const QString& name, double SessionCost::* figure, int decimals, const QString& target) {
        addRow(name,
               {study::decimal(small.*figure, decimals), study::decimal(large.*figure, decimals),
                study::decimal(large.*figure / small.*figure, 2)},
               target);
    };
    addRow("Session", {"Small", "Large", "Ratio"}, "Target");
    addFigure("Screens found", &SessionCost::screens, 0, "");
    addFigure("Steps", &SessionCost::steps, 0, "");
    addFigure("Step, median (CPU ms)", &SessionCost::median, 2, "10, ratio 2");
    addFigure("Step, 99th percentile (CPU ms)", &SessionCost::percentile99, 2, "50, ratio 2");
    addFigure("Step, mean (CPU ms)", &SessionCost::mean, 2, "");
    addFigure("Peak memory before the crawl (MB)", &SessionCost::appMemory, 0, "");
    addFigure("Peak memory (MB)", &SessionCost::memory, 0, "500");
    addFigure("Opening (CPU ms)", &SessionCost::opening, 0, "2000");
    addFigure("Opening with cross-validation (CPU ms)", &SessionCost::openingToExport, 0, "");
    return table;
}

} // namespace atlas::benchmark

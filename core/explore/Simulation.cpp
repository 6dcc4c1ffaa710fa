#include "explore/Simulation.h"

#include "explore/Runner.h"

#include <algorithm>

namespace atlas {

Duration simulate(Exploration& exploration, std::span<Device* const> devices, const Secrets& secrets,
                  const std::function<bool()>& goOn)
{
    struct Lane {
        QString name;
        Device* device;
        Duration start;
        Runner runner;
        std::optional<std::pair<Task, Report>> underWay;

        Duration elapsed() const { return device->clock().now() - start; }
    };
    std::deque<Lane> lanes;
    for (Device* device : devices) {
        lanes.push_back(
            {QString("phone %1").arg(lanes.size() + 1), device, device->clock().now(), Runner(*device, secrets)});
    }

    exploration.beginRun();
    Duration now{};
    for (;;) {
        for (Lane& lane : lanes) {
            if (auto task = lane.underWay ? std::nullopt : exploration.next(lane.name)) {
                lane.device->clock().wait(std::max(Duration(), now - lane.elapsed()));
                Report report = lane.runner.run(*task);
                lane.underWay.emplace(std::move(*task), std::move(report));
            }
        }
        Lane& first = *std::ranges::min_element(
            lanes, {}, [](const Lane& lane) { return lane.underWay ? lane.elapsed() : Duration::max(); });
        if (!first.underWay) {
            break;
        }
        now = first.elapsed();
        auto [task, report] = *std::exchange(first.underWay, std::nullopt);
        exploration.record(first.name, task, std::move(report));
        if (goOn && !goOn()) {
            exploration.planner().windDown();
        }
    }
    exploration.endRun();
    return now;
}

} // namespace atlas

#include "Cases.h"
#include "android/AndroidDevice.h"
#include "explore/Simulation.h"
#include "study/Crawl.h"
#include "virtual/Apps.h"
#include "virtual/Phone.h"

namespace atlas::benchmark {
namespace {

struct Finish {
    Duration time;
    Tally tally;
};

Finish crawlWith(std::span<Device* const> devices, const QString& package)
{
    Setup setup = study::virtualSetup();
    setup.package = package;
    setup.typesUnicode = devices.front()->info().typesUnicode;
    Exploration exploration(std::make_unique<Journal>(QString(), setup));
    const Duration time = simulate(exploration, devices, {});
    return {time, exploration.model().tally()};
}

Finish crawlThrough(DriverChoice driver, const QString& app)
{
    virt::Phone phone(virt::loadApp(app), {.residentInstalled = true});
    const QString package = phone.app().manifest().package;
    const auto device = openAndroidDevice(phone.transport(), phone.clock(),
                                          {.package = package, .driver = driver, .residentInstalled = true});
    return crawlWith(std::array{device.get()}, package);
}

Finish crawlOn(int count, const QString& app)
{
    std::deque<virt::DirectDevice> phones;
    std::vector<Device*> devices;
    while (std::ssize(devices) < count) {
        devices.push_back(&phones.emplace_back(virt::loadApp(app)));
    }
    return crawlWith(devices, phones.front().app().manifest().package);
}

void addBeside(study::Table& table, const QString& app, const QStringList& names, const std::array<Finish, 2>& runs,
               const QString& target)
{
    if (table.empty()) {
        table.push_back({"App", "Run", "Screens", "Transitions", "Steps", "Simulated s", "Ratio", "Target"});
    }
    for (int index = 0; index < 2; ++index) {
        const auto& [time, tally] = runs[index];
        table.push_back({app, names[index], QString::number(tally.screens), QString::number(tally.transitions),
                         QString::number(tally.actions), QString::number(time.count() / 1000),
                         study::decimal(1.0 * time / runs[0].time, 3), index == 0 ? "" : target});
    }
}

} // namespace

study::Table compareDrivers()
{
    study::Table table;
    for (const QString& app : virt::demoNames() + QStringList{"generated:5000,screens=10"}) {
        addBeside(table, app, {"stock", "resident"},
                  {crawlThrough(DriverChoice::Stock, app), crawlThrough(DriverChoice::Resident, app)}, "0.4");
    }
    return table;
}

study::Table comparePhones()
{
    const QString app = "generated:5000,screens=100";
    study::Table table;
    addBeside(table, app, {"1 phone", "4 phones"}, {crawlOn(1, app), crawlOn(4, app)}, "0.3");
    return table;
}

} // namespace atlas::benchmark

#include "Rig.h"

#include "support/Test.h"
#include "virtual/Apps.h"

#include <algorithm>

namespace atlas::test {

Rig::Rig(const virt::PhoneOptions& phoneOptions, DriverChoice driver)
    : phone(virt::loadApp(fixture("android/apps/trouble.json")), phoneOptions),
      options{.package = phone.app().manifest().package,
              .driver = driver,
              .residentInstalled = phoneOptions.residentInstalled,
              .note = [this](const QString& note) { notes << note; }}
{
}

Rig::~Rig()
{
    device.reset();
}

std::unique_ptr<Stream> Rig::open(const QByteArray& service)
{
    services << service;
    return phone.transport().open(rewrite ? rewrite(service) : service);
}

const Observation& Rig::launch()
{
    if (!device) {
        device = openAndroidDevice(*this, phone.clock(), options);
    }
    device->restart(Reset::Keep);
    return observe();
}

const Observation& Rig::observe()
{
    return seen = device->observe();
}

const Observation& Rig::act(const std::vector<Gesture>& gestures)
{
    device->perform(gestures);
    return observe();
}

QPoint Rig::at(const QString& id) const
{
    const auto node =
        std::ranges::find_if(seen.tree.nodes, [&](const Node& each) { return each.resourceId.endsWith('/' + id); });
    if (node == seen.tree.nodes.end()) {
        throw badInput("The screen has no " + id);
    }
    return node->bounds.center();
}

bool Rig::shows(const QString& text) const
{
    return std::ranges::count(seen.tree.nodes, text, &Node::text) > 0;
}

qsizetype Rig::countOf(const QByteArray& command) const
{
    return std::ranges::count_if(services, [&](const QByteArray& service) { return service.contains(command); });
}

void addDriverRows()
{
    QTest::addColumn<int>("api");
    QTest::addColumn<QString>("driver");
    for (const int api : {26, 28, 30, 33, 36}) {
        for (const char* driver : {"stock", "resident"}) {
            QTest::addRow("%s on %d", driver, api) << api << driver;
        }
    }
}

std::unique_ptr<Rig> rigOfRow(const virt::Quirks& quirks)
{
    QFETCH_GLOBAL(int, api);
    QFETCH_GLOBAL(QString, driver);
    return std::make_unique<Rig>(virt::PhoneOptions{.apiLevel = api, .residentInstalled = true, .quirks = quirks},
                                 fromName<DriverChoice>(driver).value());
}

} // namespace atlas::test

#include "android/AndroidDevice.h"
#include "android/Snapshot.h"
#include "base/Random.h"
#include "support/Test.h"
#include "virtual/Apps.h"
#include "virtual/Phone.h"

using namespace atlas;

/// Takes both drivers on one seeded walk through an app.
class SameWalkTest : public QObject {
    Q_OBJECT

    struct Walk {
        QList<int> trueScreens;
        Duration deviceTime;
    };

    static Gesture pickGesture(const Tree& tree, Random& random)
    {
        std::vector<Gesture> choices{gesture::Back{}};
        for (const Node& node : tree.nodes) {
            if (node.clickable && node.focusable && isTextField(node)) {
                choices.emplace_back(gesture::Type{node.bounds.center(), "ada.1815@example.com", 20});
            } else if (node.clickable && !node.bounds.isEmpty()) {
                choices.emplace_back(gesture::Tap{node.bounds.center()});
            }
        }
        return random.pick(choices);
    }

    static Walk walk(const QString& app, DriverChoice driver)
    {
        virt::Phone phone(virt::loadApp(app), {.residentInstalled = true});
        const auto device = openAndroidDevice(phone.transport(), phone.clock(),
                                              {.package = phone.app().manifest().package, .driver = driver});
        Random random(5);
        Walk result;
        for (Observation seen{Foreground::OtherApp}; result.trueScreens.size() < 300;) {
            if (seen.foreground == Foreground::App) {
                device->perform(std::array{pickGesture(seen.tree, random)});
            } else {
                device->restart(Reset::Keep);
            }
            seen = device->observe();
            result.trueScreens << phone.app().currentScreen();
        }
        result.deviceTime = phone.clock().now();
        return result;
    }

private slots:
    void bothDriversReachTheSameScreens()
    {
        for (const char* app : {"pharmacy", "travel", "generated:1"}) {
            const Walk stock = walk(app, DriverChoice::Stock);
            const Walk resident = walk(app, DriverChoice::Resident);
            QCOMPARE(resident.trueScreens, stock.trueScreens);
            QVERIFY(QSet<int>(stock.trueScreens.begin(), stock.trueScreens.end()).size() > 3);
            qInfo("%s: %.0f s resident, %.0f s stock (simulated)", app, double(resident.deviceTime.count()) / 1000,
                  double(stock.deviceTime.count()) / 1000);
        }
    }
};

ATLAS_TEST(SameWalkTest)
#include "SameWalkTest.moc"

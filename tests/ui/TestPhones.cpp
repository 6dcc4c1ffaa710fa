#include "ui/TestPhones.h"

#include "devices/AllDevices.h"
#include "support/Test.h"
#include <QDir>

namespace atlas::test {
namespace {

class PluggedPhone final : public Device {
public:
    PluggedPhone(std::unique_ptr<Device> inner, const TestPhones& phones, bool stock, const Connection& connection)
        : m_inner(std::move(inner)), m_phones(phones), m_stock(stock), m_connection(connection)
    {
    }

    DeviceInfo info() const override
    {
        DeviceInfo info = m_inner->info();
        info.physical = !m_connection.serial.isEmpty();
        info.serial = info.physical ? m_connection.serial : info.serial;
        return info;
    }

    Observation observe() override
    {
        while (m_phones.hung) {
            WallClock(m_connection.stop).wait(Duration(5));
        }
        Observation seen = m_inner->observe();
        if (m_phones.restless && m_stock) {
            seen.foreground = Foreground::Unreadable;
            seen.tree = {};
        }
        return seen;
    }

    Clock& clock() override { return m_inner->clock(); }
    void restart(Reset reset) override { m_inner->restart(reset); }
    void perform(std::span<const Gesture> gestures) override { m_inner->perform(gestures); }
    bool hasFocus() override { return m_inner->hasFocus(); }
    QByteArray screenshot() override { return m_inner->screenshot(); }
    std::shared_ptr<const Inventory> readInventory() override { return m_inner->readInventory(); }

private:
    std::unique_ptr<Device> m_inner;
    const TestPhones& m_phones;
    bool m_stock;
    Connection m_connection;
};

} // namespace

TestPhones::TestPhones() : m_real(allDevices()) {}

void TestPhones::plugIn(const std::vector<DeviceEntry>& phones)
{
    const std::scoped_lock lock(m_mutex);
    m_phones = phones;
}

Target TestPhones::lastTarget() const
{
    const std::scoped_lock lock(m_mutex);
    return m_lastTarget;
}

std::vector<DeviceEntry> TestPhones::list(std::stop_token /*stop*/)
{
    const std::scoped_lock lock(m_mutex);
    return m_phones;
}

QStringList TestPhones::apps(const QString& /*serial*/, std::stop_token /*stop*/)
{
    return {"com.example.mail", "com.example.shop"};
}

QStringList TestPhones::installed() const
{
    const std::scoped_lock lock(m_mutex);
    return m_installed;
}

Installation TestPhones::install(const QString& /*serial*/, const QString& path, OnClash onClash,
                                 std::stop_token /*stop*/)
{
    clashing = clashing && onClash == OnClash::Leave;
    if (!clashing) {
        const std::scoped_lock lock(m_mutex);
        m_installed =
            QFileInfo(path).isDir() ? QDir(path).entryList(QDir::Files) : QStringList{QFileInfo(path).fileName()};
    }
    return {"com.example.shop", clashing};
}

void TestPhones::removeResidentDriver(const QString& /*serial*/, std::stop_token /*stop*/)
{
    ++removals;
}

OpenedDevice TestPhones::open(const Target& target, const Connection& connection)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_lastTarget = target;
    }
    const bool stock = target.demo.isEmpty() && target.driver != DriverChoice::Resident;
    const Target shop{.demo = fixture("ui/shop.json"), .driver = stock ? DriverChoice::Stock : target.driver};
    OpenedDevice opened =
        m_real->open(target.demo.isEmpty() ? shop : target,
                     {.withBackStack = connection.withBackStack, .stop = connection.stop, .note = connection.note});
    opened.device = std::make_unique<PluggedPhone>(std::move(opened.device), *this, stock, connection);
    return opened;
}

} // namespace atlas::test

#pragma once

#include "workspace/Devices.h"

#include <atomic>
#include <mutex>

namespace atlas::test {

/// The real virtual phone, and in place of adb the phones that a test plugs in. Each of those has the shop app.
class TestPhones final : public Devices {
public:
    TestPhones();

    void plugIn(const std::vector<DeviceEntry>& phones);
    Target lastTarget() const;

    /// While set, the phones' screens cannot be read by the stock driver, or the phones do not answer.
    std::atomic<bool> restless = false;
    std::atomic<bool> hung = false;
    std::atomic<int> removals = 0;

    QStringList demos() const override { return m_real->demos(); }
    std::vector<DeviceEntry> list(std::stop_token stop) override;
    QStringList apps(const QString& serial, std::stop_token stop) override;
    void removeResidentDriver(const QString& serial, std::stop_token stop) override;
    OpenedDevice open(const Target& target, const Connection& connection) override;

private:
    std::shared_ptr<Devices> m_real;
    mutable std::mutex m_mutex;
    std::vector<DeviceEntry> m_phones;
    Target m_lastTarget;
};

} // namespace atlas::test

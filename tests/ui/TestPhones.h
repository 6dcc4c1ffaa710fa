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

    /// While set, the phones' screens cannot be read by the stock driver, or no phone answers.
    std::atomic<bool> restless = false;
    std::atomic<bool> hung = false;
    std::atomic<int> removals = 0;
    /// While set, the installed app cannot be updated. Erasing it clears this.
    std::atomic<bool> clashing = false;

    /// The names of the files that were last installed.
    QStringList installed() const;

    QStringList demos() const override { return m_real->demos(); }
    std::vector<DeviceEntry> list(std::stop_token stop) override;
    QStringList apps(const QString& serial, std::stop_token stop) override;
    Installation install(const QString& serial, const QString& path, OnClash onClash, std::stop_token stop) override;
    QString report(const QString& serial, std::stop_token /*stop*/) override { return "About " + serial; }
    void removeResidentDriver(const QString& serial, std::stop_token stop) override;
    OpenedDevice open(const Target& target, const Connection& connection) override;

private:
    std::shared_ptr<Devices> m_real;
    mutable std::mutex m_mutex;
    std::vector<DeviceEntry> m_phones;
    Target m_lastTarget;
    QStringList m_installed;
};

} // namespace atlas::test

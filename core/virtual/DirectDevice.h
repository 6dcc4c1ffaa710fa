#pragma once

#include "device/Device.h"
#include "virtual/DeviceClock.h"
#include "virtual/System.h"

namespace atlas::virt {

struct DirectOptions {
    bool resident = false;    ///< See, type and cost as the resident driver does, and not as the stock one.
    bool screenshots = false; ///< Paint them. Their cost is charged either way.
    QString serial = "direct";
    Costs costs;
    std::stop_token stop;
};

/// A Device straight on a virtual app, with no shell and no XML in between: for thousands of simulated crawls.
class DirectDevice final : public Device {
public:
    explicit DirectDevice(std::unique_ptr<App> app, DirectOptions options = {});

    App& app() const { return *m_system.apps().front(); }

    DeviceInfo info() const override;
    Clock& clock() override { return m_clock; }
    void restart(Reset reset) override;
    void perform(std::span<const Gesture> gestures) override;
    Observation observe() override;
    bool hasFocus() override;
    QByteArray screenshot() override;

private:
    void spend(Duration cost);
    void tap(QPoint at);
    void type(const gesture::Type& typing);
    void hideKeyboard();
    QString windowOwner();

    DirectOptions m_options;
    DeviceClock m_clock;
    System m_system;
};

} // namespace atlas::virt

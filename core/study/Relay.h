#pragma once

#include "device/Device.h"

namespace atlas::study {

/// Passes every call on to another device. Override those that are to be measured.
class Relay : public Device {
public:
    explicit Relay(Device& device) : m_device(device) {}

    DeviceInfo info() const override { return m_device.info(); }
    Clock& clock() override { return m_device.clock(); }
    void restart(Reset reset) override { m_device.restart(reset); }
    void perform(std::span<const Gesture> gestures) override { m_device.perform(gestures); }
    Observation observe() override { return m_device.observe(); }
    bool hasFocus() override { return m_device.hasFocus(); }
    QByteArray screenshot() override { return m_device.screenshot(); }

private:
    Device& m_device;
};

} // namespace atlas::study

#pragma once

#include "virtual/phone/Machine.h"

namespace atlas::virt {

/// The device's end of one stream. Destroying it hangs up.
class Service {
public:
    virtual ~Service() = default;

    virtual void feed(const QByteArray& bytes) = 0;

    /// All that it has to send now.
    virtual QByteArray take() = 0;

    /// Nothing will follow what was taken.
    virtual bool ended() const = 0;
};

/// Null for a service that adbd would refuse.
std::unique_ptr<Service> openService(Machine& machine, const QByteArray& name);

} // namespace atlas::virt

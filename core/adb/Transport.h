#pragma once

#include "base/Clock.h"

#include <QStringList>

#include <memory>

namespace atlas {

/// One open service of a device. Destroying it closes the service, which hangs up on its command.
class Stream {
public:
    virtual ~Stream() = default;

    virtual void write(const QByteArray& bytes) = 0;

    /// What has arrived, waiting up to `timeout` for the first byte. Empty on a time-out and at the end.
    virtual QByteArray read(Duration timeout) = 0;

    /// The other side has closed and everything has been read.
    virtual bool atEnd() const = 0;
};

/// The way to one device's adbd. Calls block; they throw DeviceLost when it is gone and Interrupted on a stop.
class Transport {
public:
    virtual ~Transport() = default;

    virtual QString serial() const = 0;
    virtual QStringList features() = 0;

    /// Opens "shell,v2,raw:CMD", "exec:CMD", "sync:", "tcp:PORT" and the like. Null when the device refuses it.
    virtual std::unique_ptr<Stream> open(const QByteArray& service) = 0;

    /// The serial, with whatever else tells this device from those of other adb servers.
    virtual QString identity() const { return serial(); }

    /// Lets calls go on for `grace` after a stop is requested, so that the device can be put back. Zero ends that.
    virtual void setGrace(Duration /*grace*/) {}
};

} // namespace atlas

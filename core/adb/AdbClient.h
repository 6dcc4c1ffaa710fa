#pragma once

#include "adb/Transport.h"

#include <vector>

namespace atlas {

struct AdbAddress {
    QString host = QStringLiteral("127.0.0.1");
    quint16 port = 5037;

    /// From ADB_SERVER_SOCKET, or else ANDROID_ADB_SERVER_ADDRESS and ANDROID_ADB_SERVER_PORT. Throws BadInput.
    static AdbAddress fromEnvironment();

    bool isLocal() const;
    QString text() const;
};

/// A device as the adb server lists it.
struct AdbDevice {
    QString serial;
    QString state; ///< adb's own word: "device", "offline", "unauthorized" and so on.
    QString model;

    bool ready() const { return state == u"device"; }

    /// What stands in the way of a run, and what to do about it. Both are empty for a device that is ready.
    QString problem() const;
    QString remedy() const;
};

/// Reads the server's answer to "host:devices-l".
std::vector<AdbDevice> parseDeviceList(const QString& text);

/// A client of the adb server. It holds no connection, so any thread may use it. Calls block and throw Failure.
class AdbClient {
public:
    explicit AdbClient(AdbAddress address = AdbAddress::fromEnvironment()) : m_address(std::move(address)) {}

    /// Starts a local server with the adb program if none runs. A server that runs is never stopped.
    std::vector<AdbDevice> devices(const std::stop_token& stop = {}) const;

    /// The way to a device that is ready. An empty `serial` means ANDROID_SERIAL, or else the only device.
    /// DeviceLost where waiting may help (absent, offline); Blocked where it will not (several, no permissions).
    /// The transport connects afresh for each service, so it works again once a lost device or server is back.
    /// Each of its streams belongs to the thread that opened it.
    std::unique_ptr<Transport> transport(const QString& serial, const std::stop_token& stop = {}) const;

private:
    AdbAddress m_address;
};

} // namespace atlas

#pragma once

#include "adb/AdbClient.h"
#include "base/Failure.h"

#include <QDeadlineTimer>

#include <optional>

class QTcpSocket;

namespace atlas {

/// The longest that blocking code goes without asking its StopGate.
inline constexpr Duration stopCheckInterval{25};

/// A stop request, which a period of grace can hold off.
class StopGate {
public:
    explicit StopGate(std::stop_token stop) : m_stop(std::move(stop)) {}

    void setGrace(Duration grace);

    /// Throws Interrupted.
    void check();

private:
    std::stop_token m_stop;
    Duration m_grace{0};
    std::optional<QDeadlineTimer> m_graceEnd;
};

/// One connection to the adb server, which carries one service.
class AdbSocket final : public Stream {
public:
    /// Null when nothing listens there. `gate` must outlive the socket.
    static std::unique_ptr<AdbSocket> connect(const AdbAddress& address, StopGate& gate);

    AdbSocket(std::unique_ptr<QTcpSocket> socket, QString server, StopGate& gate);
    ~AdbSocket() override;

    /// Asks for a service. Returns the server's reason if it refuses.
    std::optional<QString> request(const QByteArray& service);

    /// The text that follows the acceptance of a "host:" request.
    QString readText();

    void write(const QByteArray& bytes) override;
    QByteArray read(Duration timeout) override;
    bool atEnd() const override;

private:
    bool awaitBytes(qint64 count, Duration timeout);
    QByteArray readExactly(qint64 count);
    Failure notAnAdbServer() const;

    std::unique_ptr<QTcpSocket> m_socket;
    QString m_server;
    StopGate& m_gate;
};

} // namespace atlas

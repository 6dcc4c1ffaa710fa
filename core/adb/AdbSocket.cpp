#include "adb/AdbSocket.h"

#include "base/Text.h"

#include <QNetworkProxy>
#include <QTcpSocket>

namespace atlas {
namespace {

constexpr Duration serverPatience{15'000};

/// A longer service name aborts the whole adb server if the device is an old one.
constexpr qsizetype serviceLimit = 4000;

} // namespace

void StopGate::setGrace(Duration grace)
{
    m_grace = grace;
    m_graceEnd.reset();
}

void StopGate::check()
{
    if (!m_stop.stop_requested()) {
        return;
    }
    if (!m_graceEnd) {
        m_graceEnd.emplace(m_grace);
    }
    if (m_graceEnd->hasExpired()) {
        throwIfStopped(m_stop);
    }
}

std::unique_ptr<AdbSocket> AdbSocket::connect(const AdbAddress& address, StopGate& gate)
{
    // A wait for a connection cannot be resumed, so a silent host gets several short attempts.
    for (const int timeout : {500, 1000, 2000, 2000}) {
        gate.check();
        auto socket = std::make_unique<QTcpSocket>();
        socket->setProxy(QNetworkProxy::NoProxy);
        socket->connectToHost(address.host, address.port);
        if (socket->waitForConnected(timeout)) {
            socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
            return std::make_unique<AdbSocket>(std::move(socket), address.text(), gate);
        }
        if (socket->error() != QAbstractSocket::SocketTimeoutError) {
            break;
        }
    }
    return nullptr;
}

AdbSocket::AdbSocket(std::unique_ptr<QTcpSocket> socket, QString server, StopGate& gate)
    : m_socket(std::move(socket)), m_server(std::move(server)), m_gate(gate)
{
}

AdbSocket::~AdbSocket() = default;

std::optional<QString> AdbSocket::request(const QByteArray& service)
{
    if (service.size() >= serviceLimit) {
        throw badInput(tr("A command for the device is longer than %n byte(s).", nullptr, serviceLimit));
    }
    write(QByteArray::number(service.size(), 16).rightJustified(4, '0') + service);
    const QByteArray status = readExactly(4);
    if (status == "OKAY") {
        return std::nullopt;
    }
    if (status != "FAIL") {
        throw notAnAdbServer();
    }
    return readText();
}

QString AdbSocket::readText()
{
    bool isNumber = false;
    const ushort length = readExactly(4).toUShort(&isNumber, 16);
    if (!isNumber) {
        throw notAnAdbServer();
    }
    return QString::fromUtf8(readExactly(length));
}

void AdbSocket::write(const QByteArray& bytes)
{
    // Like a pipe's, a write to a closed service is lost; the reader then finds the end, and the reason before it.
    const auto connected = [this] { return m_socket->state() == QAbstractSocket::ConnectedState; };
    if (connected()) {
        m_socket->write(bytes);
    }
    const QDeadlineTimer deadline(4 * serverPatience);
    while (connected() && m_socket->bytesToWrite() > 0) {
        m_gate.check();
        if (deadline.hasExpired()) {
            throw Failure(Failure::Kind::DeviceLost, tr("The device stopped accepting data."));
        }
        m_socket->waitForBytesWritten(stopCheckInterval.count());
    }
}

QByteArray AdbSocket::read(Duration timeout)
{
    return awaitBytes(1, timeout) ? m_socket->readAll() : QByteArray();
}

bool AdbSocket::atEnd() const
{
    return m_socket->state() != QAbstractSocket::ConnectedState && m_socket->bytesAvailable() == 0;
}

bool AdbSocket::awaitBytes(qint64 count, Duration timeout)
{
    const QDeadlineTimer deadline(timeout, Qt::PreciseTimer);
    while (m_socket->bytesAvailable() < count && m_socket->state() == QAbstractSocket::ConnectedState) {
        m_gate.check();
        m_socket->waitForReadyRead(std::min<qint64>(deadline.remainingTime(), stopCheckInterval.count()));
        if (deadline.hasExpired()) {
            break;
        }
    }
    return m_socket->bytesAvailable() >= count;
}

QByteArray AdbSocket::readExactly(qint64 count)
{
    if (!awaitBytes(count, serverPatience)) {
        throw Failure(Failure::Kind::DeviceLost, tr("The adb server at %1 did not answer.").arg(m_server),
                      tr("Check the device's connection."));
    }
    return count == 0 ? QByteArray() : m_socket->read(count);
}

Failure AdbSocket::notAnAdbServer() const
{
    return {Failure::Kind::Blocked, tr("What listens at %1 is not an adb server.").arg(m_server),
            tr("Set ANDROID_ADB_SERVER_PORT to the server's port, or to a free one.")};
}

} // namespace atlas

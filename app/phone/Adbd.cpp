#include "Adbd.h"

#include "base/Failure.h"
#include "base/Text.h"

#include <QtEndian>

#include <numeric>

namespace atlas::virt {
namespace {

constexpr qsizetype headerSize = 24;
constexpr quint32 largestPayload = 1U << 20U;

} // namespace

Adbd::Adbd(Phone& phone, quint16 port, bool authorized) : m_phone(phone), m_authorized(authorized)
{
    if (!m_server.listen(QHostAddress::LocalHost, port)) {
        throw Failure(Failure::Kind::Blocked,
                      tr("Cannot listen on port %1: %2.").arg(QString::number(port), m_server.errorString()));
    }
    QObject::connect(&m_server, &QTcpServer::newConnection, [this] {
        while (QTcpSocket* socket = m_server.nextPendingConnection()) {
            socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
            m_hosts[socket];
            QObject::connect(socket, &QTcpSocket::readyRead, &m_poll, [this] { serveAll(); });
        }
    });
    // The log and the apps' timers go on while the host is silent.
    m_poll.callOnTimeout([this] { serveAll(); });
    m_poll.start(50);
    m_idle.start();
}

void Adbd::serveAll()
{
    m_phone.clock().skip(Duration(m_idle.elapsed()));
    for (auto entry = m_hosts.begin(); entry != m_hosts.end();) {
        auto& [socket, host] = *entry;
        bool alive = socket->state() == QAbstractSocket::ConnectedState;
        try {
            if (alive) {
                receive(*socket, host);
                transmit(*socket, host);
            }
        } catch (const Failure&) {
            alive = false;
        }
        if (alive && m_phone.plugged()) {
            ++entry;
            continue;
        }
        socket->abort();
        socket->deleteLater();
        entry = m_hosts.erase(entry);
    }
    m_idle.restart();
}

void Adbd::receive(QTcpSocket& socket, Host& host)
{
    host.received += socket.readAll();
    while (host.received.size() >= headerSize) {
        const auto word = [&](int index) { return qFromLittleEndian<quint32>(host.received.constData() + 4 * index); };
        const quint32 length = word(3);
        if (word(5) != ~word(0) || length > largestPayload) {
            throw badInput(tr("The peer does not speak adb's protocol."));
        }
        if (host.received.size() < headerSize + length) {
            return;
        }
        const Message message{host.received.left(4), word(1), word(2), host.received.mid(headerSize, length)};
        host.received.remove(0, headerSize + length);
        handle(socket, host, message);
    }
}

void Adbd::greet(QTcpSocket& socket, Host& host, const Message& message)
{
    constexpr quint32 token = 1;
    constexpr quint32 publicKey = 3;
    if (!m_authorized) {
        if (message.command == "CNXN" || message.first != publicKey) {
            send(socket, {"AUTH", token, 0, QByteArray(20, 'x')});
        }
        return;
    }
    const bool recent = m_phone.property("ro.build.version.sdk").toInt() >= 28;
    const quint32 maxData = recent ? largestPayload : largestPayload / 4;
    QString banner = "device::";
    for (const QString name : {"ro.product.name", "ro.product.model", "ro.product.device"}) {
        banner += name + '=' + m_phone.property(name) + ';';
    }
    host.maxData = std::clamp(message.second, 4096U, maxData);
    host.channels.clear();
    send(socket, {"CNXN", recent ? 0x01000001U : 0x01000000U, maxData,
                  (banner + "features=" + m_phone.transport().features().join(',')).toUtf8()});
}

void Adbd::handle(QTcpSocket& socket, Host& host, const Message& message)
{
    const auto channel = host.channels.find(message.second);
    if (message.command == "CNXN" || message.command == "AUTH") {
        greet(socket, host, message);
    } else if (message.command == "OPEN" && m_authorized) {
        QByteArray service = message.data;
        while (service.endsWith('\0')) {
            service.chop(1);
        }
        auto stream = m_phone.transport().open(service);
        send(socket, {stream ? "OKAY" : "CLSE", stream ? ++m_lastId : 0, message.first});
        if (stream) {
            host.channels[m_lastId] = {std::move(stream), message.first};
        }
    } else if (channel == host.channels.end()) {
        return;
    } else if (message.command == "WRTE") {
        channel->second.stream->write(message.data);
        send(socket, {"OKAY", channel->first, channel->second.remoteId});
    } else if (message.command == "OKAY") {
        channel->second.awaitsOkay = false;
    } else if (message.command == "CLSE") {
        host.channels.erase(channel);
    }
}

void Adbd::transmit(QTcpSocket& socket, Host& host)
{
    for (auto entry = host.channels.begin(); entry != host.channels.end();) {
        auto& [id, channel] = *entry;
        channel.unsent += channel.stream->read({});
        if (!channel.awaitsOkay && !channel.unsent.isEmpty()) {
            send(socket, {"WRTE", id, channel.remoteId, channel.unsent.left(host.maxData)});
            channel.unsent.remove(0, host.maxData);
            channel.awaitsOkay = true;
        }
        const bool finished = !channel.awaitsOkay && channel.stream->atEnd();
        if (finished) {
            send(socket, {"CLSE", id, channel.remoteId});
        }
        entry = finished ? host.channels.erase(entry) : std::next(entry);
    }
}

void Adbd::send(QTcpSocket& socket, const Message& message)
{
    const auto command = qFromLittleEndian<quint32>(message.command.constData());
    const quint32 sum = std::accumulate(message.data.begin(), message.data.end(), 0U,
                                        [](quint32 total, char byte) { return total + static_cast<quint8>(byte); });
    const std::array words{command, message.first, message.second, static_cast<quint32>(message.data.size()),
                           sum,     ~command};
    QByteArray header(headerSize, 0);
    qToLittleEndian<quint32>(words.data(), words.size(), header.data());
    socket.write(header + message.data);
}

} // namespace atlas::virt

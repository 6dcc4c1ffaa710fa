#pragma once

#include "virtual/Phone.h"

#include <QElapsedTimer>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

#include <map>

namespace atlas::virt {

/// Serves a phone on the loopback interface in adbd's wire protocol, for `adb connect`.
class Adbd {
public:
    /// Port 0 takes any free one. An unauthorised phone never accepts the host's key.
    Adbd(Phone& phone, quint16 port, bool authorized);

    quint16 port() const { return m_server.serverPort(); }

private:
    struct Channel {
        std::unique_ptr<Stream> stream;
        quint32 remoteId = 0;
        QByteArray unsent;
        bool awaitsOkay = false;
    };

    /// One adb server.
    struct Host {
        QByteArray received;
        qsizetype maxData = 4096;
        std::map<quint32, Channel> channels;
    };

    struct Message {
        QByteArray command;
        quint32 first = 0;
        quint32 second = 0;
        QByteArray data;
    };

    void serveAll();
    void receive(QTcpSocket& socket, Host& host);
    void handle(QTcpSocket& socket, Host& host, const Message& message);
    void greet(QTcpSocket& socket, Host& host, const Message& message);
    static void transmit(QTcpSocket& socket, Host& host);
    static void send(QTcpSocket& socket, const Message& message);

    Phone& m_phone;
    bool m_authorized;
    QTcpServer m_server;
    std::map<QTcpSocket*, Host> m_hosts;
    quint32 m_lastId = 0;
    QElapsedTimer m_idle;
    QTimer m_poll;
};

} // namespace atlas::virt

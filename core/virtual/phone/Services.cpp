#include "virtual/phone/Services.h"

#include "virtual/phone/Resident.h"

#include <QJsonDocument>
#include <QtEndian>

namespace atlas::virt {
namespace {

template <typename Integer = quint32>
QByteArray littleEndian(qint64 value)
{
    const Integer stored = qToLittleEndian(static_cast<Integer>(value));
    return {reinterpret_cast<const char*>(&stored), sizeof stored};
}

qsizetype lengthAt(const QByteArray& bytes, qsizetype at)
{
    return qFromLittleEndian<quint32>(bytes.constData() + at);
}

/// "shell:", "exec:", and "shell,v2:" with its packets.
class ShellService final : public Service {
public:
    enum class Wire { Raw, Terminal, Packets };

    ShellService(Machine& machine, const QString& script, Wire wire)
        : m_wire(wire),
          m_err(wire == Wire::Packets ? std::make_shared<QByteArray>() : m_out),
          m_shell(machine, script, {m_in, m_out, m_err})
    {
        if (machine.options.quirks.linkerWarnings) {
            *m_err += "WARNING: linker: /system/lib64/libvendor.so: unused DT entry: type 0x6ffffffe arg 0x5a4\n";
        }
        m_status = m_shell.run();
    }

    void feed(const QByteArray& bytes) override
    {
        (m_wire == Wire::Packets ? m_packets : m_in->bytes) += bytes;
        while (m_packets.size() >= headerSize && m_packets.size() >= headerSize + lengthAt(m_packets, 1)) {
            const qsizetype length = lengthAt(m_packets, 1);
            m_in->bytes += m_packets[0] == Stdin ? m_packets.mid(headerSize, length) : QByteArray();
            m_in->closed = m_in->closed || m_packets[0] == CloseStdin;
            m_packets.remove(0, headerSize + length);
        }
    }

    QByteArray take() override
    {
        m_status = m_status ? m_status : m_shell.run();
        if (m_wire != Wire::Packets) {
            QByteArray bytes = std::exchange(*m_out, {});
            return m_wire == Wire::Terminal ? bytes.replace("\n", "\r\n") : bytes;
        }
        const QByteArray status = m_status ? QByteArray(1, static_cast<char>(*m_status)) : QByteArray();
        return packets(Stdout, std::exchange(*m_out, {})) + packets(Stderr, std::exchange(*m_err, {})) +
               packets(Exit, status);
    }

    bool ended() const override { return m_status.has_value(); }

private:
    enum PacketId : char { Stdin, Stdout, Stderr, Exit, CloseStdin };
    static constexpr qsizetype headerSize = 5;

    static QByteArray packets(PacketId id, const QByteArray& bytes)
    {
        constexpr qsizetype largest = 4096 - headerSize;
        QByteArray all;
        for (qsizetype at = 0; at < bytes.size(); at += largest) {
            const QByteArray piece = bytes.mid(at, largest);
            all += char{id} + littleEndian(piece.size()) + piece;
        }
        return all;
    }

    Wire m_wire;
    QByteArray m_packets;
    std::shared_ptr<StandardInput> m_in = std::make_shared<StandardInput>();
    Buffer m_out = std::make_shared<QByteArray>();
    Buffer m_err;
    Shell m_shell;
    std::optional<int> m_status;
};

/// A service that answers each whole request as it arrives.
class RequestService : public Service {
public:
    void feed(const QByteArray& bytes) final
    {
        m_requests += bytes;
        for (qsizetype used = 1; used > 0 && !closed;) {
            used = serve(m_requests);
            m_requests.remove(0, used);
        }
    }

    QByteArray take() final { return std::exchange(replies, {}); }
    bool ended() const override { return closed; }

protected:
    /// Returns the length of the first request, or 0 while it is incomplete.
    virtual qsizetype serve(const QByteArray& requests) = 0;

    QByteArray replies;
    bool closed = false;

private:
    QByteArray m_requests;
};

class SyncService final : public RequestService {
public:
    explicit SyncService(Disk& disk) : m_disk(disk) {}

private:
    static constexpr qsizetype largestData = 65'536;

    qsizetype serve(const QByteArray& requests) override
    {
        constexpr qsizetype header = 8;
        constexpr qsizetype longestPath = 1024;
        if (requests.size() < header) {
            return 0;
        }
        const QByteArray id = requests.left(4);
        const qsizetype length = id == "DONE" ? 0 : lengthAt(requests, 4);
        if (length > (id == "DATA" ? largestData : longestPath)) {
            refuse(id == "DATA" ? "oversize data message" : "path too long");
        } else if (requests.size() < header + length) {
            return 0;
        } else if (m_upload) {
            receive(id, requests.mid(header, length));
        } else {
            begin(id, QString::fromUtf8(requests.mid(header, length)));
        }
        return header + length;
    }

    void refuse(const QString& why)
    {
        replies += "FAIL" + littleEndian(why.toUtf8().size()) + why.toUtf8();
        closed = true;
    }

    void begin(const QByteArray& id, const QString& path)
    {
        const Buffer file = m_disk.find(path);
        const int folderMode = m_disk.isFolder(path) ? 040771 : 0;
        const int mode = file ? 0100666 : folderMode;
        const qsizetype size = file ? file->size() : 0;
        const qint64 time = mode == 0 ? 0 : phoneTime({}).toSecsSinceEpoch();
        if (id == "SEND") {
            m_path = path.section(',', 0, -2);
            m_upload.emplace();
        } else if (id == "STAT") {
            replies += id + littleEndian(mode) + littleEndian(size) + littleEndian(time);
        } else if (id == "STA2" || id == "LST2") {
            constexpr int noSuchEntry = 2;
            replies += id + littleEndian(mode == 0 ? noSuchEntry : 0) + QByteArray(16, 0) + littleEndian(mode) +
                       littleEndian(1) + littleEndian(2000).repeated(2) + littleEndian<quint64>(size) +
                       littleEndian<quint64>(time).repeated(3);
        } else if (id == "RECV" && file) {
            for (qsizetype at = 0; at < size; at += largestData) {
                replies += "DATA" + littleEndian(std::min(largestData, size - at)) + file->mid(at, largestData);
            }
            replies += "DONE" + littleEndian(0);
        } else if (id == "QUIT") {
            closed = true;
        } else {
            refuse(id == "RECV" ? "open failed: No such file or directory" : "unknown command");
        }
    }

    void receive(const QByteArray& id, const QByteArray& data)
    {
        if (id == "DATA") {
            *m_upload += data;
            return;
        }
        m_disk.makeFolder(m_path.section('/', 0, -2));
        if (const Buffer file = id == "DONE" ? m_disk.create(m_path) : nullptr) {
            *file = *std::exchange(m_upload, std::nullopt);
            replies += "OKAY" + littleEndian(0);
        } else {
            refuse(id == "DONE" ? "couldn't create file: " + m_disk.whyNot(m_path) : "invalid data message");
        }
    }

    Disk& m_disk;
    QString m_path;
    std::optional<QByteArray> m_upload;
};

/// HTTP/1.1 to the resident server.
class HttpService final : public RequestService {
public:
    explicit HttpService(const std::shared_ptr<Resident>& server) : m_server(server) {}

    bool ended() const override { return closed || m_server.expired(); }

private:
    qsizetype serve(const QByteArray& requests) override
    {
        const qsizetype body = requests.indexOf("\r\n\r\n") + 4;
        const QString head = QString::fromLatin1(requests.left(body));
        const auto header = [&](const char* name) {
            return head.toLower().section("\r\n" + QString(name) + ':', 1).section('\r', 0, 0).trimmed();
        };
        const qsizetype length = header("content-length").toUInt();
        const auto server = m_server.lock();
        if (!server || body < 4 || requests.size() < body + length) {
            return 0;
        }
        const Reply reply =
            server->handle(head.section(' ', 0, 0), head.section(' ', 1, 1), requests.mid(body, length));
        const QByteArray json = QJsonDocument(reply.body).toJson(QJsonDocument::Compact);
        const QMap<int, QByteArray> phrases{
            {200, "OK"}, {400, "Bad Request"}, {404, "Not Found"}, {500, "Internal Server Error"}};
        closed = header("connection") == u"close" || server->finished();
        if (server->alive()) {
            replies += "HTTP/1.1 " + QByteArray::number(reply.status) + ' ' + phrases[reply.status] +
                       "\r\nconnection: " + (closed ? "close" : "keep-alive") +
                       "\r\npragma: no-cache\r\ncache-control: no-store\r\nContent-Type: "
                       "application/json\r\nContent-Length: " +
                       QByteArray::number(json.size()) + "\r\n\r\n" + json;
        }
        return body + length;
    }

    std::weak_ptr<Resident> m_server;
};

} // namespace

std::unique_ptr<Service> openService(Machine& machine, const QByteArray& name)
{
    const QString whole = QString::fromUtf8(name);
    const QStringList kind = whole.section(':', 0, 0).split(',');
    const QString argument = whole.section(':', 1);
    const Quirks& quirks = machine.options.quirks;
    if (quirks.logsCommands) {
        machine.log.add({"main", machine.clock.now(), 1102, 'I', "adbd", "adbd service requested '" + whole + '\''});
    }
    if (quirks.oldShell && kind.size() > 1) {
        return nullptr;
    }
    if ((kind[0] == u"shell" || kind[0] == u"exec") && !argument.isEmpty()) {
        using Wire = ShellService::Wire;
        const Wire plain = quirks.oldShell && kind[0] == u"shell" ? Wire::Terminal : Wire::Raw;
        return std::make_unique<ShellService>(machine, argument, kind.contains("v2") ? Wire::Packets : plain);
    }
    if (name == "sync:") {
        return std::make_unique<SyncService>(machine.disk);
    }
    if (name == "tcp:6790" && machine.resident && machine.resident->listening()) {
        return std::make_unique<HttpService>(machine.resident);
    }
    return nullptr;
}

} // namespace atlas::virt

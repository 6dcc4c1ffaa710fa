#include "adb/Shell.h"

#include "adb/ReplyLimit.h"
#include "base/Failure.h"
#include "base/Text.h"

#include <QFile>
#include <QtEndian>

#include <algorithm>

namespace atlas {
namespace {

enum class ShellPacket : char { In, Out, Err, Exit, CloseIn };

QByteArray framed(ShellPacket packet, const QByteArray& data)
{
    QByteArray header(5, static_cast<char>(packet));
    qToLittleEndian<quint32>(data.size(), header.data() + 1);
    return header + data;
}

Failure cutOff(const QString& serial)
{
    return {Failure::Kind::DeviceLost, tr("The connection to device %1 was cut.").arg(serial),
            tr("Check its cable or network.")};
}

Failure tooLarge(const QString& serial)
{
    return {
        Failure::Kind::DeviceLost,
        tr("Device %1 sent more than the limit of %2 MB.").arg(serial, QString::number(ReplyLimit::sizeLimit >> 20))};
}

/// A device refuses its basic services only while it is going away.
std::unique_ptr<Stream> openService(Transport& transport, const QByteArray& service)
{
    auto stream = transport.open(service);
    if (!stream) {
        throw cutOff(transport.serial());
    }
    return stream;
}

QByteArray syncHeader(const char* id, quint32 number)
{
    QByteArray header(id);
    header.resize(8);
    qToLittleEndian(number, header.data() + 4);
    return header;
}

struct SyncReply {
    QByteArray id; ///< Empty when the device ended the service or fell silent.
    QByteArray data;
};

/// `pending` holds what has arrived beyond the last reply.
SyncReply readSyncReply(Stream& stream, QByteArray& pending)
{
    constexpr qsizetype headerSize = 8;
    const auto length = [&]() -> qsizetype {
        return pending.startsWith("DONE") ? 0 : qFromLittleEndian<quint32>(pending.constData() + 4);
    };
    ReplyLimit limit(4 * commandTimeout);
    while (pending.size() < headerSize || pending.size() < headerSize + length()) {
        const QByteArray more = limit.read(stream);
        if (more.isEmpty()) {
            return {};
        }
        pending += more;
    }
    SyncReply reply{pending.first(4), pending.sliced(headerSize, length())};
    pending.remove(0, headerSize + reply.data.size());
    return reply;
}

} // namespace

QString shellQuote(const QString& word)
{
    const auto plain = [](QChar c) {
        return c.unicode() < 128 && (c.isLetterOrNumber() || QStringView(u"_./-").contains(c));
    };
    if (!word.isEmpty() && std::ranges::all_of(word, plain)) {
        return word;
    }
    return '\'' + QString(word).replace('\'', R"('\'')") + '\'';
}

ShellCommand::ShellCommand(Transport& transport, const QString& command)
    : m_serial(transport.serial()),
      m_framed(transport.features().contains("shell_v2")),
      m_stream(openService(transport, (m_framed ? "shell,v2,raw:" : "shell:") + command.toUtf8()))
{
}

ShellCommand ShellCommand::unlogged(Transport& transport, const QString& command)
{
    if (!transport.features().contains("shell_v2")) {
        return {transport, command};
    }
    ShellCommand shell(transport, "sh");
    shell.m_stream->write(framed(ShellPacket::In, command.toUtf8() + '\n') + framed(ShellPacket::CloseIn, {}));
    return shell;
}

ShellOutput ShellCommand::read(Duration timeout)
{
    ShellOutput output;
    decode(m_stream->read(timeout), output);
    return output;
}

std::optional<ShellOutput> ShellCommand::finish(Duration timeout)
{
    ReplyLimit limit(timeout);
    ShellOutput output;
    while (!ended()) {
        const QByteArray bytes = limit.read(*m_stream);
        if (limit.isTooLarge()) {
            throw tooLarge(m_serial);
        }
        if (bytes.isEmpty() && !ended()) {
            return std::nullopt;
        }
        decode(bytes, output);
    }
    if (!m_framed) {
        output.out.replace("\r\n", "\n");
    } else if (!m_exited) {
        throw cutOff(m_serial);
    }
    return output;
}

void ShellCommand::decode(const QByteArray& bytes, ShellOutput& output)
{
    if (!m_framed) {
        output.out += bytes;
        return;
    }
    constexpr qsizetype headerSize = 5;
    m_pending += bytes;
    QByteArrayView rest = m_pending;
    while (rest.size() >= headerSize) {
        const qsizetype length = qFromLittleEndian<quint32>(rest.data() + 1);
        if (length > ReplyLimit::sizeLimit) {
            throw tooLarge(m_serial);
        }
        if (rest.size() < headerSize + length) {
            break;
        }
        const QByteArrayView data = rest.sliced(headerSize, length);
        const auto packet = static_cast<ShellPacket>(rest.front());
        if (packet == ShellPacket::Out) {
            output.out += data;
        } else if (packet == ShellPacket::Err) {
            output.err += data;
        } else if (packet == ShellPacket::Exit && length > 0) {
            output.exitCode = static_cast<unsigned char>(data.front());
            m_exited = true;
        }
        rest = rest.sliced(headerSize + length);
    }
    m_pending.remove(0, m_pending.size() - rest.size());
}

ShellOutput runShell(Transport& transport, const QString& command, Duration timeout)
{
    if (auto output = ShellCommand(transport, command).finish(timeout)) {
        return std::move(*output);
    }
    throw Failure(Failure::Kind::DeviceLost,
                  tr("Device %1 did not finish '%2' in time.").arg(transport.serial(), command.section(' ', 0, 0)));
}

QByteArray runBinary(Transport& transport, const QString& command, Duration timeout)
{
    const auto stream = transport.open("exec:" + command.toUtf8());
    if (!stream) {
        return ShellCommand(transport, command).finish(timeout).value_or(ShellOutput()).out;
    }
    ReplyLimit limit(timeout);
    QByteArray output;
    for (QByteArray bytes = limit.read(*stream); !bytes.isEmpty(); bytes = limit.read(*stream)) {
        output += bytes;
    }
    return stream->atEnd() ? output : QByteArray();
}

void pushFile(Transport& transport, const QString& localPath, const QString& devicePath)
{
    QFile file(localPath);
    const auto unreadable = [&] { return badInput(tr("Cannot read %1: %2.").arg(localPath, file.errorString())); };
    if (!file.open(QIODevice::ReadOnly)) {
        throw unreadable();
    }
    const auto stream = openService(transport, "sync:");
    const QByteArray target = devicePath.toUtf8() + ',' + QByteArray::number(0100644);
    stream->write(syncHeader("SEND", target.size()) + target);
    while (!file.atEnd()) {
        const QByteArray block = file.read(65'536);
        if (block.isEmpty()) {
            throw unreadable();
        }
        stream->write(syncHeader("DATA", block.size()) + block);
    }
    stream->write(syncHeader("DONE", 0));
    QByteArray pending;
    const SyncReply reply = readSyncReply(*stream, pending);
    if (reply.id.isEmpty()) {
        throw cutOff(transport.serial());
    }
    if (reply.id != "OKAY") {
        throw Failure(
            Failure::Kind::Blocked,
            tr("Cannot copy %1 to device %2: %3.").arg(localPath, transport.serial(), QString::fromUtf8(reply.data)));
    }
    stream->write(syncHeader("QUIT", 0));
}

void pullFile(Transport& transport, const QString& devicePath, const QString& localPath, qint64 sizeLimit)
{
    const auto failed = [&](const QString& cause) {
        return Failure(Failure::Kind::Blocked,
                       tr("Cannot copy %1 from device %2: %3.").arg(devicePath, transport.serial(), cause));
    };
    QFile file(localPath);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        throw failed(file.errorString());
    }
    const auto stream = transport.open("sync:");
    if (!stream) {
        throw failed(tr("it did not arrive whole"));
    }
    stream->write(syncHeader("RECV", devicePath.toUtf8().size()) + devicePath.toUtf8());
    QByteArray pending;
    for (SyncReply reply = readSyncReply(*stream, pending); reply.id != "DONE";
         reply = readSyncReply(*stream, pending)) {
        if (reply.id != "DATA" || reply.data.isEmpty()) {
            throw failed(reply.id == "FAIL" ? QString::fromUtf8(reply.data) : tr("it did not arrive whole"));
        }
        if (file.pos() + reply.data.size() > sizeLimit) {
            throw failed(tr("it is larger than the limit of %1 MB").arg(sizeLimit >> 20));
        }
        if (file.write(reply.data) != reply.data.size()) {
            throw failed(file.errorString());
        }
    }
    stream->write(syncHeader("QUIT", 0));
}

} // namespace atlas

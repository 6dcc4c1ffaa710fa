#include "adb/Shell.h"

#include "adb/ReplyLimit.h"
#include "base/Failure.h"
#include "base/Text.h"

#include <QFile>
#include <QtEndian>

#include <algorithm>

namespace atlas {
namespace {

enum class ShellPacket : char { Out = 1, Err = 2, Exit = 3 };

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

void awaitSyncReply(Stream& stream, const QString& serial, const QString& localPath)
{
    ReplyLimit limit(4 * commandTimeout);
    QByteArray reply;
    while (reply.size() < 8 || reply.size() - 8 < qFromLittleEndian<quint32>(reply.constData() + 4)) {
        const QByteArray more = limit.read(stream);
        if (more.isEmpty()) {
            throw cutOff(serial);
        }
        reply += more;
    }
    if (!reply.startsWith("OKAY")) {
        throw Failure(Failure::Kind::Blocked,
                      tr("Cannot copy %1 to device %2: %3.").arg(localPath, serial, QString::fromUtf8(reply.mid(8))));
    }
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
    const auto stream = openService(transport, "exec:" + command.toUtf8());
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
    awaitSyncReply(*stream, transport.serial(), localPath);
    stream->write(syncHeader("QUIT", 0));
}

} // namespace atlas

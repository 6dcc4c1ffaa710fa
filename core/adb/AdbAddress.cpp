#include "adb/AdbClient.h"

#include "base/Failure.h"
#include "base/Text.h"

#include <QHostAddress>

namespace atlas {
namespace {

std::optional<quint16> portNumber(const QString& text)
{
    const quint16 port = text.toUShort();
    return port == 0 ? std::nullopt : std::optional(port);
}

AdbAddress fromSocketName(const QString& name)
{
    const auto port = portNumber(name.section(':', -1));
    if (!name.startsWith("tcp:") || !port) {
        throw badInput(tr("ADB_SERVER_SOCKET must be tcp:PORT or tcp:HOST:PORT, not '%1'.").arg(name));
    }
    AdbAddress address{.port = *port};
    if (name.count(':') > 1) {
        address.host = name.section(':', 1, -2).remove('[').remove(']');
    }
    return address;
}

} // namespace

AdbAddress AdbAddress::fromEnvironment()
{
    if (const QString name = qEnvironmentVariable("ADB_SERVER_SOCKET"); !name.isEmpty()) {
        return fromSocketName(name);
    }
    AdbAddress address;
    if (const QString name = qEnvironmentVariable("ANDROID_ADB_SERVER_ADDRESS"); !name.isEmpty()) {
        address.host = name;
    }
    if (const QString text = qEnvironmentVariable("ANDROID_ADB_SERVER_PORT"); !text.isEmpty()) {
        const auto number = portNumber(text);
        if (!number) {
            throw badInput(tr("ANDROID_ADB_SERVER_PORT must be a number from 1 to 65535, not '%1'.").arg(text));
        }
        address.port = *number;
    }
    return address;
}

bool AdbAddress::isLocal() const
{
    return host == u"localhost" || QHostAddress(host).isLoopback();
}

QString AdbAddress::text() const
{
    return QString(host.contains(':') ? "[%1]:%2" : "%1:%2").arg(host, QString::number(port));
}

} // namespace atlas

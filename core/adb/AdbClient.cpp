#include "adb/AdbClient.h"

#include "adb/AdbSocket.h"
#include "base/AndroidSdk.h"
#include "base/Text.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace atlas {
namespace {

constexpr Duration serverRestartTime{5000};

QString adbProgram()
{
    QString path = QStandardPaths::findExecutable("adb");
    if (path.isEmpty() && !androidSdk().isEmpty()) {
        path = QStandardPaths::findExecutable("adb", {androidSdk() + "/platform-tools"});
    }
    if (path.isEmpty()) {
        throw Failure(Failure::Kind::Blocked, tr("No adb server is running, and the adb program was not found."),
                      tr("Install adb, or set ANDROID_HOME to the Android SDK."));
    }
    return path;
}

/// Returns the last line that adb printed.
QString startServer(const AdbAddress& address, StopGate& gate)
{
    QProcess adb;
    adb.setProcessChannelMode(QProcess::MergedChannels);
    adb.start(adbProgram(), {"-P", QString::number(address.port), "start-server"}, QIODevice::ReadOnly);
    const QDeadlineTimer deadline(20'000);
    while (adb.state() != QProcess::NotRunning && !deadline.hasExpired()) {
        gate.check();
        adb.waitForFinished(stopCheckInterval.count());
    }
    return QString::fromUtf8(adb.readAll()).trimmed().section('\n', -1);
}

Failure noServer(const AdbAddress& address)
{
    return {Failure::Kind::DeviceLost, tr("No adb server answers at %1.").arg(address.text()),
            tr("Start it, or check ADB_SERVER_SOCKET, ANDROID_ADB_SERVER_ADDRESS and ANDROID_ADB_SERVER_PORT.")};
}

std::unique_ptr<AdbSocket> connectOrStart(const AdbAddress& address, StopGate& gate)
{
    if (auto socket = AdbSocket::connect(address, gate)) {
        return socket;
    }
    if (!address.isLocal()) {
        throw noServer(address);
    }
    const QString complaint = startServer(address, gate);
    if (auto socket = AdbSocket::connect(address, gate)) {
        return socket;
    }
    throw Failure(Failure::Kind::Blocked, tr("adb could not start a server at %1: %2").arg(address.text(), complaint));
}

QString askServer(AdbSocket& socket, const QByteArray& service)
{
    if (const auto refusal = socket.request(service)) {
        throw Failure(Failure::Kind::DeviceLost, tr("The adb server answered: %1.").arg(refusal->section('\n', 0, 0)));
    }
    return socket.readText();
}

const AdbDevice& chooseDevice(const std::vector<AdbDevice>& devices, const QString& serial)
{
    QStringList serials;
    for (const AdbDevice& device : devices) {
        if (device.serial == serial) {
            return device;
        }
        serials << device.serial;
    }
    if (!serial.isEmpty()) {
        throw Failure(Failure::Kind::DeviceLost, tr("Device %1 is not attached.").arg(serial),
                      serials.isEmpty() ? tr("No device is.") : tr("These are: %1.").arg(serials.join(", ")));
    }
    if (devices.empty()) {
        throw Failure(Failure::Kind::DeviceLost, tr("No device is attached."),
                      tr("Plug in a phone with USB debugging on, or start an emulator."));
    }
    if (devices.size() > 1) {
        throw Failure(Failure::Kind::Blocked, tr("Several devices are attached: %1.").arg(serials.join(", ")),
                      tr("Choose one with --serial."));
    }
    return devices.front();
}

class AdbTransport final : public Transport {
public:
    AdbTransport(AdbAddress address, QString serial, std::stop_token stop)
        : m_address(std::move(address)), m_serial(std::move(serial)), m_gate(std::move(stop))
    {
    }

    QString serial() const override { return m_serial; }
    QString identity() const override { return m_address.isLocal() ? m_serial : m_serial + '@' + m_address.host; }
    void setGrace(Duration grace) override { m_gate.setGrace(grace); }

    QStringList features() override
    {
        if (!m_features) {
            const QByteArray service = "host-serial:" + m_serial.toUtf8() + ":features";
            const auto socket = connect();
            if (const auto refusal = request(*socket, service)) {
                throw lost(*refusal);
            }
            m_features = socket->readText().split(',', Qt::SkipEmptyParts);
        }
        return *m_features;
    }

    std::unique_ptr<Stream> open(const QByteArray& service) override
    {
        auto socket = connect();
        auto refusal = request(*socket, "host:transport:" + m_serial.toUtf8());
        if (!refusal) {
            refusal = request(*socket, service);
        }
        if (!refusal) {
            return socket;
        }
        if (*refusal == u"closed") {
            return nullptr;
        }
        throw lost(*refusal);
    }

private:
    Failure lost(const QString& refusal) const
    {
        return {Failure::Kind::DeviceLost, tr("Device %1 was lost (%2).").arg(m_serial, refusal.section('\n', 0, 0)),
                tr("Check its connection.")};
    }

    /// A server that is going down still accepts a connection, and then drops it.
    std::optional<QString> request(AdbSocket& socket, const QByteArray& service)
    {
        try {
            return socket.request(service);
        } catch (const Failure& failure) {
            if (failure.kind() == Failure::Kind::DeviceLost) {
                m_serverAwaited.emplace(serverRestartTime);
            }
            throw;
        }
    }

    std::unique_ptr<AdbSocket> connect()
    {
        if (m_serverAwaited) {
            rejoinServer();
        }
        auto socket = AdbSocket::connect(m_address, m_gate);
        if (!socket) {
            m_serverAwaited.emplace(serverRestartTime);
            throw noServer(m_address);
        }
        return socket;
    }

    /// Whoever stopped the server gets a while to start it again before we do. A new server has forgotten the devices
    /// that came by `adb connect`.
    void rejoinServer()
    {
        const auto socket =
            m_serverAwaited->hasExpired() ? connectOrStart(m_address, m_gate) : AdbSocket::connect(m_address, m_gate);
        if (!socket) {
            throw noServer(m_address);
        }
        static const QRegularExpression hostAndPort(R"(^\S+:\d+$)");
        if (hostAndPort.match(m_serial).hasMatch()) {
            askServer(*socket, "host:connect:" + m_serial.toUtf8());
        }
        m_serverAwaited.reset();
    }

    AdbAddress m_address;
    QString m_serial;
    StopGate m_gate;
    std::optional<QStringList> m_features;
    std::optional<QDeadlineTimer> m_serverAwaited;
};

} // namespace

std::vector<AdbDevice> AdbClient::devices(const std::stop_token& stop) const
{
    StopGate gate(stop);
    return parseDeviceList(askServer(*connectOrStart(m_address, gate), "host:devices-l"));
}

std::unique_ptr<Transport> AdbClient::transport(const QString& serial, const std::stop_token& stop) const
{
    const auto attached = devices(stop);
    const AdbDevice& device =
        chooseDevice(attached, serial.isEmpty() ? qEnvironmentVariable("ANDROID_SERIAL") : serial);
    if (!device.ready()) {
        const bool needsPerson = device.state == u"unauthorized" || device.state == u"no permissions";
        throw Failure(needsPerson ? Failure::Kind::Blocked : Failure::Kind::DeviceLost, device.problem(),
                      device.remedy());
    }
    return std::make_unique<AdbTransport>(m_address, device.serial, stop);
}

} // namespace atlas

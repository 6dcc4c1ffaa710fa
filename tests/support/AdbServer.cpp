#include "support/AdbServer.h"

#include <QDeadlineTimer>
#include <QTcpServer>
#include <QTcpSocket>
#include <QThread>

#include <csignal>
#include <sys/prctl.h>

namespace atlas::test {
namespace {

constexpr int startTimeout = 60'000;

void endProcess(QProcess& process)
{
    process.terminate();
    if (!process.waitForFinished(startTimeout)) {
        process.kill();
        process.waitForFinished();
    }
}

} // namespace

AdbServer::AdbServer()
{
    QTcpServer probe;
    probe.listen(QHostAddress::LocalHost);
    m_port = probe.serverPort();
    probe.close();
    start();
}

AdbServer::~AdbServer()
{
    m_server.kill();
    m_server.waitForFinished();
    for (const auto& phone : m_phones) {
        endProcess(*phone.second);
    }
}

QStringList AdbServer::environment() const
{
    return {"ANDROID_ADB_SERVER_PORT=" + QString::number(m_port),
            "HOME=" + m_home.path(),
            "TMPDIR=" + m_home.path(),
            "ADB_EMU=0",
            "ADB_MDNS=0",
            "ADB_USB=0"};
}

void AdbServer::launch(QProcess& process, const QString& path, const QStringList& arguments) const
{
    auto variables = QProcessEnvironment::systemEnvironment();
    for (const QString& entry : environment()) {
        variables.insert(entry.section('=', 0, 0), entry.section('=', 1));
    }
    process.setProcessEnvironment(variables);
    // A test that crashes leaves nothing running.
    process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    process.start(path, arguments);
    if (!process.waitForStarted(startTimeout)) {
        throw Failure(Failure::Kind::Blocked, "Cannot start " + path + ": " + process.errorString());
    }
    process.closeWriteChannel();
}

void AdbServer::start()
{
    m_server.setProcessChannelMode(QProcess::MergedChannels);
    m_server.setStandardOutputFile(QProcess::nullDevice());
    launch(m_server, "adb", {"-L", "tcp:" + QString::number(m_port), "server", "nodaemon"});
    for (const QDeadlineTimer deadline(startTimeout); !deadline.hasExpired(); QThread::msleep(10)) {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, m_port);
        if (socket.waitForConnected()) {
            return;
        }
    }
    throw Failure(Failure::Kind::Blocked, "The adb server did not start.");
}

void AdbServer::restart()
{
    m_server.kill();
    m_server.waitForFinished();
    start();
    for (const QString& serial : serials()) {
        adb({"connect", serial});
    }
}

QString AdbServer::addPhone(const QStringList& arguments)
{
    auto phone = std::make_unique<QProcess>();
    launch(*phone, program("droidatlas-phone"), arguments);
    while (!phone->canReadLine()) {
        if (!phone->waitForReadyRead(startTimeout)) {
            throw Failure(Failure::Kind::Blocked, "The phone did not start: " + phone->readAllStandardError());
        }
    }
    QString serial = "127.0.0.1:" + phone->readLine().trimmed();
    m_phones[serial] = std::move(phone);
    const QString answer = adb({"connect", serial}).out;
    if (!answer.contains("connected to") && !arguments.contains("--unauthorized")) {
        throw Failure(Failure::Kind::Blocked, "adb did not attach the phone: " + answer);
    }
    return serial;
}

void AdbServer::stopPhone(const QString& serial)
{
    endProcess(*m_phones.at(serial));
    m_phones.erase(serial);
}

QStringList AdbServer::serials() const
{
    QStringList all;
    for (const auto& phone : m_phones) {
        all << phone.first;
    }
    return all;
}

Finished AdbServer::adb(const QStringList& arguments, bool binary) const
{
    QProcess process;
    launch(process, "adb", arguments);
    const bool ended = process.waitForFinished(startTimeout);
    const QByteArray out = process.readAllStandardOutput();
    return {ended ? process.exitCode() : -1,
            binary ? QString::fromLatin1(out.constData(), out.size()) : QString::fromUtf8(out),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace atlas::test

#pragma once

#include "support/Test.h"

#include <QProcess>
#include <QTemporaryDir>

#include <map>

namespace atlas::test {

/// A real adb server on a private port, with only virtual phones attached. Failures to start are thrown.
/// A test program that uses it needs `add_dependencies(test_FOLDER droidatlas-phone)`.
class AdbServer {
public:
    AdbServer();
    ~AdbServer();

    /// Starts droidatlas-phone with these arguments, such as {"--app", "pharmacy"}, and returns its serial.
    QString addPhone(const QStringList& arguments = {});

    /// Ends a phone, which then writes its ledger and stays listed as offline.
    void stopPhone(const QString& serial);

    /// Kills the server and starts another on the same port, with the running phones connected again.
    void restart();

    quint16 port() const { return m_port; }
    QStringList serials() const;

    /// NAME=value entries that lead adb and droidatlas to this server.
    QStringList environment() const;

    /// Runs the adb program against this server. Its output is read as Latin-1 if `binary`.
    Finished adb(const QStringList& arguments, bool binary = false) const;

private:
    void start();
    void launch(QProcess& process, const QString& path, const QStringList& arguments) const;

    QTemporaryDir m_home;
    quint16 m_port = 0;
    QProcess m_server;
    std::map<QString, std::unique_ptr<QProcess>> m_phones;
};

} // namespace atlas::test

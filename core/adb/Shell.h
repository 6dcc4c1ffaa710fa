#pragma once

#include "adb/Transport.h"

#include <optional>

namespace atlas {

inline constexpr Duration commandTimeout{30'000};

/// Makes `word` one argument to the device's shell, whatever it holds.
QString shellQuote(const QString& word);

struct ShellOutput {
    QByteArray out;
    QByteArray err;              ///< Devices without shell v2 put everything in `out`,
    std::optional<int> exitCode; ///< and give no exit code.

    /// Both streams, trimmed. Android's tools are not consistent about which of them gets an error.
    QString text() const { return QString::fromUtf8(out + err).trimmed(); }

    /// The answer of a command that prints one line. Some phones' linkers and vendors' hooks print warnings first.
    QString value() const { return QString::fromUtf8(out).section('\n', out.endsWith('\n') ? -2 : -1).trimmed(); }
};

/// A command running on the device. Destroying it hangs up on the command. No Failure quotes a command's arguments,
/// which may be secret.
class ShellCommand {
public:
    ShellCommand(Transport& transport, const QString& command);

    /// The command goes to the shell's standard input where the device allows that, so that adbd, which may log the
    /// services that it opens, never sees it.
    static ShellCommand unlogged(Transport& transport, const QString& command);

    /// What has been printed since the last call, waiting up to `timeout` for something.
    ShellOutput read(Duration timeout);

    /// Everything up to the command's end; nothing if it is still running after `timeout`.
    std::optional<ShellOutput> finish(Duration timeout);

    bool ended() const { return m_exited || m_stream->atEnd(); }

private:
    void decode(const QByteArray& bytes, ShellOutput& output);

    QString m_serial;
    bool m_framed;
    std::unique_ptr<Stream> m_stream;
    QByteArray m_pending;
    bool m_exited = false;
};

/// Runs a command to its end. One that outlasts `timeout` is DeviceLost.
ShellOutput runShell(Transport& transport, const QString& command, Duration timeout = commandTimeout);

/// The command's output byte for byte, with its standard error mixed in; empty if it outlasts `timeout`.
QByteArray runBinary(Transport& transport, const QString& command, Duration timeout = commandTimeout);

/// Copies a file of ours to the device.
void pushFile(Transport& transport, const QString& localPath, const QString& devicePath);

/// Copies a file of the device to the disk. Blocked if it cannot be had whole, or is larger than `sizeLimit`.
void pullFile(Transport& transport, const QString& devicePath, const QString& localPath, qint64 sizeLimit);

} // namespace atlas

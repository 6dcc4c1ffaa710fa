#pragma once

#include "virtual/phone/Disk.h"
#include "virtual/phone/ShellSyntax.h"

#include <QMap>

#include <optional>

namespace atlas::virt {

struct Machine;

struct StandardInput {
    QByteArray bytes;
    bool closed = false;
};

struct Streams {
    std::shared_ptr<StandardInput> in;
    Buffer out;
    Buffer err;

    void say(const QString& line) const { *out += line.toUtf8() + '\n'; }

    /// Prints the line to the error stream and gives `status` back.
    int fail(const QString& line, int status = 1) const
    {
        *err += line.toUtf8() + '\n';
        return status;
    }
};

/// A command that has not finished. It is called whenever the host reads, until it gives its exit status.
using Job = std::function<std::optional<int>()>;

struct Call : Streams {
    Machine& machine;
    QString name;
    QStringList arguments;
    Job job; ///< Set by a command that goes on, as logcat does.

    /// Removes a flag, or an option and its value, from the arguments.
    bool takeFlag(const QString& flag) { return arguments.removeAll(flag) > 0; }
    std::optional<QString> takeOption(const QString& option);

    /// Removes the first argument.
    QString shift() { return arguments.isEmpty() ? QString() : arguments.takeFirst(); }
};

/// One `sh -c`. Commands run to their end at once, except those that leave a job: the script's next top-level
/// statement waits for that.
class Shell {
public:
    Shell(Machine& machine, const QString& script, Streams streams);

    /// Runs as far as it can. Gives the exit status once the script has ended.
    std::optional<int> run();

private:
    int execute(const Statement& statement, Streams streams);
    int compound(const Statement& statement, const Streams& streams);
    int loop(const Statement& statement, const Streams& streams);
    int pipe(const Statement& statement, const Streams& streams);
    int simple(const Statement& statement, const Streams& streams);
    int invoke(QStringList words, const Streams& streams);
    int subshell(const std::function<int()>& body);
    int script(const QString& text, const Streams& streams);
    bool redirect(const Redirection& redirection, Streams& streams);
    Expander expander(const Streams& streams);

    Machine& m_machine;
    Streams m_streams;
    Statement m_script;
    std::size_t m_next = 0;
    QMap<QString, QString> m_variables{
        {"HOME", "/"}, {"TMPDIR", "/data/local/tmp"}, {"EXTERNAL_STORAGE", "/sdcard"}, {"$", "1649"}};
    int m_status = 0;
    bool m_exited = false;
    bool m_breaking = false;
    int m_depth = 0;
    Job m_job;
    std::vector<Job> m_background;
};

} // namespace atlas::virt

#include "session/Merge.h"
#include "Subcommand.h"
#include "report/Wording.h"
#include "session/Archive.h"

namespace atlas::cli {
namespace {

ExitCode merge(Arguments& arguments)
{
    // Each stays open while it is read, and a process may have about a thousand files open.
    constexpr int mostSessions = 256;
    arguments.operand("SESSION...", tr("Sessions of one app. Where they disagree, the earlier wins."));
    arguments.option("output", "ALL.atlas", tr("The session to make. It is never overwritten."));
    const QStringList sessions = arguments.parse(1, mostSessions);
    const QString output = arguments.required("output");

    for (const QString& note : mergeSessions(sessions, output)) {
        tell(note);
    }
    print(printable(summaryOf(Archive(output).atlas()) + '\n').toUtf8());
    return ExitCode::Clean;
}

const Subcommand mergeCommand("merge", QT_TR_NOOP("Joins sessions of one app into a new one."), merge);

} // namespace
} // namespace atlas::cli

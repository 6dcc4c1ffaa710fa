#include "android/Snapshot.h"

#include "adb/Shell.h"
#include "base/Failure.h"
#include "screen/Hierarchy.h"

#include <algorithm>

namespace atlas {
namespace {

constexpr auto dumpFile = "/data/local/tmp/droidatlas-dump.xml";

/// The resident server appends a toast as a last root.
QString takeToast(Tree& tree)
{
    QStringList texts;
    while (!tree.nodes.empty() && tree.nodes.back().className == u"android.widget.Toast") {
        texts.prepend(tree.nodes.back().text);
        if (const int parent = tree.nodes.back().parent; parent >= 0) {
            tree.nodes[parent].children.pop_back();
        }
        tree.nodes.pop_back();
    }
    return texts.join(' ');
}

} // namespace

Snapshot Snapshot::of(const QByteArray& text)
{
    const QByteArrayView closingTag("</hierarchy>");
    const qsizetype start = text.contains("<?xml") ? text.indexOf("<?xml") : text.indexOf("<hierarchy");
    const qsizetype end = text.lastIndexOf(closingTag);
    Snapshot reading;
    if (start < 0 || end < start) {
        return reading;
    }
    try {
        reading.tree = parseHierarchy(text.sliced(start, end + closingTag.size() - start), {});
    } catch (const Failure&) {
        return reading;
    }
    reading.toast = takeToast(reading.tree);
    reading.result = reading.tree.nodes.empty() ? Result::NoWindow : Result::Whole;
    return reading;
}

Snapshot dumpScreen(Transport& transport)
{
    // A failed dump exits with 0 and leaves the last file in place.
    const QString command = QString("rm -f %1; uiautomator dump %1 && cat %1").arg(dumpFile);
    const auto output = ShellCommand(transport, command).finish(2 * commandTimeout);
    if (!output) {
        return {Snapshot::Result::NoWindow};
    }
    Snapshot reading = Snapshot::of(output->out);
    if (reading.isWhole() || output->out.contains("<hierarchy")) {
        return reading;
    }
    const QString text = output->text();
    reading.complaint = text.section('\n', -1).trimmed().left(200);
    if (text.contains("could not get idle state")) {
        reading.result = Snapshot::Result::NeverIdle;
    } else if (text.contains("null root node")) {
        reading.result = Snapshot::Result::NoWindow;
    } else if (output->exitCode == 137 || text.contains("Killed") || text.contains("already registered")) {
        reading.result = Snapshot::Result::Killed;
    }
    return reading;
}

void removeDump(Transport& transport)
{
    runShell(transport, QString("rm -f %1").arg(dumpFile));
}

QString packageOf(const Tree& tree)
{
    const auto named = std::ranges::find_if(tree.nodes, [](const Node& node) { return !node.package.isEmpty(); });
    return named == tree.nodes.end() ? QString() : named->package;
}

} // namespace atlas

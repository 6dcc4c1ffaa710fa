#include "render/Layout.h"

#include "base/Failure.h"
#include "base/Text.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QProcess>
#include <QStandardPaths>

#include <algorithm>
#include <cmath>

namespace atlas {
namespace {

constexpr double slotGap = 8;

/// For each screen, the columns that its trunk spans. Many leaves are dealt out over several columns, or a menu of
/// twenty would make the picture twenty screens tall.
std::vector<int> trunkLengths(const Graph& graph)
{
    const std::size_t count = graph.atlas->screens.size();
    std::vector<bool> leadsOn(count);
    for (const Link& link : graph.links) {
        leadsOn[link.from] = leadsOn[link.from] || link.role == Link::Role::Trunk;
    }
    std::vector<std::vector<int>> leaves(count);
    for (const Link& link : graph.links) {
        if (link.role == Link::Role::Trunk && !leadsOn[link.to]) {
            leaves[link.from].push_back(link.to);
        }
    }
    std::vector<int> lengths(count, 1);
    for (const std::vector<int>& siblings : leaves) {
        const int spread = std::clamp(int(std::sqrt(siblings.size())), 1, 4);
        for (int turn = 0; const int leaf : siblings) {
            lengths[leaf] = 1 + turn++ % spread;
        }
    }
    return lengths;
}

/// Graphviz gets numbered boxes of one size, and none of the app's text.
QByteArray layoutRequest(const Graph& graph, bool byActivity)
{
    const auto inches = [](double points) { return QByteArray::number(points / 72, 'f', 3); };
    QByteArray dot = "digraph { rankdir=LR; splines=none; nslimit=4; mclimit=0.5; nodesep=" + inches(slotGap) +
                     "; node [shape=box, label=\"\", fixedsize=true, height=" + inches(slotHeight) + "];\n";
    std::map<QString, QByteArray> groups;
    for (const int screen : graph.screens) {
        const QByteArray node = QByteArray::number(screen) + ";\n";
        dot += node;
        if (byActivity && graph.screen(screen).kind == ScreenKind::App && !graph.screen(screen).activity.isEmpty()) {
            groups[graph.screen(screen).activity] += node;
        }
    }
    for (int number = 0; const auto& [activity, nodes] : groups) {
        dot += "subgraph cluster" + QByteArray::number(number++) + " { margin=20;\n" + nodes + "}\n";
    }
    const std::vector<int> lengths =
        byActivity ? std::vector<int>(graph.atlas->screens.size(), 1) : trunkLengths(graph);
    for (const Link& link : graph.links) {
        const QByteArray edge = QByteArray::number(link.from) + "->" + QByteArray::number(link.to);
        if (link.role == Link::Role::Trunk) {
            dot += edge + " [weight=4, minlen=" + QByteArray::number(lengths[link.to]) + "];\n";
        } else if (link.role == Link::Role::Cross &&
                   (std::ssize(graph.screens) <= largeGraph || link.to == graph.screens.front())) {
            dot += edge + ";\n";
        }
    }
    return dot + "}\n";
}

QByteArray runLayoutProgram(const QByteArray& request, const LayoutOptions& options)
{
    const QString here = QCoreApplication::applicationDirPath();
    const QStringList folders{here, here + "/../libexec/droidatlas", here + "/../bin"};
    QProcess program;
    program.start(QStandardPaths::findExecutable("droidatlas-layout", folders), QStringList());
    if (!program.waitForStarted()) {
        throw Failure(Failure::Kind::Blocked, tr("Cannot start droidatlas-layout, which arranges the graph."),
                      tr("It belongs in %1.").arg(here));
    }
    program.write(request);
    program.closeWriteChannel();
    const QDeadlineTimer deadline(options.limit);
    while (program.state() != QProcess::NotRunning && !program.waitForFinished(20)) {
        if (options.stop.stop_requested() || deadline.hasExpired()) {
            program.kill();
            program.waitForFinished();
            throwIfStopped(options.stop);
            throw Failure(Failure::Kind::Blocked, tr("Graphviz took too long to arrange the graph."));
        }
    }
    if (program.exitStatus() != QProcess::NormalExit || program.exitCode() != 0) {
        throw Failure(Failure::Kind::Blocked, tr("Graphviz could not arrange the graph. %1")
                                                  .arg(QString::fromUtf8(program.readAllStandardError()).simplified()));
    }
    return program.readAllStandardOutput();
}

} // namespace

void Columns::take(const Spot& spot)
{
    std::vector<double>& taken = m_taken[spot.column];
    taken.insert(std::ranges::upper_bound(taken, spot.y), spot.y);
}

double Columns::nearestFree(int column, double y, double clearance) const
{
    const auto found = m_taken.find(column);
    if (found == m_taken.end()) {
        return y;
    }
    const std::vector<double>& taken = found->second;
    const double reach = clearance - 1; // Graphviz rounds to whole points.
    double below = y;
    for (auto next = std::ranges::upper_bound(taken, y - reach); next != taken.end() && *next < below + reach; ++next) {
        below = *next + clearance;
    }
    double above = y;
    for (auto next = std::reverse_iterator(std::ranges::lower_bound(taken, y + reach));
         next != taken.rend() && *next > above - reach; ++next) {
        above = *next - clearance;
    }
    return below - y <= y - above ? below : above;
}

void placeNewScreens(const Graph& graph, Spots& spots)
{
    Spots placed;
    placed.reserve(std::ssize(graph.screens));
    Columns columns;
    for (const int screen : graph.screens) {
        if (const auto known = spots.constFind(graph.screen(screen).id); known != spots.cend()) {
            placed.insert(known.key(), *known);
            columns.take(*known);
        }
    }
    std::vector<int> parents(graph.atlas->screens.size(), -1);
    for (const Link& link : graph.links) {
        if (link.role == Link::Role::Trunk) {
            parents[link.to] = link.from;
        }
    }
    for (const int screen : graph.screens) {
        if (!placed.contains(graph.screen(screen).id)) {
            Spot spot = parents[screen] < 0 ? Spot{.column = -1} : placed.value(graph.screen(parents[screen]).id);
            ++spot.column;
            spot.y = columns.nearestFree(spot.column, spot.y, slotHeight + slotGap);
            columns.take(spot);
            placed.insert(graph.screen(screen).id, spot);
        }
    }
    spots = std::move(placed);
}

Spots layOut(const Graph& graph, const LayoutOptions& options)
{
    // Graphviz's y grows upwards, and each of its ranks has one x.
    std::multimap<double, std::pair<int, double>> byRank;
    for (const QByteArray& line : runLayoutProgram(layoutRequest(graph, options.byActivity), options).split('\n')) {
        if (const QList<QByteArray> words = line.split(' '); words.size() == 3) {
            byRank.emplace(words[1].toDouble(), std::pair(words[0].toInt(), -words[2].toDouble()));
        }
    }
    Spots spots;
    int column = -1;
    double rank = -1;
    for (const auto& [x, node] : byRank) {
        column += std::exchange(rank, x) < x - 1 ? 1 : 0;
        spots.insert(graph.screen(node.first).id, {column, node.second});
    }
    return spots;
}

} // namespace atlas

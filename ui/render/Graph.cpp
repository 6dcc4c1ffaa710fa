#include "render/Graph.h"

#include <algorithm>
#include <numeric>

namespace atlas {
namespace {

/// A screen with more cross links than this, in or out, is a hub.
constexpr int crossLinksShown = 2;

bool isBack(const Screen& screen, int transition)
{
    return screen.actions[screen.transitions[transition].action].widget.kind == ActionKind::Back;
}

/// In the order of their sources.
std::vector<Link> mergedLinks(const Atlas& atlas)
{
    std::vector<Link> links;
    std::vector<int> order;
    for (int from = 0; from < std::ssize(atlas.screens); ++from) {
        const Screen& screen = *atlas.screens[from];
        order.resize(screen.transitions.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {}, [&](int index) {
            const Transition& transition = screen.transitions[index];
            return std::tuple(transition.to, transition.guard.always(), isBack(screen, index), index);
        });
        for (const int index : order) {
            const int to = screen.transitions[index].to;
            if (to == from) {
                continue;
            }
            if (links.empty() || links.back().from != from || links.back().to != to) {
                links.push_back({.from = from, .to = to});
            }
            links.back().transitions.push_back(index);
        }
    }
    return links;
}

/// Returns each screen's parent, or -1. A parent comes before its children, which rules out cycles.
std::vector<int> chooseTrunks(Graph& graph)
{
    std::vector<Link*> trunks(graph.screens.size());
    for (Link& link : graph.links) {
        if (link.from < link.to && (trunks[link.to] == nullptr || link.from == graph.screen(link.to).parent)) {
            trunks[link.to] = &link;
        }
    }
    std::vector<int> parents;
    for (Link* trunk : trunks) {
        parents.push_back(trunk ? trunk->from : -1);
        if (trunk) {
            trunk->role = Link::Role::Trunk;
        }
    }
    return parents;
}

bool leadsOnward(const Graph& graph, const Link& link, const std::vector<int>& parents)
{
    if (link.role == Link::Role::Trunk || graph.screen(link.to).kind != ScreenKind::App ||
        isBack(graph.screen(link.from), link.transitions.front())) {
        return false;
    }
    int ancestor = link.from;
    while (ancestor > link.to) {
        ancestor = parents[ancestor];
    }
    return ancestor != link.to;
}

/// The rule looks only at a link's two ends, so that growth elsewhere does not make links come and go.
void chooseCrossLinks(Graph& graph, const std::vector<int>& parents)
{
    std::vector<Link*> onward;
    std::vector<int> leaving(parents.size());
    std::vector<int> arriving(parents.size());
    for (Link& link : graph.links) {
        if (link.role == Link::Role::Quiet && graph.screen(link.to).kind == ScreenKind::Crash) {
            link.role = Link::Role::Cross;
        } else if (std::ssize(parents) <= largeGraph && leadsOnward(graph, link, parents)) {
            onward.push_back(&link);
            ++leaving[link.from];
            ++arriving[link.to];
        }
    }
    for (Link* link : onward) {
        const bool guarded = !graph.screen(link->from).transitions[link->transitions.front()].guard.always();
        if (leaving[link->from] <= crossLinksShown && (guarded || arriving[link->to] <= crossLinksShown)) {
            link->role = Link::Role::Cross;
        }
    }
}

} // namespace

Graph wholeGraph(std::shared_ptr<const Atlas> atlas)
{
    Graph graph{.atlas = std::move(atlas)};
    graph.screens.resize(graph.atlas->screens.size());
    std::iota(graph.screens.begin(), graph.screens.end(), 0);
    graph.links = mergedLinks(*graph.atlas);
    chooseCrossLinks(graph, chooseTrunks(graph));
    return graph;
}

Graph neighbourhood(std::shared_ptr<const Atlas> atlas, int centre)
{
    Graph graph{.atlas = std::move(atlas), .screens = {centre}};
    graph.links = mergedLinks(*graph.atlas);
    std::erase_if(graph.links, [&](const Link& link) { return link.from != centre && link.to != centre; });

    // A neighbour linked both ways is placed by the link that follows the order of discovery.
    std::ranges::sort(graph.links, {},
                      [](const Link& link) { return std::tuple(link.from > link.to, link.from, link.to); });
    std::vector<bool> placed(graph.atlas->screens.size());
    for (Link& link : graph.links) {
        const int neighbour = link.from == centre ? link.to : link.from;
        if (!placed[neighbour]) {
            placed[neighbour] = true;
            graph.screens.push_back(neighbour);
            link.role = link.from == centre ? Link::Role::Trunk : Link::Role::Cross;
        }
    }
    return graph;
}

int indexOfScreen(const Atlas& atlas, const QString& id)
{
    const auto found = std::ranges::find(atlas.screens, id, &Screen::id);
    return found == atlas.screens.end() ? -1 : int(found - atlas.screens.begin());
}

std::vector<int> messagesOf(const Atlas& atlas, int screen)
{
    std::vector<int> messages;
    for (int index = 0; const Transition& transition : atlas.screens[screen]->transitions) {
        if (transition.to == screen && !transition.message.isEmpty()) {
            messages.push_back(index);
        }
        ++index;
    }
    return messages;
}

} // namespace atlas

// Reads a DOT graph from standard input, lays it out with dot, and prints "name x y" for each node, in points.
//
// It is a program of its own because a Graphviz layout cannot be cancelled, is not thread-safe and may abort, and
// because Graphviz's licence and QCustomPlot's cannot share an executable.

#include <cstdio>
#include <cstdlib>

#include <gvc.h>

int main()
{
    GVC_t* context = gvContext();
    Agraph_t* graph = agread(stdin, nullptr);
    if (graph == nullptr) {
        std::fputs("droidatlas-layout: standard input holds no DOT graph.\n", stderr);
        return 2;
    }
    if (gvLayout(context, graph, "dot") != 0) {
        return 3;
    }
    for (Agnode_t* node = agfstnode(graph); node != nullptr; node = agnxtnode(graph, node)) {
        std::printf("%s %.1f %.1f\n", agnameof(node), ND_coord(node).x, ND_coord(node).y);
    }
    // Graphviz cannot free all that it allocates, so nothing is gained by asking it to.
    std::_Exit(std::fflush(stdout) == 0 ? 0 : 3);
}

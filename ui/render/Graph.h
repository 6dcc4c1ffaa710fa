#pragma once

#include "model/Atlas.h"

namespace atlas {

/// Above this many screens, Graphviz gets only the discovery tree, and little else is drawn unasked.
inline constexpr int largeGraph = 200;

/// All the transitions from one screen to another.
struct Link {
    enum class Role {
        Trunk, ///< The one link that places its target. Trunks form a forest.
        Cross,
        Quiet, ///< A way back, or one of many: drawn only for the selected screen.
    };

    int from = 0;
    int to = 0;
    Role role = Role::Quiet;
    std::vector<int> transitions; ///< The most telling first.
};

/// What is drawn of a model. Screens go by their index in the atlas.
struct Graph {
    std::shared_ptr<const Atlas> atlas = std::make_shared<Atlas>();
    std::vector<int> screens; ///< Each after the source of its trunk.
    std::vector<Link> links;

    const Screen& screen(int index) const { return *atlas->screens[index]; }
};

Graph wholeGraph(std::shared_ptr<const Atlas> atlas);

/// One screen, with those that lead to it and those that it leads to.
Graph neighbourhood(std::shared_ptr<const Atlas> atlas, int centre);

/// -1 when no screen has that id.
int indexOfScreen(const Atlas& atlas, const QString& id);

/// The transitions that stay on the screen and raise a message.
std::vector<int> messagesOf(const Atlas& atlas, int screen);

} // namespace atlas

#pragma once

#include "explore/RoadMap.h"

#include <limits>
#include <queue>

namespace atlas {

/// One move towards a screen: a launch, or doing again what an earlier step did.
struct Hop {
    int step = -1; ///< -1 for a launch.
    int to = -1;
    /// The class that another screen's input must have for it to lead there.
    std::optional<std::pair<InputRef, int>> need;
};

/// The quickest known ways from where a device is, in expected seconds. They are searched only as far as they are
/// asked for, so that a step costs about the same on a large model as on a small one.
class Routes {
public:
    struct Options {
        bool mayLogIn = true;
        bool mayLaunch = true;
        bool countValues = false; ///< Each input of a form costs as much as a tap, as in a script to be read.
    };

    /// With no position, the routes begin with a launch. Searches that share a `map` are quicker.
    Routes(const Model& model, Position from, Options options, std::shared_ptr<RoadMap> map = {});

    bool reaches(int screen) const;

    /// These two are for a screen that it reaches.
    double cost(int screen) const { return m_reached[screen].cost; }
    std::vector<Hop> to(int screen) const;

    /// The screen of that rank by cost; nothing past the last that can be reached.
    std::optional<int> nearest(std::size_t rank) const;

private:
    struct Reached {
        double cost = std::numeric_limits<double>::infinity();
        int from = -1;
        Hop hop;
        bool settled = false;
    };

    void reach(double cost, int source, const Hop& hop) const;
    bool settleNext() const;
    void expand(int screen, double cost) const;

    const Model& m_model;
    Position m_from;
    Options m_options;
    std::shared_ptr<RoadMap> m_map;
    mutable std::vector<Reached> m_reached;
    mutable std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> m_queue;
    mutable std::vector<int> m_settled;
};

/// The screen that the latest launch led to; -1 when it was not one of the app.
int launchTarget(const Model& model);

} // namespace atlas

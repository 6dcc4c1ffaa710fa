#pragma once

#include "model/Model.h"

namespace atlas {

/// One move towards a screen: a launch, or doing again what an earlier step did.
struct Hop {
    int step = -1; ///< -1 for a launch.
    int to = -1;
    /// The class that another screen's input must have for it to lead there.
    std::optional<std::pair<InputRef, int>> need;
};

/// The quickest known ways from where a device is, in expected seconds.
class Routes {
public:
    struct Options {
        bool mayLogIn = true;
        bool mayLaunch = true;
    };

    /// With no position, the routes begin with a launch.
    Routes(const Model& model, const Position& from, Options options);

    bool reaches(int screen) const { return m_reached[screen].cost < unreached; }
    double cost(int screen) const { return m_reached[screen].cost; }
    std::vector<Hop> to(int screen) const;

private:
    static constexpr double unreached = 1e18;

    struct Reached {
        double cost = unreached;
        int from = -1;
        Hop hop;
    };

    std::vector<Reached> m_reached;
    int m_origin;
};

/// The screen that the latest launch led to; -1 when it was not one of the app.
int launchTarget(const Model& model);

} // namespace atlas

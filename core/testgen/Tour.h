#pragma once

#include "testgen/Machine.h"

namespace atlas {

/// Something for a test to do: on `screen`, one move of each leg, straight after one another. Or else an opening.
struct Errand {
    int screen = -1;
    std::vector<std::vector<int>> legs;
    int opening = -1;
};

struct Walk {
    int opening = 0;
    std::vector<int> moves;
    std::vector<int> errands; ///< Those that it was planned for.
};

/// Plans walks through a machine that do errands in few steps.
class Tour {
public:
    /// Without `mayRepeatRuns`, every walk begins with a plain launch.
    Tour(Machine& machine, std::vector<Errand> errands, bool mayBeRisky, bool mayRepeatRuns = true);

    /// The shortest walk that does the one errand.
    std::optional<Walk> alone(int errand) const;

    /// Adds a short way from the walk's end through the errand, if there is one. It writes as little as it can.
    bool extend(Walk& walk, const Errand& errand) const;

    /// Does every errand that can be done at all.
    std::vector<Walk> together();

    /// No set of walks does those errands in fewer steps, if each is a transition of its own.
    int lowerBound() const;

private:
    struct Way {
        int opening = -1; ///< -1 when it carries on from where the walk is.
        std::vector<int> moves;
        int end = -1; ///< -1 when there is no way.
        int cost = 0;
    };
    struct Source {
        int state;
        int cost;
        int opening;
    };

    bool finish(int state, const Errand& errand, std::size_t leg, Way& way) const;
    Way search(const std::vector<Source>& sources, const Errand& errand, int costLimit, int writeCost = 1) const;
    const Way& wayTo(int state, int errand);
    bool needsOwnTest(int errand) const;
    int estimate(int before, int errand) const;
    std::vector<int> nearestFirst();
    void improve(std::vector<int>& order);

    Machine& m_machine;
    std::vector<Errand> m_errands;
    bool m_mayBeRisky;
    const Machine::Distances& m_distances;
    std::vector<Way> m_fromScratch;
    std::unordered_map<std::uint64_t, Way> m_ways;
};

} // namespace atlas

#pragma once

#include "domains/Dictionary.h"
#include "model/Step.h"
#include "rules/Safety.h"
#include "screen/Identity.h"

namespace atlas {

enum class Strategy { Adaptive, Thesis, Random };
constexpr auto namesOf(Strategy)
{
    return std::array{"adaptive", "thesis", "random"};
}

enum class Order { Gain, DepthFirst, BreadthFirst };
constexpr auto namesOf(Order)
{
    return std::array{"gain", "dfs", "bfs"};
}

/// What the user has decided about a screen. It names observations, so it outlives a change of identity rule.
struct Verdict {
    enum class Kind {
        Rename,
        Merge, ///< The screen of `view` is the screen of `other`.
        Split, ///< What looks like `view` is a screen of its own.
        LeaveOut,
    };

    Kind kind = Kind::Rename;
    ViewId view = ViewId::None;
    ViewId other = ViewId::None;
    QString name;

    bool operator==(const Verdict&) const = default;
};
constexpr auto namesOf(Verdict::Kind)
{
    return std::array{"rename", "merge", "split", "leave-out"};
}

/// Everything besides the steps that a model is derived from.
struct Setup {
    QString package;
    QString demo;              ///< The virtual app's name or path, when it was one.
    bool physical = false;     ///< A physical phone took part, so the session may show personal content.
    bool simulated = false;    ///< Device time is a virtual phone's.
    bool typesUnicode = false; ///< Every driver can type more than ASCII.
    Strategy strategy = Strategy::Adaptive;
    IdentityRule identity = IdentityRule::Adaptive;
    double similarity = 0.8;
    Order order = Order::Gain;
    int strength = 2;
    std::uint64_t seed = 1;
    Limits limits;
    Reset reset = Reset::Keep;
    Dictionary dictionary; ///< Whole: the built-in domains with the user's edits.
    Profile profile;
    std::vector<Verdict> verdicts;

    bool operator==(const Setup&) const = default;
};

/// What the last run found in its way, and steps alone do not show.
struct Obstacles {
    std::vector<ViewId> unreachable; ///< Screens that it gave up going to.
    QString login;                   ///< Why it stopped trying to sign in.

    bool operator==(const Obstacles&) const = default;
};

} // namespace atlas

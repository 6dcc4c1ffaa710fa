#pragma once

#include "testgen/Knowledge.h"

#include <unordered_map>

namespace atlas {

inline constexpr int noWay = 1 << 20;

/// Screens as they lie on one another, the present one last. -1 is the launcher.
using Trail = std::vector<int>;

struct TransitionRef {
    int screen = -1;
    int transition = -1;

    auto operator<=>(const TransitionRef&) const = default;
};

/// Stands for only flipping a screen's switches, which is none of the model's transitions.
inline TransitionRef flipsOn(int screen)
{
    return {screen, -1};
}

/// A recorded step that can be done again in other company, with what it needs and what it changes.
struct Move {
    using Need = std::pair<int, std::vector<int>>; ///< A variable of the context, and the classes that will do.

    int step = 0;
    int from = 0;
    int to = 0;
    int action = 0;
    int transition = 0;
    bool risky = false;
    bool fills = false;
    bool writes = false; ///< It may change what the app keeps.
    bool needsUntouchedForm = false;
    std::vector<std::pair<int, int>> sets;
    std::vector<std::vector<Need>> needs; ///< An OR of ANDs.
};

/// A way to begin a test: a launch, or a recorded run that is repeated as it was.
struct Opening {
    std::vector<int> steps;
    int state = 0;
    bool risky = false;
    TransitionRef witnessed; ///< The transition that it ends with, and that no move can take.
};

/// The model as a deterministic machine. A state is the trail, the classes of the inputs that other screens' guards
/// read, and whether the present form has been filled. It allows only what the session's evidence predicts.
class Machine {
public:
    explicit Machine(const Knowledge& knowledge);

    const Knowledge& knowledge() const { return m_knowledge; }
    int screenCount() const { return static_cast<int>(m_exits.size()); }
    const std::vector<Opening>& openings() const { return m_openings; }
    const Move& move(int index) const { return m_moves[index]; }

    /// One move for each transition of the screen and each way that it needs or changes the context.
    const std::vector<int>& exits(int screen) const { return m_exits[screen]; }
    std::vector<int> exitsOf(TransitionRef transition) const;

    /// A move for every row that took the transition.
    std::vector<int> rowsOf(TransitionRef transition) const;

    /// Why no move takes the transition, to follow "because"; empty when some do.
    QString whyUnplanned(TransitionRef transition) const;

    /// Whether the same steps from erased data have ended with this action in different ways.
    bool isErratic(int screen, int action) const { return m_erratic.contains({screen, action}); }

    int screenOf(int state) const { return m_states[state].trail.back(); }

    /// -1 where the move's outcome cannot be counted on.
    int next(int state, int move);

    TestStep stepOf(int move) const;

    /// Moves from each screen to each, as if every move were always possible; `noWay` where none lead there.
    using Distances = std::vector<std::vector<int>>;
    const Distances& distances(bool mayBeRisky);

private:
    struct State {
        Trail trail;
        std::vector<int> context;
        bool filled = false;

        auto operator<=>(const State&) const = default;
    };
    struct Plan {
        std::vector<int> moves;
        std::optional<std::set<Trail>> trails; ///< It holds only on a trail that ends with one of these.
        QString obstacle;
    };

    void findContext();
    void planTransition(TransitionRef ref, int outcome, std::vector<std::pair<TransitionRef, int>>& toWitness);
    void addMove(TransitionRef ref, int step);
    void addFlips(const ScreenRecord& record);
    std::vector<std::pair<int, int>> contextSetBy(int step) const;
    std::vector<std::vector<Move::Need>> needsOf(const Transition& transition, const Form& form, int step) const;
    void chooseExits(const Plan& plan);
    void addLaunch();
    void addWitness(TransitionRef ref, int outcome);
    bool isRisky(int step) const;
    int intern(State state);

    const Knowledge& m_knowledge;
    const Model& m_model;
    std::vector<Trail> m_trails; ///< After each recorded step.
    std::vector<InputRef> m_context;
    std::vector<Move> m_moves;
    std::vector<std::vector<int>> m_exits;
    std::map<TransitionRef, Plan> m_plans;
    std::vector<Opening> m_openings;
    std::set<std::pair<int, int>> m_linksRead; ///< Neighbours on a trail that some transition depends on.
    std::set<int> m_mindsFilling;              ///< Screens with a move that needs their form untouched.
    std::set<std::pair<int, int>> m_erratic;
    std::vector<State> m_states;
    std::map<State, int> m_stateNumbers;
    std::unordered_map<std::uint64_t, int> m_next;
    std::map<bool, Distances> m_distances;
};

} // namespace atlas

#pragma once

#include "base/Clock.h"
#include "screen/Tree.h"

#include <cstdint>
#include <map>
#include <optional>
#include <set>

namespace atlas {

/// Decides from a series of readings when a screen has settled, and learns how long each action takes.
///
/// Equal readings alone prove little: both may precede the transition, or show the screen under a menu that has just
/// closed. So a screen must hold still for a while, unless it is one in which the same action has ended before.
class Settler {
public:
    enum class Cause {
        Edit,   ///< Typing, a toggle or a scroll, which show their effect at once.
        Action, ///< May lead anywhere, after any delay.
        Launch,
    };

    struct Sample {
        const Tree& tree;
        QString toast;        ///< One that is known to be new.
        Duration at;          ///< When the reading began.
        bool wasIdle = false; ///< The reader itself waited for a second without any change.
    };

    /// Something was done at `now`. `gesture` tells it from the other things that can be done on the same screen.
    void expect(Cause cause, std::uint64_t gesture, Duration now);

    /// Whether this reading is the outcome. After a deadline the answer is always yes.
    bool accept(const Sample& sample);

    /// Whether the last outcome was the screen on which the action was taken, perhaps with a message.
    bool stayed() const { return m_stayed; }

    /// Equal for the readings of one kind of screen, whatever their text and length.
    static std::uint64_t shapeOf(const Tree& tree);

private:
    /// What matters about a reading.
    struct Outline {
        std::uint64_t shape = 0;
        std::uint64_t layout = 0;      ///< Every widget and where it is.
        std::uint64_t picture = 0;     ///< The layout, and all text but that of fields.
        std::set<std::uint64_t> parts; ///< Widgets with their text.
        bool hasInputs = false;

        bool resembles(const Outline& other) const;
    };

    struct Experience {
        std::set<std::uint64_t> outcomes; ///< Pictures, each with its toast.
        std::optional<Duration> slowest;  ///< How late another screen has come.
    };

    struct Stretch {
        std::uint64_t value = 0;
        Duration since{0};

        void follow(std::uint64_t now, Duration at);
    };

    static Outline outlineOf(const Tree& tree);
    Duration loadingPatience(const Tree& tree, const Outline& outline) const;
    bool isLoading(const Sample& sample, const Outline& outline);
    bool hasHeldStill(const Sample& sample, const Outline& outline, const Experience& experience);
    Duration stillnessNeeded(const Outline& outline, const Experience& experience) const;

    std::map<std::uint64_t, Experience> m_experience;
    std::map<std::uint64_t, int> m_loadingCredit; ///< By shape; below zero, it only looks as if it were loading.
    std::set<std::uint64_t> m_restlessShapes;
    Outline m_settled;
    bool m_stayed = false;

    Cause m_cause = Cause::Edit;
    std::uint64_t m_action = 0;
    std::optional<Duration> m_start;
    Stretch m_layout;
    Stretch m_shape;
    std::set<std::uint64_t> m_loadingShapes;
};

} // namespace atlas

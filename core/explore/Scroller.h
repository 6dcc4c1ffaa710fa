#pragma once

#include "explore/Lookout.h"

namespace atlas {

/// Moves through a page that is longer than the screen, for the length of one step.
class Scroller {
public:
    enum class Direction { Up, Down };

    explicit Scroller(Lookout& lookout) : m_lookout(lookout), m_activity(lookout.view().activity) {}

    /// Scrolls most of a screenful. False when there is no more that way, or when it took us somewhere else.
    bool scroll(Direction direction);

    /// Scrolls down and then up until `found`, at most `reach` screenfuls below where it began.
    bool seek(const std::function<bool()>& found, int reach);

    /// Whether it is further down than where it began.
    bool wentDown() const { return m_offset > 0; }

    /// The page has changed under it, so either end may be somewhere else.
    void forgetEnds() { m_atEnd = {}; }

    static constexpr int farthest = 8;

private:
    Lookout& m_lookout;
    QString m_activity;
    std::array<bool, 2> m_atEnd{};
    int m_offset = 0;
    int m_scrolls = 0;
};

} // namespace atlas

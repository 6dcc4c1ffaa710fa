#include "explore/Scroller.h"

namespace atlas {

bool Scroller::scroll(Direction direction)
{
    const QRect area = m_lookout.page().scrollArea;
    const bool down = direction == Direction::Down;
    if (area.isEmpty() || !m_lookout.inApp() || m_atEnd[down ? 1 : 0] || m_scrolls >= 4 * farthest) {
        return false;
    }
    ++m_scrolls;
    // Near the side, where it is less likely to spin a picker or drag a map.
    const int x = area.left() + area.width() / 8;
    const QPoint upper(x, area.top() + area.height() / 5);
    const QPoint lower(x, area.bottom() - area.height() / 5);
    const bool moved = m_lookout.perform(down ? gesture::Swipe{lower, upper} : gesture::Swipe{upper, lower});
    if (!m_lookout.inApp() || m_lookout.view().activity != m_activity) {
        return false;
    }
    m_lookout.glimpse();
    m_atEnd[down ? 1 : 0] = !moved;
    if (moved) {
        m_atEnd[down ? 0 : 1] = false;
        m_offset += down ? 1 : -1;
    }
    return moved;
}

bool Scroller::seek(const std::function<bool()>& found, int reach)
{
    for (const auto& [direction, limit] :
         {std::pair(Direction::Down, reach), std::pair(Direction::Up, reach + farthest)}) {
        for (int count = 0; count < limit && !found() && scroll(direction);) {
            ++count;
        }
    }
    return found();
}

} // namespace atlas

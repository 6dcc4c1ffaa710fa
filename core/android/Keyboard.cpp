#include "android/Keyboard.h"

namespace atlas {
namespace {

using namespace std::chrono_literals;

constexpr Duration keyboardLag = 1500ms;
constexpr Duration keyboardPollInterval = 50ms;

} // namespace

bool Keyboard::awaitShown(std::uint64_t place, Duration since)
{
    const bool phoneHasNone = !m_everShown && m_placesWithout.size() >= 4;
    const bool worthWaiting = !phoneHasNone && !m_placesWithout.contains(place);
    const bool shown = awaitState(true, worthWaiting ? since + keyboardLag : since);
    if (shown) {
        m_placesWithout.remove(place);
    } else {
        m_placesWithout << place;
    }
    m_everShown |= shown;
    return shown;
}

void Keyboard::letClose()
{
    awaitState(false, m_handset.clock().now() + 500ms);
}

void Keyboard::hideIfShown()
{
    if (std::exchange(m_mayShow, false) && m_handset.isKeyboardShown()) {
        hide();
    }
}

void Keyboard::hide()
{
    m_handset.press(Key::Back);
    m_mayShow = !awaitState(false, m_handset.clock().now() + keyboardLag);
}

bool Keyboard::awaitState(bool shown, Duration deadline)
{
    while (m_handset.isKeyboardShown() != shown) {
        if (m_handset.clock().now() >= deadline) {
            return false;
        }
        m_handset.clock().wait(keyboardPollInterval);
    }
    return true;
}

} // namespace atlas

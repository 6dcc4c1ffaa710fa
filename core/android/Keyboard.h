#pragma once

#include "android/Handset.h"

namespace atlas {

/// Keeps the on-screen keyboard out of the way. Back hides it, but leaves the screen if it is not showing, so Back is
/// pressed only on fresh evidence.
class Keyboard {
public:
    explicit Keyboard(Handset& handset) : m_handset(handset) {}

    /// Something was done that can raise the keyboard.
    void mayShow() { m_mayShow = true; }

    /// Waits for the keyboard that the field tapped or focused at `since` should raise. `place` stands for that field:
    /// where none has come before, it is not waited for again.
    bool awaitShown(std::uint64_t place, Duration since);

    /// Gives the app a moment to hide the keyboard itself, so that our Back cannot arrive just after it has.
    void letClose();

    void hideIfShown();
    void hide();

private:
    bool awaitState(bool shown, Duration deadline);

    Handset& m_handset;
    bool m_mayShow = true;
    bool m_everShown = false;
    QSet<std::uint64_t> m_placesWithout;
};

} // namespace atlas

#pragma once

#include "android/Keyboard.h"

namespace atlas {

/// The innermost field, toggle or clickable widget under a point; null when there is none.
const Node* targetAt(const Tree& tree, QPoint at);

/// Carries out gestures.
class Hands {
public:
    Hands(Handset& handset, Keyboard& keyboard) : m_handset(handset), m_keyboard(keyboard) {}

    /// `screen` is what the gesture is aimed at, or empty when that is not known. A secret is typed only while
    /// `owner` has the focus.
    void perform(const Gesture& gesture, const Tree& screen, const QString& owner);

    /// Whether `owner` gets key events, once any transition is over.
    bool hasFocus(const QString& owner);

    /// The screen may have changed, so text that is asked for again is no longer a sign that setting it failed.
    void forgetSettings() { m_settings.clear(); }

private:
    void tap(QPoint at, const Node* target);
    void focusField(QPoint at, const Node* field);
    void swipe(QPoint from, QPoint to, int milliseconds);
    void type(const gesture::Type& typing, const Tree& screen, const QString& owner);
    bool mayUseResident(const gesture::Type& typing);
    bool isSecondAttempt(const gesture::Type& typing, const Node& field);
    void clearField(int length, const Node* field);
    void runInputs(const QStringList& inputs, bool secret = false);

    Handset& m_handset;
    Keyboard& m_keyboard;
    bool m_selectsAll = true;
    QSet<std::uint64_t> m_settings; ///< Each a field, what it held, and the text that it was given.
};

} // namespace atlas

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

private:
    void tap(QPoint at, const Node* target);
    void focusField(QPoint at, const Node* field);
    void swipe(QPoint from, QPoint to, int milliseconds);
    void type(const gesture::Type& typing, const Tree& screen, const QString& owner);
    bool mayUseResident(const gesture::Type& typing);
    void clearField(int length, const Node* field);
    void runInputs(const QStringList& inputs);

    Handset& m_handset;
    Keyboard& m_keyboard;
    bool m_selectsAll = true;
};

} // namespace atlas

#pragma once

#include "base/StrictJson.h"
#include "virtual/described/Expression.h"

#include <QHash>

namespace atlas::virt {

/// The names of a described app's screens and variables. A name that is unknown or defined twice is a fault at `place`.
class Scope {
public:
    /// Screens are numbered in the order in which they are named.
    void nameScreen(const QString& name, const StrictJson& place);
    void nameSlot(const QString& name, Slot slot, const StrictJson& place);

    /// From now on, this screen's inputs need no prefix.
    void enter(const QString& screen) { m_current = screen; }

    int screenAt(const StrictJson& place) const;
    Slot slotAt(const StrictJson& place, const QString& name) const;

    // Both are empty for a missing value.
    Expression formula(const StrictJson& place) const { return compile(place, &Expression::parse); }
    Expression wording(const StrictJson& place) const { return compile(place, &Expression::parseTemplate); }

private:
    Slot slotOf(const QString& name) const;
    Expression compile(const StrictJson& place, decltype(&Expression::parse) parse) const;

    QHash<QString, Slot> m_slots;
    QHash<QString, int> m_screens;
    QString m_current;
};

} // namespace atlas::virt

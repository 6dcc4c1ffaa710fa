#pragma once

#include "model/Setup.h"

namespace atlas {

QByteArray storedForm(const Setup& setup);
Setup setupFromStored(const QByteArray& json, const QString& source);

QByteArray storedForm(const Obstacles& obstacles);
Obstacles obstaclesFromStored(const QByteArray& json);

/// Compressed, since it may list a hundred thousand methods. No bytes give null.
QByteArray storedForm(const Inventory& inventory);
std::shared_ptr<const Inventory> inventoryFromStored(const QByteArray& bytes);

QByteArray storedForm(const Crash& crash);
Crash crashFromStored(const QByteArray& json, const QString& source);

[[noreturn]] void refuseStoredName(const QString& name, const QString& source);

/// The enum value of a name that was read from the session `source`.
template <typename Enum>
Enum storedName(const QString& name, const QString& source)
{
    if (const auto value = fromName<Enum>(name)) {
        return *value;
    }
    refuseStoredName(name, source);
}

} // namespace atlas

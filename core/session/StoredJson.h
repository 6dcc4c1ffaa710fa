#pragma once

#include "model/Setup.h"

namespace atlas {

QByteArray storedForm(const Setup& setup);
Setup setupFromStored(const QByteArray& json, const QString& source);

QByteArray storedForm(const Obstacles& obstacles);
Obstacles obstaclesFromStored(const QByteArray& json);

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

#pragma once

#include <QString>

namespace atlas {

/// Translates text that a user will read. Outside QObjects, this is the `tr` that a call finds.
QString tr(const char* text, const char* disambiguation = nullptr, int count = -1);

/// UTF-8, unless a byte-order mark says otherwise. Refuses bytes that are not text, naming `source`.
QString decodeText(const QByteArray& bytes, const QString& source);

/// The name, or failing that the name with the first number from 2 that makes it free.
QString unusedName(const QString& name, QChar separator, const auto& isTaken)
{
    QString candidate = name;
    for (int number = 2; isTaken(candidate); ++number) {
        candidate = name + separator + QString::number(number);
    }
    return candidate;
}

} // namespace atlas

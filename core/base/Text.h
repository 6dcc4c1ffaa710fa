#pragma once

#include <QString>

namespace atlas {

/// Translates text that a user will read. Outside QObjects, this is the `tr` that a call finds.
QString tr(const char* text, const char* disambiguation = nullptr, int count = -1);

/// UTF-8, unless a byte-order mark says otherwise. Refuses bytes that are not text, naming `source`.
QString decodeText(const QByteArray& bytes, const QString& source);

} // namespace atlas

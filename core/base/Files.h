#pragma once

#include <QByteArray>
#include <QString>

class QJsonDocument;

namespace atlas {

inline constexpr qint64 textFileLimit = qint64{64} << 20;

/// The whole file. Refuses one larger than `limit` bytes.
QByteArray readFile(const QString& path, qint64 limit = textFileLimit);

QString readTextFile(const QString& path);

/// A syntax error is reported with `source` and its line.
QJsonDocument parseJson(const QString& text, const QString& source);

/// Replaces the file atomically: a failure leaves the old one whole.
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace atlas

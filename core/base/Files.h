#pragma once

#include "base/Failure.h"

#include <QStringList>

class QJsonDocument;
class QJsonObject;

namespace atlas {

inline constexpr qint64 textFileLimit = qint64{16} << 20;

/// The whole file, or all that a pipe gives. Refuses more than `limit` bytes.
QByteArray readFile(const QString& path, qint64 limit = textFileLimit);

QString readTextFile(const QString& path, qint64 limit = textFileLimit);

/// `cause` is a sentence.
Failure badLine(const QString& source, qsizetype line, const QString& cause, const QString& remedy = {});

/// A syntax error, or a name that one object has twice, is reported with `source` and its line.
QJsonDocument parseJson(const QString& text, const QString& source);

QJsonObject readJsonObject(const QString& path, qint64 limit = textFileLimit);

/// Replaces the file atomically: a failure leaves the old one whole. It never replaces a session. A pipe or a device
/// is written to as it is.
void writeFile(const QString& path, const QByteArray& bytes);

/// Refuses, before the work that would fill it, a path that writeFile would refuse or that leads to one of `inputs`.
void checkOutputPath(const QString& path, const QStringList& inputs = {});

} // namespace atlas

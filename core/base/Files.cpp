#include "base/Files.h"

#include "base/Failure.h"
#include "base/Text.h"

#include <QFile>
#include <QJsonDocument>
#include <QSaveFile>

namespace atlas {

QByteArray readFile(const QString& path, qint64 limit)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw badInput(tr("Cannot read %1: %2.").arg(path, file.errorString()));
    }
    // A pipe has no size, so the limit is also checked while reading.
    constexpr qint64 chunk = 1 << 18;
    QByteArray bytes;
    while (file.size() <= limit && bytes.size() <= limit) {
        const QByteArray more = file.read(chunk);
        if (more.isEmpty()) {
            return bytes;
        }
        bytes += more;
    }
    throw badInput(tr("%1 is larger than the limit of %2 MB.").arg(path, QString::number(limit >> 20)));
}

QString readTextFile(const QString& path)
{
    return decodeText(readFile(path), path);
}

QJsonDocument parseJson(const QString& text, const QString& source)
{
    const QByteArray utf8 = text.toUtf8();
    QJsonParseError error;
    QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError) {
        const QString line = QString::number(utf8.left(error.offset).count('\n') + 1);
        throw badInput(tr("%1, line %2: not valid JSON: %3.").arg(source, line, error.errorString()));
    }
    return document;
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
        throw badInput(tr("Cannot write %1: %2.").arg(path, file.errorString()));
    }
}

} // namespace atlas

#include "base/Files.h"

#include "base/Text.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>
#include <QSet>

#include <filesystem>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <poll.h>
#endif

namespace atlas {
namespace {

std::filesystem::path nativePath(const QString& path)
{
    return path.toStdU16String();
}

/// Whether it is a pipe or a device.
bool isStream(const QString& path)
{
    std::error_code ignored;
    return std::filesystem::is_other(nativePath(path), ignored);
}

/// An ordinary open would wait for ever on a named pipe that has nobody at its other end.
bool openWithoutHanging(QFile& file, QIODevice::OpenMode mode)
{
#ifdef Q_OS_UNIX
    if (isStream(file.fileName())) {
        constexpr int patienceMilliseconds = 2000;
        const bool reads = mode == QIODevice::ReadOnly;
        pollfd stream{::open(QFile::encodeName(file.fileName()), (reads ? O_RDONLY : O_WRONLY) | O_NONBLOCK),
                      static_cast<short>(reads ? POLLIN : POLLOUT)};
        if (stream.fd < 0) {
            throw badInput(tr("Cannot open %1: %2.").arg(file.fileName(), qt_error_string()));
        }
        ::poll(&stream, 1, patienceMilliseconds);
        ::fcntl(stream.fd, F_SETFL, 0);
        return file.open(stream.fd, mode, QFile::AutoCloseHandle);
    }
#endif
    return file.open(mode);
}

Failure cannotWrite(const QFileDevice& file)
{
    return badInput(tr("Cannot write %1: %2.").arg(file.fileName(), file.errorString()));
}

Failure isASession(const QString& path)
{
    return badInput(tr("%1 is a session or a database, and droidatlas never replaces one.").arg(path),
                    tr("Choose another name."));
}

/// Judged by content, so that no link or other spelling of a session's path gets past.
bool holdsDatabase(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.read(15) == "SQLite format 3";
}

qsizetype lineAt(const QByteArray& text, qsizetype offset)
{
    return text.left(offset).count('\n') + 1;
}

/// Qt keeps the last of two members of one name, so a second "rules" would silently undo the first. `json` is valid.
void refuseRepeatedNames(const QByteArray& json, const QString& source)
{
    std::vector<QSet<QByteArrayView>> objects;
    QByteArrayView lastText;
    for (qsizetype at = 0; at < json.size(); ++at) {
        if (json[at] == '"') {
            const qsizetype start = ++at;
            while (json[at] != '"') {
                at += json[at] == '\\' ? 2 : 1;
            }
            lastText = QByteArrayView(json).sliced(start, at - start);
        } else if (json[at] == '{') {
            objects.emplace_back();
        } else if (json[at] == '}') {
            objects.pop_back();
        } else if (json[at] == ':' && objects.back().contains(lastText)) {
            throw badLine(source, lineAt(json, at),
                          tr("The name '%1' is used twice.").arg(QString::fromUtf8(lastText)));
        } else if (json[at] == ':') {
            objects.back().insert(lastText);
        }
    }
}

} // namespace

QByteArray readFile(const QString& path, qint64 limit)
{
    QFile file(path);
    const auto cannotRead = [&] { return badInput(tr("Cannot read %1: %2.").arg(path, file.errorString())); };
    if (!openWithoutHanging(file, QIODevice::ReadOnly)) {
        throw cannotRead();
    }
    // A pipe has no size, so the limit is also checked while reading.
    constexpr qint64 chunk = 1 << 18;
    QByteArray bytes;
    while (file.size() <= limit && bytes.size() <= limit) {
        const QByteArray more = file.read(chunk);
        if (file.error() != QFile::NoError) {
            throw cannotRead();
        }
        if (more.isEmpty()) {
            return bytes;
        }
        bytes += more;
    }
    throw badInput(tr("%1 is larger than the limit of %2 MB.").arg(path, QString::number(limit >> 20)));
}

QString readTextFile(const QString& path, qint64 limit)
{
    return decodeText(readFile(path, limit), path);
}

Failure badLine(const QString& source, qsizetype line, const QString& cause, const QString& remedy)
{
    return badInput(tr("%1, line %2: %3").arg(source, QString::number(line), cause), remedy);
}

QJsonDocument parseJson(const QString& text, const QString& source)
{
    const QByteArray utf8 = text.toUtf8();
    QJsonParseError error;
    QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError) {
        throw badLine(source, lineAt(utf8, error.offset), tr("This is not valid JSON: %1.").arg(error.errorString()));
    }
    refuseRepeatedNames(utf8, source);
    return document;
}

QJsonObject readJsonObject(const QString& path, qint64 limit)
{
    const QJsonDocument document = parseJson(readTextFile(path, limit), path);
    if (!document.isObject()) {
        throw badLine(path, 1, tr("It must be an object in braces."));
    }
    return document.object();
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    if (isStream(path)) {
        QFile stream(path);
        if (!openWithoutHanging(stream, QIODevice::WriteOnly) || stream.write(bytes) != bytes.size() ||
            !stream.flush()) {
            throw cannotWrite(stream);
        }
        return;
    }
    if (holdsDatabase(path)) {
        throw isASession(path);
    }
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
        throw cannotWrite(file);
    }
}

void checkOutputPath(const QString& path, const QStringList& inputs)
{
    if (isStream(path)) {
        return;
    }
    if (holdsDatabase(path) ||
        QStringList{"atlas", "atlas-wal", "atlas-shm"}.contains(QFileInfo(path).suffix().toLower())) {
        throw isASession(path);
    }
    for (const QString& input : inputs) {
        if (std::error_code ignored; std::filesystem::equivalent(nativePath(path), nativePath(input), ignored)) {
            throw badInput(tr("%1 is also an input, and would be lost.").arg(path), tr("Choose another name."));
        }
    }
    if (QSaveFile trial(path); !trial.open(QIODevice::WriteOnly)) {
        throw cannotWrite(trial);
    }
}

} // namespace atlas

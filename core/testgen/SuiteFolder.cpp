#include "base/Failure.h"
#include "base/Files.h"
#include "base/Text.h"
#include "testgen/SuiteFile.h"

#include <QCryptographicHash>
#include <QDir>

namespace atlas {
namespace {

QString checksumOf(const QByteArray& bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

/// The checksums of the files that were generated, by name. The list has the form that sha256sum writes.
std::map<QString, QString> readManifest(const QString& path)
{
    std::map<QString, QString> checksums;
    for (const QString& line : QFileInfo::exists(path) ? readTextFile(path).split('\n') : QStringList()) {
        const QString name = QDir::cleanPath(line.section("  ", 1).trimmed());
        if (!name.isEmpty() && !name.startsWith("..") && QDir::isRelativePath(name)) {
            checksums[name] = line.section(' ', 0, 0);
        }
    }
    return checksums;
}

} // namespace

void writeSuiteFiles(const SuiteFiles& files, const QString& folder)
{
    const QDir directory(folder);
    const QString manifestPath = directory.filePath(".generated");
    const std::map<QString, QString> earlier = readManifest(manifestPath);
    const auto isOurs = [&](const QString& name) {
        const auto entry = earlier.find(name);
        return entry != earlier.end() &&
               entry->second == checksumOf(readFile(directory.filePath(name), suiteFileLimit));
    };
    for (const auto& [name, bytes] : files) {
        if (directory.exists(name) && !isOurs(name) && readFile(directory.filePath(name), suiteFileLimit) != bytes) {
            throw badInput(tr("%1 was written or edited by hand, and would be lost.").arg(directory.filePath(name)),
                           tr("Move it away, or choose another folder."));
        }
    }
    for (const auto& [name, checksum] : earlier) {
        if (!files.contains(name) && directory.exists(name) && isOurs(name)) {
            QFile::remove(directory.filePath(name));
        }
    }
    QString manifest;
    for (const auto& [name, bytes] : files) {
        const QString parent = QFileInfo(directory.filePath(name)).path();
        if (!QDir().mkpath(parent)) {
            throw badInput(tr("The folder %1 cannot be created.").arg(parent));
        }
        writeFile(directory.filePath(name), bytes);
        manifest += checksumOf(bytes) + "  " + name + '\n';
    }
    writeFile(manifestPath, manifest.toUtf8());
}

} // namespace atlas

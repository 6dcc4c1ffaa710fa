#include "virtual/phone/Disk.h"

#include <QDir>

namespace atlas::virt {
namespace {

QString absolutePath(const QString& path)
{
    QString clean = QDir::cleanPath('/' + path);
    const QString storage = "/storage/emulated/0";
    return clean.startsWith(storage) ? clean.replace(0, storage.size(), "/sdcard") : clean;
}

QString folderOf(const QString& path)
{
    return absolutePath(absolutePath(path).section('/', 0, -2));
}

bool mayWrite(const QString& path)
{
    return absolutePath(path).startsWith("/data/local/tmp/") || absolutePath(path).startsWith("/sdcard/");
}

} // namespace

Buffer Disk::find(const QString& path) const
{
    if (path == u"/dev/null") {
        return std::make_shared<QByteArray>();
    }
    const auto found = m_files.find(absolutePath(path));
    return found == m_files.end() ? nullptr : found->second;
}

Buffer Disk::create(const QString& path, bool keepContents)
{
    if (Buffer existing = find(path)) {
        if (!keepContents) {
            existing->clear();
        }
        return existing;
    }
    if (!mayWrite(path) || !isFolder(folderOf(path)) || isFolder(path)) {
        return nullptr;
    }
    return m_files[absolutePath(path)] = std::make_shared<QByteArray>();
}

QString Disk::whyNot(const QString& path) const
{
    if (isFolder(path)) {
        return "Is a directory";
    }
    if (mayWrite(path)) {
        return "No such file or directory";
    }
    return absolutePath(path).startsWith("/data/") ? "Permission denied" : "Read-only file system";
}

bool Disk::isFolder(const QString& path) const
{
    return m_folders.contains(absolutePath(path));
}

bool Disk::makeFolder(const QString& path)
{
    for (QString folder = absolutePath(path); mayWrite(folder) && !find(folder); folder = folderOf(folder)) {
        m_folders.insert(folder);
    }
    return isFolder(path);
}

bool Disk::remove(const QString& path)
{
    const QString whole = absolutePath(path);
    const auto within = [&](const QString& other) { return other == whole || other.startsWith(whole + '/'); };
    return mayWrite(path) && std::erase_if(m_files, [&](const auto& file) { return within(file.first); }) +
                                     std::erase_if(m_folders, within) >
                                 0;
}

QStringList Disk::list(const QString& folder) const
{
    std::set<QString> paths = m_folders;
    for (const auto& file : m_files) {
        paths.insert(file.first);
    }
    QStringList names;
    for (const QString& path : paths) {
        if (path != u"/" && folderOf(path) == absolutePath(folder)) {
            names << path.section('/', -1);
        }
    }
    return names;
}

} // namespace atlas::virt
